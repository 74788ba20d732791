import type { TextPercept } from "../../perception/percept.js";
import type { Risk, UnderstandingContext } from "../understanding.js";
import { buildUp, recentKinds } from "./build-up.js";
import { findingsOf, riskOf } from "./findings.js";
import { matchRules } from "./match-rules.js";
import type { RuleSet } from "./rule-set.js";

export interface RiskResources {
  ruleSet: RuleSet;
}

export type RiskScreen = (text: TextPercept, context: UnderstandingContext) => Risk;

export function createRiskScreen({ ruleSet }: RiskResources): RiskScreen {
  return (text, context) => {
    const findings = findingsOf(matchRules(text, ruleSet).hits);
    return riskOf([...findings, ...buildUp(findings, recentKinds(context))]);
  };
}
