import type { Locale } from "../common/locale.js";
import type { Percept } from "../perception/percept.js";
import type { OwnAnswer } from "./inquiry/shelf.js";
import type { WeighedOpinion } from "./opinion/opinion.js";
import type { Answer, Scene } from "./scene.js";
import type { ReminderChange, Understanding } from "./understanding.js";
import type { Move, Remark, Stance } from "./vocabulary.js";

/** All that a message can ask of the dialogue. One that holds several has them in this order, the most pressing first. */
export const COMMANDS = [
  "exit",
  "emergency",
  "stance",
  "status",
  "see_doctor",
  "human",
  "misheard",
  "inquire",
  "undo",
  "keep",
  "change_reminder",
  "stop_follow_ups",
  "cancel_reminder",
  "list_reminders",
  "menu",
  "safety_plan",
  "just_talk",
  "pause",
  "restart",
  "correct",
  "skip",
  "cancel",
  "why",
  "repeat",
  "impatient",
  "start",
  "choose",
  "answer",
  "guess",
  "fill",
  "hold",
  "stale",
  "resume",
  "unclear",
  "talk",
] as const;

/** A practical question, with the centre's answer or else with what was asked and the answers that came nearest. */
export interface Inquiry {
  type: "inquire";
  answer?: OwnAnswer;
  /** The person also tells of a trouble, which is heard first. */
  hurts?: boolean;
  unanswered?: string;
  offered?: { id: string; question: string }[];
}

type WithDetails =
  | Inquiry
  | { type: "stance"; stance: Stance }
  | { type: "change_reminder" | "cancel_reminder"; change: ReminderChange }
  /** With no question it means the last one, and with no value that question is put again. */
  | { type: "correct"; question?: string; value?: Answer }
  /** With no flow, the flows' own triggers choose one. */
  | { type: "start"; flow?: string }
  /** A tap, which the question on show turns into an answer. */
  | { type: "choose"; value: string }
  /** Null answers the question in words that give no exact value. */
  | { type: "answer"; value: Answer | null }
  /** Likely, and not sure enough to store. */
  | { type: "guess"; choice: string }
  /** A field left empty is null, and one that could not be read is named. */
  /** `unplaced`: a figure was typed, and it is not clear for which field. */
  | { type: "fill"; values: Record<string, Answer | null>; unreadable: string[]; unplaced?: boolean }
  /** An exercise was stopped at this second. */
  | { type: "hold"; position: number }
  /** With a value, it also answers the question at which the task was paused. */
  | { type: "resume"; value?: Answer }
  /** It tries to answer, and could mean any of these choices. A narrow one speaks of only part of the time. */
  | { type: "unclear"; candidates: string[]; narrow?: boolean };

export type Command = WithDetails | { type: Exclude<(typeof COMMANDS)[number], WithDetails["type"]> };

/** Everything that a message was found to mean. It is frozen, and the dialogue acts on nothing else. */
export interface Reading {
  commands: Command[];
  understanding: Understanding;
  /** Whether it was written or spoken, not tapped or filled in. */
  typed: boolean;
  /** The grammar accounted for all of it, so no model has anything to add. */
  exact?: true;
  /** A flow that a language model thinks would help now. */
  helpful?: string;
  /** For staff to read. The dialogue passes them on and never looks inside. */
  words: string;
  /** The language of a whole sentence. "ok" in a Chinese talk has none. */
  language?: Locale;
  /** The Chinese script that it is in, if it tells. */
  script?: "simplified" | "traditional";
  /** Whether what it complains of is only likely, so that a flow for it is offered and not started. */
  unsure?: boolean;
  /** How strong its signs of danger are, from 0 to 1. */
  strength?: number;
  length?: "brief" | "long";
  remark?: Remark;
  move?: Move;
  /** The ids of the situations that it tells of, the most pressing first. */
  situations: string[];
  /** What the person says of themselves. */
  age?: number;
  phone?: string;
}

/** What slower helpers made of a message. */
export interface Help {
  opinion?: WeighedOpinion;
  /** Used in place of the reader's own understanding. */
  reviewed?: Understanding;
}

export interface Reader {
  read(message: Percept, scene: Scene, help?: Help): Promise<Reading>;
}

export function inOrder(commands: Command[]): Command[] {
  return commands.toSorted((a, b) => COMMANDS.indexOf(a.type) - COMMANDS.indexOf(b.type));
}

export function frozen<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null || Object.isFrozen(data)) return data;

  for (const key in data) frozen(data[key]);
  return Object.freeze(data);
}
