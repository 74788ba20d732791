import { DateTime } from "luxon";
import { MINUTE, SECOND } from "../common/time.js";
import type { Mind } from "../conversation/mind.js";
import {
  type Rehearsal,
  rehearseEvent,
  rehearseTime,
  rehearseTurn,
  type Scene,
  startRehearsal,
} from "../conversation/rehearsal.js";
import type { DutyEvent } from "../flows/handover.js";
import { readYamlFile, validateYaml, type YamlFile } from "../resources/yaml-file.js";
import { conversationFileSchema, type ScriptedConversation, type ScriptedTurn } from "./conversation-file.js";
import { type Difference, differences } from "./observe.js";

/** Plays conversations that are written as data. */

const TIME_TO_REPLY = 5 * SECOND;

export interface ConversationTest {
  name: string;
  /** Null if it went as written, or else the talk so far and what differed. */
  play(mind: Mind): string | null;
}

function staffEvent(move: NonNullable<ScriptedTurn["staff"]>, { state }: Rehearsal): DutyEvent {
  if (move === "notified" || move === "unreachable") return { type: "status", status: move };
  if (move === "handed_back" || move === "silent") return { type: "left", cause: move };
  if (move === "joined") return { type: "joined" };
  return { type: "closed", level: state.openCase?.level ?? "L0", falseAlarm: move === "false_alarm" };
}

function playTurn(mind: Mind, rehearsal: Rehearsal, turn: ScriptedTurn): Scene {
  if (turn.wait !== undefined) return rehearseTime(mind, rehearsal, turn.wait);
  if (turn.down !== undefined) return rehearseTime(mind, rehearsal, turn.down, "down");
  if (turn.staff)
    return rehearseEvent(mind, rehearsal, { type: "duty", event: staffEvent(turn.staff, rehearsal) });
  if (turn.arrive) return rehearseEvent(mind, rehearsal, { type: "arrive" });

  const choices = [turn.choose ?? []].flat();
  for (const choice of choices.slice(0, -1)) rehearseTurn(mind, rehearsal, { choice });

  rehearsal.now += TIME_TO_REPLY;
  return rehearseTurn(mind, rehearsal, { text: turn.say, choice: choices.at(-1), form: turn.form });
}

function describeMove({ say, choose, form, wait, down, staff }: ScriptedTurn): string {
  const span = wait ?? down;
  if (span !== undefined) return `(${span / MINUTE} minutes pass)`;
  if (staff) return `(staff: ${staff})`;
  return say ?? (choose || form ? JSON.stringify(choose ?? form) : "(opens the page)");
}

function describeDifference(
  source: YamlFile,
  path: number[],
  { field, expected, actual }: Difference,
): string {
  const { file, line } = source.problemAt([path[0] ?? 0, "turns", path[1] ?? 0, field], "");
  return `${file}:${line}: ${field} differs\n  - expected  ${JSON.stringify(expected)}\n  + actual    ${JSON.stringify(actual ?? null)}`;
}

function play(
  mind: Mind,
  source: YamlFile,
  index: number,
  conversation: ScriptedConversation,
): string | null {
  const { locale, timeZone, start, age, paging, turns } = conversation;
  const rehearsal = startRehearsal({
    locale,
    timeZone,
    age,
    canPage: paging,
    now: DateTime.fromISO(start, { zone: timeZone }).toMillis(),
  });
  const talk: string[] = [];

  for (const [at, turn] of turns.entries()) {
    const scene = playTurn(mind, rehearsal, turn);
    talk.push(
      `> ${describeMove(turn)}`,
      ...scene.replies.map(({ key, text }) => `    [${key}] ${text.replaceAll("\n", " ")}`),
    );

    const found = differences(turn, scene, rehearsal);
    if (found.length > 0)
      return [
        ...talk,
        "",
        ...found.map((difference) => describeDifference(source, [index, at], difference)),
      ].join("\n");
  }
  return null;
}

export function readConversationTests(file: string): ConversationTest[] {
  const source = readYamlFile(file);
  return validateYaml(source, conversationFileSchema).map((conversation, index) => ({
    name: conversation.name,
    play: (mind) => play(mind, source, index, conversation),
  }));
}
