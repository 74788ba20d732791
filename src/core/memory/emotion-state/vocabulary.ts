/** Every word that a block may hold, apart from an operator's own labels and the names of agents. */

import { EMOTIONS, type EmotionLabel, type Topic } from "../../understanding/vocabulary.js";

/** How the agent speaks. A tone is not a feeling, and is never told to a person as one. */
export const TONES = ["supportive", "encouraging", "concerned"] as const;

export const FEELINGS: readonly string[] = EMOTIONS.filter((label) => label !== "unknown");

/** Each completes "Felt … because". They are stored as they read, as version 1 of the state file did. */
const TOPIC_REASONS: Record<Topic, string> = {
  sleep: "they spoke of sleep",
  work: "they spoke of work",
  colleagues: "they spoke of colleagues",
  study: "they spoke of their studies",
  exams: "they spoke of exams",
  partner: "they spoke of their partner",
  breakup: "they spoke of a breakup",
  family: "they spoke of family",
  parenting: "they spoke of parenting",
  friends: "they spoke of friends",
  money: "they spoke of money",
  health: "they spoke of their health",
  grief: "they spoke of a loss",
  self_worth: "they spoke of their self-worth",
  future: "they spoke of the future",
};

export const TONE_REASON = "of the tone of the reply";
const PLAIN_REASON = "of how the message was worded";
const REASONS = new Set([...Object.values(TOPIC_REASONS), TONE_REASON, PLAIN_REASON]);

export function reasonFor(topic: Topic | null): string {
  return topic ? TOPIC_REASONS[topic] : PLAIN_REASON;
}

export function isReason(text: unknown): text is string {
  return typeof text === "string" && REASONS.has(text);
}

/** The stand-ins for a label that an operator has left out, the closest first. None of them is `neutral`. */
const NEAREST: Partial<Record<EmotionLabel, EmotionLabel[]>> = {
  calm: ["relieved"],
  happy: ["optimistic", "excited", "relieved"],
  excited: ["happy", "optimistic"],
  relieved: ["calm", "happy"],
  optimistic: ["happy", "excited"],
  sad: ["hopeless", "lonely"],
  hopeless: ["sad"],
  lonely: ["sad"],
  tired: ["sad"],
  frustrated: ["angry"],
  angry: ["frustrated"],
};

/** The label itself or its closest among those allowed, or null when nothing allowed is close. */
export function nearestLabel(label: string, allowed: readonly string[]): string | null {
  if (allowed.includes(label)) return label;
  if (!Object.hasOwn(NEAREST, label)) return null;
  return NEAREST[label as EmotionLabel]?.find((other) => allowed.includes(other)) ?? null;
}

/** One or two plain words: too little to carry markup or a line of its own. */
export function isLabelShaped(label: string): boolean {
  return /^\p{L}{1,24}(?:[ _-]\p{L}{1,24})?$/u.test(label);
}
