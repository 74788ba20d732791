import type { Locale } from "../common/locale.js";
import type { TextPercept } from "../perception/percept.js";

/** What the encoder makes of one text. training/reader/LABELS.md explains each label. */

/** Calibrated probabilities, which sum to 1. The first label is the head's default. */
export type Scores = Record<string, number>;

export type QuestionKind =
  "safety" | "yesno" | "days" | "change" | "severity" | "rating" | "mood" | "done" | "amount" | "place";

export interface Token {
  id: number;
  /** From 0 for a mark to 1 for a word that few messages hold. */
  rarity: number;
  /** The probability that it names something other than counselling, such as the library. */
  elsewhere: number;
  /** The logit that it is part of a practical question. */
  asks: number;
  /** What it means here, at unit length. */
  state: Float32Array;
}

/** A text token by token, for comparing it with another in the same language. */
export interface Phrasing {
  language: Locale;
  tokens: Token[];
}

export interface Judgement {
  /** Of the stretch of the text that is gravest. */
  risk: Scores;
  /** The words of that stretch. */
  gravest: string;
  emotion: Scores;
  strong: Scores;
  symptom: Scores;
  topic: Scores;
  act: Scores;
  situation: Scores;
  move: Scores;
  stance: Scores;
  /** Only with a question. No other head depends on the question. */
  answer: Scores;
  /** These two read an assistant's reply. */
  tone: Scores;
  fault: Scores;
  /** Absent for a text that is too long to read at once. */
  phrasing?: Phrasing;
  /** From which probability to ask about danger, to page, and to hold a reply back. */
  thresholds: { ask: number; page: number; guard: number };
  version: string;
}

export interface Encoder {
  /** Undefined when the encoder could not load or did not answer in time. */
  judge(text: TextPercept, question?: { kind: QuestionKind; text: string }): Promise<Judgement | undefined>;
}

export interface Likeliest<Label = string> {
  label: Label;
  probability: number;
}

/** The likeliest of these labels. */
export function likeliest<Label extends string>(
  scores: Scores | undefined,
  labels: readonly Label[],
): Likeliest<Label> | undefined {
  let best: Likeliest<Label> | undefined;
  for (const label of labels) {
    const probability = scores?.[label] ?? 0;
    if (probability > (best?.probability ?? 0)) best = { label, probability };
  }
  return best;
}

/** The likeliest of these labels, if it is at least this likely. */
export function found<Label extends string>(
  scores: Scores | undefined,
  labels: readonly Label[],
  least: number,
): Label | undefined {
  const best = likeliest(scores, labels);
  return best && best.probability >= least ? best.label : undefined;
}

export function total(scores: Scores | undefined, labels: readonly string[]): number {
  return labels.reduce((sum, label) => sum + (scores?.[label] ?? 0), 0);
}

const NO_CRISIS = ["none", "medical_emergency", "eating_disorder"];

/** How likely it is that a counsellor would ask directly. */
export const concernOf = (risk: Scores): number => 1 - total(risk, NO_CRISIS);

/** How likely it is that a counsellor should be called now. */
export const dangerOf = (risk: Scores): number => concernOf(risk) - total(risk, ["unclear", "past_attempt"]);
