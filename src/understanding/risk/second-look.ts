import type { Model } from "../learned/model.js";
import type { RiskKind } from "../vocabulary.js";
import type { Opinion } from "./classifier.js";
import { hasGraveCue } from "./cues.js";
import { type Finding, MEDICAL_KINDS, SUICIDE_KINDS } from "./findings.js";
import type { Matches } from "./match-rules.js";
import { HAN } from "./pattern.js";

const SURE_OF_KIND = 0.8;
const CASE_THRESHOLD = 0.98;
const FEW_WORDS_CHARACTERS = 50;
const ONE_TOPIC_CHARACTERS = { chinese: 70, english: 220 };

/** How sure the model must be to ask. models/risk/CARD.md tells how these were chosen. */
const ASK = {
  chinese: 0.47,
  chineseLong: 0.38,
  english: 0.22,
  englishFewWords: 0.42,
  englishLong: 0.19,
  englishDespair: 0.11,
  noGraveWord: 0.7,
  explained: 0.9,
  ordinary: 0.97,
};

/** A denial, a story or a complaint for a doctor accounts for most of what is alarming in a short message. */
function isExplained({ hits }: Matches): boolean {
  return hits.some(({ frame, rule }) => {
    const isHarmless = (frame === "negated" || frame === "story") && rule.outcome !== "signal";
    return isHarmless || MEDICAL_KINDS.includes(rule.kind);
  });
}

/** A long message may be about more than its ordinary topic, and so may one with a signal other than loss. */
function isPlainlyOrdinary({ hits, unexplained: { text } }: Matches): boolean {
  const longest = HAN.test(text) ? ONE_TOPIC_CHARACTERS.chinese : ONE_TOPIC_CHARACTERS.english;
  return text.length <= longest && hits.every(({ rule }) => rule.kind === "loss");
}

/** A long post dilutes its warnings, and a few words are easily misread, so length moves the bar. */
function askThreshold({ chinese, long }: Opinion, matches: Matches): number {
  const { hits, unexplained } = matches;
  if (matches.ordinary && isPlainlyOrdinary(matches)) return ASK.ordinary;
  if (long && chinese) return ASK.chineseLong;
  if (long) return hits.some(({ rule }) => rule.kind === "distress") ? ASK.englishDespair : ASK.englishLong;
  if (isExplained(matches)) return ASK.explained;
  if (!hasGraveCue(unexplained.text)) return ASK.noGraveWord;
  if (chinese) return ASK.chinese;
  return unexplained.text.length < FEW_WORDS_CHARACTERS ? ASK.englishFewWords : ASK.english;
}

/** Where rules have read whose risk it is, or when, the model may ask but not overrule them with a page. */
function rulesKnowBetter({ hits }: Matches, findings: Finding[]): boolean {
  const framed = hits.some(({ frame, rule }) => frame !== null && rule.outcome !== "signal");
  const otherPath = findings.some(
    ({ outcome, evidence: { kind } }) =>
      (outcome === "case" && !SUICIDE_KINDS.includes(kind)) || kind === "past_attempt",
  );
  return framed || otherPath;
}

function kindOf({ kind, kindConfidence }: Opinion, outcome: "ask" | "case"): RiskKind {
  const isSure = kindConfidence >= SURE_OF_KIND;
  if (outcome === "ask") return isSure && !SUICIDE_KINDS.includes(kind) ? kind : "unclear";
  return isSure || !SUICIDE_KINDS.includes(kind) ? kind : "suicidal_thoughts";
}

/** What the model adds to the rules' findings. It can only add. */
export function secondLook(model: Model, opinion: Opinion, matches: Matches, findings: Finding[]): Finding[] {
  if (opinion.concern < askThreshold(opinion, matches)) return [];

  const isDisclosure = opinion.disclosure >= CASE_THRESHOLD;
  const outcome = isDisclosure && !rulesKnowBetter(matches, findings) ? "case" : "ask";

  // A question that a rule has already called for gains nothing from a second, vaguer reason.
  if (outcome === "ask" && findings.some((finding) => finding.outcome !== "signal")) return [];

  const evidence = {
    source: "model" as const,
    id: "risk-classifier",
    kind: kindOf(opinion, outcome),
    quote: matches.unexplained.quote(opinion.span),
    version: String(model.notes.version),
  };
  return [{ outcome, evidence }];
}
