import type { Content, Flow, Step, StepBase } from "../content.js";
import type { Action } from "../context.js";
import type { AskDefinition, FlowDefinition, StepDefinition } from "../definitions/flow.js";
import type { ChoiceDefinition, Text } from "../definitions/parts.js";
import { variantsOf } from "../wording/variants.js";
import { type Condition, conditionCompiler, type SlotShape, UNDERSTOOD_SLOTS } from "./conditions.js";
import type { Report } from "./report.js";

export interface Surroundings extends Pick<Content, "wording" | "choices" | "scales"> {
  actions: Map<string, Action>;
}

interface Compilation extends Surroundings {
  definition: FlowDefinition;
  report: Report;
  condition(source: string, path: PropertyKey[]): Condition;
  /** Wording written in place joins the shared wording under `key`, where an operator can replace it. */
  text(text: Text, key: string, path: PropertyKey[]): string;
}

const NEVER: Condition = { source: "false", holds: () => false };

function choicesOf(step: AskDefinition, sets: Content["choices"]): ChoiceDefinition[] {
  return (typeof step.choices === "string" ? sets.get(step.choices) : step.choices) ?? [];
}

export function slotsOf(definition: FlowDefinition, sets: Content["choices"]): Record<string, SlotShape> {
  const slots = { ...UNDERSTOOD_SLOTS };
  for (const name of definition.inputs) slots[name] ??= { type: "text" };

  for (const step of definition.steps) {
    if ("call" in step) slots[step.id] = { type: "text" };
    if (!("ask" in step)) continue;

    const name = step.slot ?? step.id;
    const values = [...(slots[name]?.values ?? []), ...choicesOf(step, sets).map(({ value }) => value)];
    slots[name] = { type: step.type, values: step.type === "choice" ? values : undefined };
  }
  return slots;
}

function compileBase(compilation: Compilation, step: StepDefinition, index: number): StepBase {
  const path = ["steps", index];
  const following = compilation.definition.steps[index + 1]?.id ?? "end";
  const routes = Array.isArray(step.next) ? step.next : [{ go: step.next ?? following }];

  const next = routes.map(({ when, go }, at) => ({
    go,
    when: when === undefined ? undefined : compilation.condition(when, [...path, "next", at, "when"]),
  }));

  return {
    id: step.id,
    when: step.when === undefined ? undefined : compilation.condition(step.when, [...path, "when"]),
    needs: step.needs ?? [],
    on: step.on ?? {},
    next,
  };
}

function compileSettings(
  compilation: Compilation,
  name: string,
  settings: unknown,
  path: PropertyKey[],
): unknown {
  const action = compilation.actions.get(name);
  if (!action) {
    compilation.report(
      [...path, "do"],
      `There is no action "${name}". Known: ${[...compilation.actions.keys()].join(", ")}.`,
    );
    return undefined;
  }

  const result = action.settings.safeParse(settings ?? {});
  for (const issue of result.error?.issues ?? []) {
    compilation.report(
      [...path, "with", ...issue.path],
      `${["with", ...issue.path].join(".")}: ${issue.message}`,
    );
  }
  return result.data;
}

function compileStep(compilation: Compilation, step: StepDefinition, index: number): Step {
  const base = compileBase(compilation, step, index);
  const path = ["steps", index];
  const key = `${compilation.definition.id}.${step.id}`;

  if ("say" in step) {
    const { attach, personalise } = step;
    return {
      ...base,
      kind: "say",
      key: compilation.text(step.say, key, [...path, "say"]),
      attach,
      personalise,
    };
  }

  if ("ask" in step) {
    const { type, label, offer, min, max, around } = step;
    const choices = choicesOf(step, compilation.choices);
    if (typeof step.choices === "string" && choices.length === 0) {
      compilation.report([...path, "choices"], `There is no set of choices named "${step.choices}".`);
    } else if (type === "choice" && choices.length === 0) {
      compilation.report(path, `The question "${step.id}" needs \`choices\`, or a \`type\` such as text.`);
    }

    return {
      ...base,
      ...{ type, label, offer, min, max, around, choices },
      kind: "ask",
      slot: step.slot ?? step.id,
      key: compilation.text(step.ask, key, [...path, "ask"]),
      why: step.why && compilation.text(step.why, `${key}.why`, [...path, "why"]),
    };
  }

  if ("form" in step)
    return {
      ...base,
      kind: "form",
      key: compilation.text(step.form, key, [...path, "form"]),
      fields: step.fields,
    };
  if ("call" in step) return { ...base, kind: "call", flow: step.call, inputs: step.with ?? {} };
  if ("exercise" in step) return { ...base, kind: "exercise", exercise: step.exercise };
  if ("do" in step)
    return {
      ...base,
      kind: "do",
      action: step.do,
      settings: compileSettings(compilation, step.do, step.with, path),
    };
  return { ...base, kind: "branch" };
}

function startCompilation(
  definition: FlowDefinition,
  surroundings: Surroundings,
  report: Report,
): Compilation {
  const compile = conditionCompiler(slotsOf(definition, surroundings.choices), [
    ...surroundings.scales.keys(),
  ]);

  return {
    ...surroundings,
    definition,
    report,

    condition(source, path) {
      const compiled = compile(source);
      if (typeof compiled !== "string") return compiled;

      report(path, `The condition \`${source}\` is wrong. ${compiled}.`);
      return NEVER;
    },

    text(text, key, path) {
      if (typeof text !== "string") {
        if (!surroundings.wording.has(key)) surroundings.wording.set(key, variantsOf(text));
        return key;
      }

      if (!surroundings.wording.has(text)) {
        report(
          path,
          `There is no wording with the key "${text}". To write it in place, give both zh-CN and en.`,
        );
      }
      return text;
    },
  };
}

export function compileFlow(definition: FlowDefinition, surroundings: Surroundings, report: Report): Flow {
  const compilation = startCompilation(definition, surroundings, report);
  const { id, why, trigger, suggest, outreach, steps, ...settings } = definition;
  const optional = (source: string | undefined, part: string): Condition | undefined =>
    source === undefined ? undefined : compilation.condition(source, [part, "when"]);

  return {
    ...settings,
    id,
    why: why && compilation.text(why, `${id}.why`, ["why"]),
    trigger: trigger && { ...trigger, when: optional(trigger.when, "trigger") },
    outreach: outreach && { ...outreach, when: optional(outreach.when, "outreach") },
    suggest: suggest && {
      when: compilation.condition(suggest.when, ["suggest", "when"]),
      key: compilation.text(suggest.say, `${id}.suggest`, ["suggest", "say"]),
      cooldown: suggest.cooldown,
    },
    steps: steps.map((step, index) => compileStep(compilation, step, index)),
  };
}
