/** A small classifier for the wordings that no rule knows. It never overrules a denial that the rules saw. */
import type { TextPercept } from "../../perception/percept.js";
import { predict } from "../learned/model.js";
import { type Cue, INTENTS, type IntentType } from "../vocabulary.js";
import type { Values } from "./complaint.js";
import type { ReadingResources } from "./lexicon.js";
import { subjectOf } from "./mentions.js";
import type { Patterns } from "./patterns.js";
import { has } from "./phrases.js";
import type { TextReading } from "./read-text.js";

export interface Guess {
  type: IntentType;
  probability: number;
}

/** It learned from single sentences. A word or two is an answer to something, and gives it nothing to go on. */
const LENGTH = { chinese: [3, 50], english: [8, 160] } as const;
const HARMLESS_CUES: readonly Cue[] = ["question", "greeting", "just_talk"];

/** A wrong report costs a follow-up question. A wrong request starts or stops something. */
const THRESHOLDS: Partial<Record<IntentType, number>> = {
  sleep_issue_report: 0.55,
  symptom_report: 0.6,
  help_request: 0.5,
  human_request: 0.7,
  exercise_request: 0.7,
  scale_request: 0.7,
  task_pause: 0.75,
  task_resume: 0.7,
};

const IMPLIED_VALUES: Partial<Record<IntentType, Values>> = {
  sleep_issue_report: { symptom: "insomnia" },
  scale_request: { scale: "first-assessment" },
};
const IMPLIED_CUES: Partial<Record<IntentType, Cue[]>> = { task_pause: ["pause"], task_resume: ["resume"] };

function isOpen({ type, wording, cues, mentions, topic }: TextReading): boolean {
  const [shortest, longest] = /\p{Script=Han}/u.test(wording.text) ? LENGTH.chinese : LENGTH.english;
  if (wording.text.length < shortest || wording.text.length > longest) return false;

  // 困得要死，一沾床就醒 names tiredness, and is about sleep.
  if (type !== null) return type === "symptom_report" && topic === "sleep";
  return mentions.length === 0 && cues.every((cue) => HARMLESS_CUES.includes(cue));
}

function isRuledOut(type: IntentType, reading: TextReading, { context, requests }: Patterns): boolean {
  const { lines, clauses } = reading.wording;
  if (reading.type !== null) return type !== "sleep_issue_report" || has(lines, context.sleeping_well);

  if (type === "sleep_issue_report" || type === "symptom_report") {
    const isOver = has(clauses.at(-1) ?? "", context.recovered) && !has(lines, context.relapsed);
    const isRested = type === "sleep_issue_report" && has(lines, context.sleeping_well);
    return (
      isOver ||
      isRested ||
      has(clauses.at(-1) ?? "", context.feeling_well) ||
      subjectOf(clauses.at(-1) ?? "", context) === "other"
    );
  }
  if (type === "help_request" || type === "task_pause") return false;
  return [requests.refusing, requests.recounting, requests.musing].some((words) => has(lines, words));
}

export function guessIntent(
  text: TextPercept,
  reading: TextReading,
  { fallback }: ReadingResources,
  patterns: Patterns,
): Guess | null {
  if (!fallback || !isOpen(reading)) return null;

  const probabilities = predict(fallback.model, { text: fallback.featuriser.ofMessage(text) });
  const probability = Math.max(...probabilities);
  const type = INTENTS.find((intent) => intent === fallback.model.labels[probabilities.indexOf(probability)]);

  if (!type || probability < (THRESHOLDS[type] ?? 2) || isRuledOut(type, reading, patterns)) return null;
  return { type, probability };
}

export function withGuess(reading: TextReading, { type }: Guess): TextReading {
  return {
    ...reading,
    type,
    values: { ...reading.values, ...IMPLIED_VALUES[type] },
    cues: [...reading.cues, ...(IMPLIED_CUES[type] ?? [])],
  };
}
