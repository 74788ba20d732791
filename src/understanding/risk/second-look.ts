import type { Model } from "../learned/model.js";
import type { RiskKind } from "../vocabulary.js";
import type { Opinion } from "./classifier.js";
import { type Finding, SUICIDE_KINDS } from "./findings.js";
import type { Matches } from "./match-rules.js";

const SURE_OF_KIND = 0.8;
const CASE_THRESHOLD = 0.98;

/** Chosen outside the held-out quarter, as models/risk/CARD.md tells. A long post dilutes its warnings. */
function askThreshold({ chinese, long }: Opinion): number {
  if (chinese) return long ? 0.45 : 0.55;
  return long ? 0.27 : 0.38;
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
  if (opinion.concern < askThreshold(opinion)) return [];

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
