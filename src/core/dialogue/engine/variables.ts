import { localTime } from "../../common/local-time.js";
import { DAY } from "../../common/time.js";
import type { Understanding } from "../../understanding/understanding.js";
import { type Condition, scoreName } from "../compile/conditions.js";
import type { Context, Place } from "../context.js";
import type { Answers } from "../state.js";
import { SIGNS } from "./signs.js";

/** What a message says about the slots that every flow has. */
export function understoodAnswers(understanding: Understanding): Answers {
  const answers: Answers = Object.fromEntries(
    Object.entries(understanding.intent.slots).map(([name, slot]) => [name, slot.value]),
  );
  if (understanding.topic) answers.topic = understanding.topic;
  return answers;
}

/** CEL's whole numbers are BigInts, and what is not known must be absent. */
function forCel(value: unknown): unknown {
  if (typeof value === "number") return BigInt(Math.round(value));
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;

  const known = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(known.map(([name, item]) => [name, forCel(item)]));
}

function latestScores({ scores, now }: Context): unknown {
  const scored = scores().filter(({ total }) => total !== null);
  return Object.fromEntries(
    scored.map(({ scale, total, band, at }) => [
      scoreName(scale),
      { total, band, daysAgo: Math.floor((now - at) / DAY) },
    ]),
  );
}

const VARIABLES: Record<string, (context: Context) => unknown> = {
  intent: ({ heard }) => heard?.understanding.intent.type ?? "",
  emotion: ({ heard }) => heard?.understanding.emotion.label ?? "unknown",
  polarity: ({ heard }) => heard?.understanding.polarity ?? "neutral",
  level: ({ heard, state }) => heard?.understanding.risk.level ?? state.openCase?.level ?? "L0",
  situation: ({ heard }) => heard?.reading.situations[0] ?? "",
  cues: ({ heard }) => heard?.understanding.cues ?? [],
  person: ({ person }) => person,
  hour: ({ now, timeZone }) => localTime(now, timeZone).hour,
  unfinished: ({ state }) => state.tasks.some(({ interrupted }) => interrupted),
  booked: ({ state }) =>
    state.followUps.flatMap(({ status, flow }) => (status === "scheduled" && flow ? flow : [])),
  scores: latestScores,
};

/** Only the variables that the condition names are worked out. */
function judge(context: Context, condition: Condition, answers: Answers, place?: Place): boolean {
  const variables: Record<string, unknown> = {};

  for (const name of condition.names) {
    const value =
      name === "answers"
        ? answers
        : (VARIABLES[name]?.(context) ?? (place && SIGNS[name]?.read(context, place)));
    variables[name] = forCel(value);
  }
  return condition.holds(variables);
}

export function holds(context: Context, condition: Condition | undefined, place: Place): boolean {
  return !condition || judge(context, condition, place.frame.answers, place);
}

/** For a trigger, whose `answers` are the slots of this message. */
export function holdsOfMessage(context: Context, condition: Condition): boolean {
  return judge(context, condition, context.heard ? understoodAnswers(context.heard.understanding) : {});
}
