import type { Locale, Localised } from "../common/locale.js";
import type { Shelf } from "./inquiry/shelf.js";
import type {
  Duration,
  Frequency,
  ReminderChange,
  ReminderRequest,
  UnderstandingContext,
} from "./understanding.js";
import type { CrisisPath, Meaning, RiskKind } from "./vocabulary.js";

/** What a listener would have in mind when a message comes, and no more. */

export type AnswerValue = string | number | Duration | Frequency;
export type Answer = AnswerValue | Partial<ReminderRequest> | ReminderChange;

export interface OfferedChoice {
  value: string;
  label: Localised;
  words: string[];
  means?: Meaning | Meaning[];
  /** The number, duration or frequency that it stands for. */
  is?: AnswerValue;
}

export type AnswerType =
  | "choice"
  | "text"
  | "number"
  | "minutes"
  | "clock"
  | "duration"
  | "frequency"
  | "schedule"
  | "place"
  | "phone";

/** A question that was put to the person. */
export interface Asked {
  id: string;
  slot: string;
  wording: Localised;
  type: AnswerType;
  /** `listening` only draws the person out: its answer is said back, and nothing depends on it. */
  role: "plain" | "offer" | "item" | "safety" | "listening" | "exercise" | "form";
  choices: OfferedChoice[];
  /** Whether an answer to it may call for a human. */
  grave?: boolean;
  /** Which answer that is, where it is not the yes: "are you safe?". */
  worrying?: "no";
  /** On a scale's item that calls for a human, what it is about, and the same asked as yes or no. */
  alert?: { kind: RiskKind; outcome: "case" | "ask"; wording: Localised };
  /** The choice that was just offered as a guess. */
  guess?: string;
  min?: number;
  max?: number;
  around?: string;
  /** On a form, its fields. On a scale that shows pages, every item. */
  fields?: Asked[];
}

export interface Scene extends UnderstandingContext {
  locale: Locale;
  question?: Asked;
  /** The last message did not answer that question. */
  missed?: boolean;
  /** The question at which the latest task was paused. */
  paused?: Asked;
  /** The questions that can still be corrected, in order, each with its number. */
  answered: (Asked & { number: number })[];
  crisis?: {
    path: CrisisPath;
    /** The question on suicide is put to settle a doubt or a retraction. */
    checking: boolean;
    /** Means, timing or a farewell came with that doubt. */
    ominous: boolean;
  };
  hasCase: boolean;
  /** How strong the signs were that led to a question on suicide, if the answer in this talk was no. */
  denied?: number;
  /** The person's own, and whether each was set a moment ago. */
  reminders: {
    id: string;
    title: string;
    label?: string;
    purpose?: ReminderRequest["purpose"];
    fresh: boolean;
  }[];
  /** Phrases by which flows are asked for. */
  flows: { id: string; phrases: string[] }[];
  /** The centre's own answers. */
  shelf?: Shelf;
}

/** The answer that a choice stands for, if the question offered it. */
export function chosenAnswer(
  { type, choices }: Pick<Asked, "type" | "choices">,
  value: string,
): Answer | undefined {
  const chosen = choices.find((choice) => choice.value === value);
  if (!chosen) return undefined;

  const plain = type === "number" || type === "minutes" ? Number(value) : value;
  return chosen.is ?? (Number.isNaN(plain) ? value : plain);
}
