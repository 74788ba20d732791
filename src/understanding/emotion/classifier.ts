import type { TextPercept } from "../../perception/percept.js";
import type { Understanding } from "../understanding.js";
import type { EmotionLabel } from "../vocabulary.js";

export interface EmotionResources {
  words: [EmotionLabel, string[]][];
}

export type EmotionReading = Pick<Understanding, "emotion" | "polarity">;

export function createEmotionClassifier({ words }: EmotionResources): (text: TextPercept) => EmotionReading {
  return ({ clean }) => {
    const label = words.find(([, list]) => list.some((word) => clean.includes(word)))?.[0];
    if (!label)
      return { emotion: { label: "neutral", intensity: "low", confidence: 0.5 }, polarity: "neutral" };
    return {
      emotion: { label, intensity: "medium", confidence: 0.7 },
      polarity: label === "happy" ? "positive" : "negative",
    };
  };
}
