import { SURE } from "../certainty.js";
import { type Judgement, likeliest, total } from "../judgement.js";
import type { Understanding } from "../understanding.js";
import { FAMILIES, FAMILY_OF, type Family, FEELINGS, polarityOf } from "./families.js";

export type Feeling = Pick<Understanding, "emotion" | "polarity">;

const CLEAR = 0.6;
const STRONG = 0.5;

/** Most training rows are neutral, so the encoder leans that way. */
const NEUTRAL_WEIGHT = 0.3;

export function noFeeling(label: "neutral" | "unknown"): Feeling {
  return { emotion: { label, intensity: "low", confidence: 0 }, polarity: "neutral" };
}

/** The family is chosen first, since its feelings share out one probability. Words that hurt are never read as glad. */
export function feelingOf({ emotion, strong }: Judgement, hurts: boolean): Feeling {
  const within = (family: Family): typeof FEELINGS => FEELINGS.filter((label) => FAMILY_OF[label] === family);
  const byFamily = Object.fromEntries(
    FAMILIES.map((family) => [
      family,
      total(emotion, within(family)) * (family === "neutral" ? NEUTRAL_WEIGHT : 1),
    ]),
  );

  const family = likeliest(byFamily, hurts ? FAMILIES.filter((one) => one !== "happy") : FAMILIES);
  const best = likeliest(
    emotion,
    within(family?.label ?? "neutral").filter((label) => !hurts || label !== "calm"),
  );
  if (!family || !best) return noFeeling("neutral");

  const { label, probability } = best;
  const isFelt = family.label !== "neutral" && family.probability >= CLEAR;
  const degree = (strong.yes ?? 0) >= STRONG ? "high" : "medium";
  const polarity = polarityOf(label);

  return {
    emotion: {
      label,
      intensity: isFelt ? degree : "low",
      confidence: Math.floor(probability * 100) / 100,
    },
    polarity: polarity === "positive" && family.probability < SURE.joy ? "neutral" : polarity,
  };
}
