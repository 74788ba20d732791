import { SURE } from "./certainty.js";
import { found, likeliest, type Scores, total } from "./judgement.js";
import type { Command } from "./reading.js";
import type { SlotValues } from "./understanding.js";
import {
  type Cue,
  EXERCISES,
  type IntentType,
  MOVES,
  type Move,
  QUESTIONNAIRES,
  QUESTIONS,
  REMARKS,
  type Remark,
} from "./vocabulary.js";

/** The main thing that a message does, and what each such act comes to. */

export interface Act {
  name: string;
  probability: number;
  command?: Command;
  remark?: Remark;
  cue?: Cue;
  intent?: IntentType;
  values?: Partial<SlotValues>;
}

type Meaning = Omit<Act, "name" | "probability"> & { least: number };

const steering = (
  type: "skip" | "restart" | "repeat" | "why" | "just_talk" | "impatient" | "exit",
  least: number,
): Meaning => ({
  least,
  command: { type },
  cue: type,
});

const request = (intent: IntentType, values?: Act["values"]): Meaning => ({
  least: SURE.request,
  command: { type: "start" },
  intent,
  values,
});

const aboutService = (command: Command, cue: Cue, least: number): Meaning => ({
  least,
  command,
  cue,
  intent: "help_request",
});

const REMARK_CUES: Partial<Record<Remark, Cue>> = {
  greeting: "greeting",
  thanks: "thanks",
  goodbye: "goodbye",
  acknowledge: "acknowledge",
  minimise: "minimise",
  drunk: "intoxicated",
  no_questions: "impatient",
};

const entries = <Name extends string>(
  names: readonly Name[],
  meaning: (name: Name) => Meaning,
): [string, Meaning][] => names.map((name) => [name, meaning(name)]);

const MEANINGS: Record<string, Meaning> = {
  ...Object.fromEntries([
    ...entries(REMARKS, (remark) => ({ least: SURE.remark, remark, cue: REMARK_CUES[remark] })),
    ...entries(["advice", "decision"] as const, (remark) => ({
      least: SURE.remark,
      remark,
      intent: "help_request",
    })),
    ...entries(EXERCISES, (exercise) => request("exercise_request", { exercise })),
    ...entries(QUESTIONNAIRES, (scale) => request("scale_request", { scale })),
    ...entries(QUESTIONS, (question) => request("help_request", { question })),
  ]),

  exit: steering("exit", 1),
  undo: { least: 1, command: { type: "undo" } },
  skip: steering("skip", SURE.loss),
  restart: steering("restart", SURE.loss),
  repeat: steering("repeat", SURE.request),
  why: steering("why", SURE.request),
  impatient: steering("impatient", SURE.request),
  just_talk: steering("just_talk", SURE.request),
  correct: { least: SURE.request, command: { type: "correct" }, cue: "correct" },
  pause: { least: SURE.request, command: { type: "pause" }, cue: "pause", intent: "task_pause" },
  cancel: { least: SURE.loss, command: { type: "cancel" }, cue: "cancel", intent: "task_pause" },
  resume: { least: SURE.request, command: { type: "resume" }, cue: "resume", intent: "task_resume" },

  human: { least: SURE.request, command: { type: "human" }, intent: "human_request" },
  exercise: request("exercise_request"),
  set_reminder: request("help_request"),
  change_reminder: { least: SURE.request, intent: "help_request" },
  safety_plan: aboutService({ type: "safety_plan" }, "safety_plan", SURE.request),
  list_reminders: aboutService({ type: "list_reminders" }, "list_reminders", SURE.request),
  cancel_reminder: { least: SURE.loss, cue: "cancel_reminders", intent: "help_request" },
  stop_follow_ups: aboutService({ type: "stop_follow_ups" }, "stop_follow_ups", SURE.loss),
};

export const ACTS = Object.keys(MEANINGS);

/** Acts that are easily taken for each other, and the one that is safe for any of them. */
const KIN: [string, readonly string[]][] = [
  ["pause", ["pause", "cancel"]],
  ["exercise", ["exercise", ...EXERCISES]],
  ["first-assessment", QUESTIONNAIRES],
  ["change_reminder", ["change_reminder", "cancel_reminder"]],
  ["list_reminders", ["list_reminders", "cancel_reminder", "change_reminder", "stop_follow_ups"]],
  ["advice", ["advice", "decision", "sleep_tips", "support_someone"]],
];

export function actNamed(name: string, probability = 1): Act | undefined {
  const { least = 2, ...meaning } = MEANINGS[name] ?? {};
  return probability >= least ? { name, probability, ...meaning } : undefined;
}

export function actOf(scores: Scores | undefined): Act | undefined {
  const best = likeliest(scores, ACTS);
  if (!best) return undefined;

  const safer = KIN.filter(([, kin]) => kin.includes(best.label)).map(([safest, kin]) =>
    actNamed(safest, total(scores, kin)),
  );
  return actNamed(best.label, best.probability) ?? safer.find(Boolean);
}

export function moveOf(scores: Scores | undefined): Move | undefined {
  const move = found(scores, MOVES, SURE.move);
  if (move === "support" || move === "improving") return found(scores, [move], SURE.gladMove);

  // Light talk is easily taken for other light talk, and the reply to small talk fits any of it.
  return move ?? (total(scores, ["small_talk", "plans", "likes"]) >= SURE.move ? "small_talk" : undefined);
}
