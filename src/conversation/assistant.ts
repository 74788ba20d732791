import type { Locale } from "../common/locale.js";
import type { DraftReply } from "../flows/context.js";
import type { ConversationState } from "../flows/state.js";
import type { Percept } from "../perception/percept.js";
import type { Person } from "../privacy/person.js";
import { higherLevel } from "../understanding/levels.js";
import { reconcile } from "../understanding/understander.js";
import type { Risk, Understanding } from "../understanding/understanding.js";
import { RISK_ACTIONS } from "../understanding/vocabulary.js";

export interface AssistedTurn {
  /** Null when text is analysed with no person behind it. */
  person: Person | null;
  locale: Locale;
  percept: Percept;
  understanding: Understanding;
  state: ConversationState;
}

/** A slower helper, such as a language model. It runs outside the transaction, and must time itself out. */
export interface Assistant {
  /** A second opinion. Whatever it returns, the risk is never lowered. */
  review?(turn: AssistedTurn): Promise<Understanding>;
  /** New text for one reply that allows it, or null to keep the approved wording. */
  phrase?(turn: AssistedTurn, reply: DraftReply): Promise<string | null>;
  close?(): Promise<void>;
}

function graverRisk(own: Risk, opinion: Risk): Risk {
  const level = higherLevel(own.level, opinion.level);
  const asksForMore = RISK_ACTIONS.indexOf(opinion.action) > RISK_ACTIONS.indexOf(own.action);
  if (!asksForMore && level === own.level) return own;

  return {
    ...(asksForMore ? opinion : own),
    level,
    evidence: [...opinion.evidence.filter((item) => !own.evidence.includes(item)), ...own.evidence],
  };
}

/** A crisis reply never waits for an assistant, and one that fails changes nothing. */
export async function reviewed(assistants: Assistant[], turn: AssistedTurn): Promise<Understanding> {
  let { understanding } = turn;

  for (const assistant of assistants) {
    if (!turn.percept.text || understanding.risk.action !== "none" || turn.state.crisis) break;

    const opinion = await assistant.review?.({ ...turn, understanding }).catch(() => undefined);
    if (opinion)
      understanding = reconcile({ ...opinion, risk: graverRisk(understanding.risk, opinion.risk) });
  }
  return understanding;
}

export async function phrased(
  assistants: Assistant[],
  turn: AssistedTurn,
  replies: DraftReply[],
): Promise<DraftReply[]> {
  const writer = assistants.find(({ phrase }) => phrase);
  const reply = replies.find(({ model }) => model);
  if (!writer || !reply || turn.state.crisis) return replies;

  const text = await writer.phrase?.(turn, reply).catch(() => null);
  return text ? replies.with(replies.indexOf(reply), { ...reply, key: null, text }) : replies;
}
