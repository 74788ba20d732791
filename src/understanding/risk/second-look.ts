import type { Model } from "../learned/model.js";
import type { RiskKind } from "../vocabulary.js";
import type { Opinion } from "./classifier.js";
import { hasGraveCue } from "./cues.js";
import { type Finding, MEDICAL_KINDS, SUICIDE_KINDS } from "./findings.js";
import type { Matches } from "./match-rules.js";

const SURE_OF_KIND = 0.8;
const CASE_THRESHOLD = 0.98;

/** A denial, a story or a complaint for a doctor accounts for most of what is alarming in a short message. */
function isExplained({ hits }: Matches): boolean {
  return hits.some(({ frame, rule }) => {
    const isHarmless = (frame === "negated" || frame === "story") && rule.outcome !== "signal";
    return isHarmless || MEDICAL_KINDS.includes(rule.kind);
  });
}

/** models/risk/CARD.md tells how these were chosen. A long post dilutes its warnings, so it needs less. */
function askThreshold({ chinese, long }: Opinion, matches: Matches): number {
  if (long && chinese) return 0.38;
  if (long) return matches.hits.some(({ rule }) => rule.kind === "distress") ? 0.15 : 0.3;
  if (isExplained(matches)) return 0.9;
  if (!hasGraveCue(matches.unexplained.text)) return 0.75;
  return chinese ? 0.5 : 0.4;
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
