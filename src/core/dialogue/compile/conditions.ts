import { type ASTNode, Environment, type ObjectSchema } from "@marcbachmann/cel-js";
import type { AnswerType } from "../../understanding/scene.js";
import {
  CUES,
  EMOTIONS,
  EXERCISES,
  IMPACTS,
  INTENTS,
  LEVELS,
  QUESTIONS,
  SEVERITIES,
  SYMPTOMS,
  TOPICS,
} from "../../understanding/vocabulary.js";

export interface Condition {
  source: string;
  /** The variables that it reads. */
  names: string[];
  /** False when it needs something that is not known. */
  holds(variables: Record<string, unknown>): boolean;
}

export interface SlotShape {
  type: AnswerType | "listed";
  /** Every value that it can have, where that is a closed list. */
  values?: readonly string[];
}

/** The slots that understanding fills, which every flow has. */
export const UNDERSTOOD_SLOTS: Record<string, SlotShape> = {
  symptom: { type: "choice", values: SYMPTOMS },
  duration: { type: "duration" },
  frequency: { type: "frequency" },
  intensity: { type: "choice", values: SEVERITIES },
  trigger: { type: "choice", values: TOPICS },
  topic: { type: "choice", values: TOPICS },
  impact: { type: "choice", values: IMPACTS },
  exercise: { type: "choice", values: EXERCISES },
  scale: { type: "choice" },
  question: { type: "choice", values: QUESTIONS },
  reminder: { type: "schedule" },
  age: { type: "number" },
  occupation: { type: "text" },
};

const CEL_TYPES: Record<SlotShape["type"], string | ObjectSchema> = {
  choice: "string",
  text: "string",
  place: "string",
  phone: "string",
  listed: "string",
  clock: "string",
  number: "int",
  minutes: "int",
  duration: { minDays: "int", maxDays: "int" },
  frequency: { minPerWeek: "int", maxPerWeek: "int" },
  schedule: { purpose: "string" },
};

/** How a condition names a scale: `phq-9` is `scores.phq9`. */
export const scoreName = (scale: string): string => scale.replaceAll("-", "");

function schemaOf(slots: Record<string, SlotShape>): ObjectSchema {
  return Object.fromEntries(Object.entries(slots).map(([name, { type }]) => [name, CEL_TYPES[type]]));
}

function pathOf(node: ASTNode): string {
  if (node.op === "id") return node.args;
  return node.op === "." ? `${pathOf(node.args[0])}.${node.args[1]}` : "";
}

function literalsOf(node: ASTNode): string[] {
  if (node.op === "list") return node.args.flatMap(literalsOf);
  return node.op === "value" && typeof node.args === "string" ? [node.args] : [];
}

/** The type checker knows `intent` as a string, so it would take a misspelt intent as one that never comes. */
function misspeltWord(node: ASTNode, vocabularies: Map<string, readonly string[]>): string | undefined {
  if (node.op === "!_") return misspeltWord(node.args, vocabularies);
  if (node.op === "&&" || node.op === "||")
    return misspeltWord(node.args[0], vocabularies) ?? misspeltWord(node.args[1], vocabularies);
  if (node.op !== "==" && node.op !== "!=" && node.op !== "in") return undefined;

  const name = node.args.map(pathOf).find((path) => vocabularies.has(path)) ?? "";
  const words = vocabularies.get(name);
  const unknown = words && node.args.flatMap(literalsOf).find((word) => !words.includes(word));
  return unknown ? `${name} is never "${unknown}". It is one of: ${words.join(", ")}` : undefined;
}

/** A further variable, whose values the content or the dialogue itself supplies. */
export interface VariableShape {
  type: "bool" | "int" | "string" | "list<string>";
  values?: readonly string[];
}

/** Returns the condition, or what is wrong with it. */
export type ConditionCompiler = (source: string) => Condition | string;

export function conditionCompiler(
  slots: Record<string, SlotShape>,
  scales: { id: string; bands: { id: string }[] }[],
  further: Record<string, VariableShape> = {},
): ConditionCompiler {
  const score = { total: "int", band: "string", daysAgo: "int" };
  const environment = new Environment()
    .registerVariable("intent", "string")
    .registerVariable("emotion", "string")
    .registerVariable("polarity", "string")
    .registerVariable("level", "string")
    .registerVariable("cues", "list<string>")
    .registerVariable("hour", "int")
    .registerVariable("unfinished", "bool")
    .registerVariable("booked", "list<string>")
    .registerVariable({ name: "person", schema: { age: "int", minor: "bool" } })
    .registerVariable({
      name: "scores",
      schema: Object.fromEntries(scales.map(({ id }) => [scoreName(id), score])),
    })
    .registerVariable({ name: "answers", schema: schemaOf(slots) });

  const vocabularies = new Map<string, readonly string[]>([
    ["intent", INTENTS],
    ["emotion", EMOTIONS],
    ["polarity", ["positive", "neutral", "negative"]],
    ["level", LEVELS],
    ["cues", CUES],
  ]);
  for (const [name, { type, values }] of Object.entries(further)) {
    environment.registerVariable(name, type);
    if (values) vocabularies.set(name, values);
  }
  for (const [name, { values }] of Object.entries(slots))
    if (values) vocabularies.set(`answers.${name}`, values);
  for (const { id, bands } of scales)
    vocabularies.set(
      `scores.${scoreName(id)}.band`,
      bands.map((band) => band.id),
    );

  return (source) => {
    const compiled = compileCondition(environment, source, vocabularies);
    const misnamed = scales.find(
      ({ id }) => id.includes("-") && new RegExp(`scores\\.${id.replaceAll("-", "[-_]")}\\b`).test(source),
    );
    return typeof compiled === "string" && misnamed
      ? `Write the scale without its hyphens: scores.${scoreName(misnamed.id)}`
      : compiled;
  };
}

/** Returns the condition, or what is wrong with it. */
export function compileCondition(
  environment: Environment,
  source: string,
  vocabularies: Map<string, readonly string[]> = new Map(),
): Condition | string {
  const { valid, type, error } = environment.check(source);
  if (!valid && /[“”‘’（）＝！]/.test(source)) return "Write its quotes and signs as plain ASCII";
  if (!valid) return error?.message.split("\n")[0] ?? "It cannot be read";
  if (type !== "bool") return `It gives ${type}, not true or false`;

  const evaluate = environment.parse(source);
  const holds = (variables: Record<string, unknown>): boolean => {
    try {
      return evaluate(variables) === true;
    } catch {
      return false;
    }
  };
  const names = [...new Set(source.match(/\w+/g))].filter((name) => environment.hasVariable(name));
  return misspeltWord(evaluate.ast, vocabularies) ?? { source, names, holds };
}
