import { expectedTime } from "../../understanding/quantities/clock.js";
import type { Answer, Asked } from "../../understanding/scene.js";
import { findStep, followingStep } from "../compile/graph.js";
import type { AskStep, Flow, FormStep } from "../content.js";
import type { Context } from "../context.js";
import type { Choice } from "../message.js";
import { type Answers, DIALOGUE, type Frame } from "../state.js";
import { wordingOf } from "../wording/speak.js";

export function shownChoices(context: Context, step: AskStep): Choice[] | undefined {
  return step.choices.length > 0
    ? step.choices.map(({ value, label }) => ({ value, label: label[context.locale] }))
    : undefined;
}

/** An open question that is there to draw the person out, as its answer is only said back. */
function onlyListens(flow: Flow, step: AskStep): boolean {
  const after = [findStep(flow, followingStep(flow, step)), findStep(flow, step.on.answered)];
  return step.type === "text" && after.some((one) => one?.kind === "do" && one.action === "reflect");
}

export function roleOf(context: Context, flow: Flow, step: AskStep): Asked["role"] {
  if (flow.id === DIALOGUE.crisis) return "safety";
  if (context.content.scales.has(flow.id)) return "item";
  if (step.offer) return "offer";
  return onlyListens(flow, step) ? "listening" : "plain";
}

function callsForHuman(flow: Flow, target: string | undefined): boolean {
  const next = target === undefined ? undefined : findStep(flow, target);
  return next?.kind === "do" && ["raise_risk", "dialogue.call_staff"].includes(next.action);
}

function gravityOf(context: Context, flow: Flow, step: AskStep): Pick<Asked, "grave" | "worrying"> {
  const isSafety = roleOf(context, flow, step) === "safety";
  const fearsNo = callsForHuman(flow, step.on.no) || (isSafety && step.id === "nearby");
  return {
    grave: isSafety || Object.values(step.on).some((target) => callsForHuman(flow, target)),
    worrying: fearsNo ? "no" : undefined,
  };
}

function alertOf(context: Context, flow: Flow, step: AskStep): Asked["alert"] {
  const item = context.content.scales.get(flow.id)?.items[
    (progressOf(context, flow, step.id)?.current ?? 0) - 1
  ];
  if (!item?.alert || item.alert.action === "daytime") return undefined;

  const { kind, action } = item.alert;
  const isOfSuicide = kind === "suicidal_thoughts" || kind === "death_wish";
  return {
    kind,
    outcome: action === "page" ? "case" : "ask",
    wording: isOfSuicide ? wordingOf(context, "crisis.ask.thoughts") : item.text,
  };
}

export function fieldsOf(flow: Flow, form: FormStep): AskStep[] {
  return questionsOf(flow).filter(({ id }) => form.fields.includes(id));
}

export function askedAt(context: Context, flow: Flow, step: AskStep, answers: Answers = {}): Asked {
  const { id, slot, type, min, max } = step;
  const form = flow.steps.find((one): one is FormStep => one.kind === "form" && one.fields.includes(id));
  const around = expectedTime(step, form ? fieldsOf(flow, form) : [], answers);
  const listed = (context.state.prompt?.choices ?? []).map(({ value, label }) => ({
    value,
    label: { "zh-CN": label, en: label },
    words: [],
  }));

  return {
    id,
    slot,
    wording: wordingOf(context, step.key),
    role: type === "listed" ? "offer" : roleOf(context, flow, step),
    type: type === "listed" ? "choice" : type,
    choices: type === "listed" ? listed : step.choices,
    ...gravityOf(context, flow, step),
    alert: alertOf(context, flow, step),
    min,
    max,
    around,
  };
}

export function questionsOf(flow: Flow): AskStep[] {
  return flow.steps.filter((step) => step.kind === "ask");
}

export function eventOf(step: AskStep, answer: Answer | null | undefined): string {
  if (answer === null || answer === undefined) return "skipped";
  return step.choices.some(({ value }) => value === answer) ? String(answer) : "answered";
}

export function keepAnswer(frame: Frame, step: AskStep, answer: Answer | null): void {
  frame.answers[step.slot] = answer;
  if (!frame.trail.includes(step.id)) frame.trail.push(step.id);
}

/** The item's number and the count of items, on a scale. */
export function progressOf(
  context: Context,
  flow: Flow,
  step: string | null,
): { current: number; total: number } | undefined {
  const scale = context.content.scales.get(flow.id);
  const item = /^q(\d+)$/.exec(step ?? "");
  return scale && item ? { current: Number(item[1]), total: scale.items.length } : undefined;
}
