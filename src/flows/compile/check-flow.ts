import type { Content, Flow, Step } from "../content.js";
import type { Action } from "../context.js";
import { placeholdersOf, SHARED_PLACEHOLDERS } from "../wording/variants.js";
import { findStep, isEnd, outcomesOf, reachableFrom, targetsOf } from "./graph.js";
import type { Report } from "./report.js";

export interface Checking {
  flow: Flow;
  slots: string[];
  content: Pick<Content, "flows" | "exercises" | "wording">;
  actions: Map<string, Action>;
  report: Report;
}

const waits = (step: Step): boolean => ["ask", "form", "exercise", "call"].includes(step.kind);

function eventsOf({ content, actions }: Checking, step: Step): readonly string[] {
  if (step.kind === "ask") return ["answered", "skipped", ...step.choices.map(({ value }) => value)];
  if (step.kind === "form") return ["answered", "skipped"];
  if (step.kind === "exercise") return ["done", "skipped"];
  if (step.kind === "do") return actions.get(step.action)?.events ?? [];

  const called = step.kind === "call" ? content.flows.get(step.flow) : undefined;
  return called ? outcomesOf(called) : [];
}

function checkRoutes(checking: Checking, step: Step, path: PropertyKey[]): void {
  const { flow, report } = checking;
  const events = eventsOf(checking, step);
  const checkTarget = (target: string, at: PropertyKey[]): void => {
    if (!isEnd(target) && !findStep(flow, target)) report(at, `There is no step "${target}".`);
  };

  for (const [event, target] of Object.entries(step.on)) {
    checkTarget(target, [...path, "on", event]);
    if (!events.includes(event)) {
      report(
        [...path, "on", event],
        `"${step.id}" never emits "${event}". Its events: ${events.join(", ") || "none"}.`,
      );
    }
  }

  for (const [index, { go }] of step.next.entries()) checkTarget(go, [...path, "next", index, "go"]);
  if (step.next.at(-1)?.when) {
    report(
      [...path, "next"],
      `"${step.id}" is a dead end when no condition holds. End the list with a \`go\` that has no \`when\`.`,
    );
  }
}

function callsItself(flows: Content["flows"], start: string, target: string): boolean {
  const called = new Set([target]);
  for (const id of called) {
    for (const step of flows.get(id)?.steps ?? []) if (step.kind === "call") called.add(step.flow);
  }
  return called.has(start);
}

function checkReferences({ flow, content, report }: Checking, step: Step, path: PropertyKey[]): void {
  if (step.kind === "exercise" && !content.exercises.has(step.exercise)) {
    report([...path, "exercise"], `There is no exercise "${step.exercise}".`);
  }

  if (step.kind === "call") {
    const called = content.flows.get(step.flow);
    if (!called) report([...path, "call"], `There is no flow "${step.flow}".`);
    if (callsItself(content.flows, flow.id, step.flow))
      report([...path, "call"], `"${flow.id}" ends up calling itself.`);

    for (const name of Object.keys(step.inputs)) {
      if (called && !called.inputs.includes(name))
        report([...path, "with", name], `"${step.flow}" has no input "${name}".`);
    }
  }

  if (step.kind === "do" && step.action === "follow_up") {
    const booked = (step.settings as { flow?: string } | undefined)?.flow;
    if (booked && !content.flows.get(booked)?.outreach)
      report([...path, "with"], `There is no flow "${booked}" with \`outreach\`.`);
  }

  for (const field of step.kind === "form" ? step.fields : []) {
    const question = findStep(flow, field);
    if (question?.kind !== "ask" || !question.label || question.type === "schedule") {
      report([...path, "fields"], `The field "${field}" must be an \`ask\` step with a \`label\`.`);
    }
  }
}

function checkSlots({ slots, content, report }: Checking, step: Step, path: PropertyKey[]): void {
  for (const name of step.needs) {
    if (!slots.includes(name)) report([...path, "needs"], `Unknown slot "${name}". No question fills it.`);
  }

  const wording = "key" in step ? content.wording.get(step.key) : undefined;
  for (const name of wording ? placeholdersOf(wording) : []) {
    if (!slots.includes(name) && !SHARED_PLACEHOLDERS.includes(name))
      report(path, `Unknown slot {${name}} in the wording of "${step.id}".`);
  }
}

function checkShape({ flow, report }: Checking): void {
  const reachable = reachableFrom(
    flow,
    flow.steps.slice(0, 1).map(({ id }) => id),
  );

  for (const [index, step] of flow.steps.entries()) {
    const path = ["steps", index];
    const onward = targetsOf(flow, step);

    if (findStep(flow, step.id) !== step) report(path, `Two steps have the id "${step.id}".`);
    else if (step.id === "end") report(path, '"end" ends a flow, and cannot be a step\'s id.');
    else if (!reachable.has(step.id))
      report(path, `Nothing leads to the step "${step.id}": it is unreachable.`);
    else if (!reachableFrom(flow, onward).has(step.id)) continue;
    else if (![...reachableFrom(flow, onward)].some(isEnd))
      report(path, `"${step.id}" is in a loop with no exit.`);
    else if (!waits(step) && reachableFrom(flow, onward, (other) => !waits(other)).has(step.id)) {
      report(path, `"${step.id}" is in a loop that never waits for the person.`);
    }
  }
}

/** A follow-up is one quiet message, so nothing may be said before its question. */
function checkOutreach({ flow, report }: Checking): void {
  if (!flow.outreach) return;

  const opening = reachableFrom(
    flow,
    flow.steps.slice(0, 1).map(({ id }) => id),
    (step) => !waits(step),
  );
  for (const [index, step] of flow.steps.entries()) {
    if (step.kind === "say" && opening.has(step.id)) {
      report(
        ["steps", index],
        "A flow that the service starts must open with its question, so that one message arrives.",
      );
    }
  }
}

export function checkFlow(checking: Checking): void {
  for (const [index, step] of checking.flow.steps.entries()) {
    checkRoutes(checking, step, ["steps", index]);
    checkReferences(checking, step, ["steps", index]);
    checkSlots(checking, step, ["steps", index]);
  }
  checkShape(checking);
  checkOutreach(checking);
}
