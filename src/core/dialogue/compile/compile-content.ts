import { START } from "../../understanding/read-tap.js";
import { BUILT_IN_ACTIONS } from "../actions/index.js";
import type { Content, Flow } from "../content.js";
import type { Action } from "../context.js";
import type { DialogueDefinition } from "../definitions/dialogue.js";
import type { Exercise } from "../definitions/exercise.js";
import type { FlowDefinition } from "../definitions/flow.js";
import type { ChoiceDefinition, Phrase } from "../definitions/parts.js";
import type { Scale } from "../definitions/scale.js";
import { variantsOf } from "../wording/variants.js";
import { checkFlow } from "./check-flow.js";
import { checkScale } from "./check-scale.js";
import { checkWording, type WordingUse } from "./check-wording.js";
import { compileDialogue } from "./compile-dialogue.js";
import { checkChoices, compileFlow, slotsOf } from "./compile-flow.js";
import { checkAlertsAreKept, checkSafetyIsKept, overrideChoices, raisesRisk } from "./crisis-path.js";
import { didYouMean } from "./did-you-mean.js";
import type { Defined, Entry } from "./report.js";
import { definedByScale } from "./scale-flow.js";

/** Each list has the built-in content first. What comes later replaces what has the same id or key. */
export interface Definitions {
  dialogue: Defined<DialogueDefinition>[];
  flows: Defined<FlowDefinition>[];
  scales: Defined<Scale>[];
  exercises: Defined<Exercise>[];
  choices: Entry<ChoiceDefinition[]>[];
  wording: Entry<Phrase>[];
  situations: Content["situations"];
}

type Compiled = Omit<Content, "answers" | "region" | "regions">;

function byId<Data extends { id: string }>(files: Defined<Data>[]): Map<string, Defined<Data>> {
  return new Map(files.map((file) => [file.data.id, file]));
}

function builtInVersion<Data extends { id: string }>(
  files: Defined<Data>[],
  own: Defined<Data>,
): Data | undefined {
  return files.find((file) => file.builtIn && file !== own && file.data.id === own.data.id)?.data;
}

function mergeChoices(entries: Definitions["choices"]): Content["choices"] {
  const sets: Content["choices"] = new Map();

  for (const { key, data, report, builtIn } of entries) {
    const original = entries.find((entry) => entry.builtIn && entry.key === key)?.data;
    checkChoices(data, report);
    sets.set(key, original && !builtIn ? overrideChoices(key, original, data, report) : data);
  }
  return sets;
}

function checkStarts(entries: Definitions["choices"], flows: Content["flows"]): void {
  for (const { data, report } of entries) {
    for (const [index, { value }] of data.entries()) {
      const id = value.slice(START.length);
      if (value.startsWith(START) && !flows.has(id))
        report([index], `There is no flow "${id}".${didYouMean(id, flows.keys())}`, id);
    }
  }
}

/** A scale runs as a flow, so the two share their ids, and neither can replace the other. */
function withoutClashes({ flows, scales }: Definitions): Pick<Definitions, "flows" | "scales"> {
  const isTaken = (
    others: Defined<{ id: string }>[],
    kind: string,
    { data, report }: Defined<{ id: string }>,
  ): boolean => {
    const taken = others.some((other) => other.data.id === data.id);
    if (taken) report(["id"], `"${data.id}" is the id of a ${kind}, and only a ${kind} can replace it.`);
    return taken;
  };

  const builtInFlows = flows.filter(({ builtIn }) => builtIn);
  const kept = scales.filter((scale) => !isTaken(builtInFlows, "flow", scale));
  return { scales: kept, flows: flows.filter((flow) => !isTaken(kept, "scale", flow)) };
}

function scaleFlows(scales: Defined<Scale>[]): Defined<FlowDefinition>[] {
  return [...byId(scales).values()].map((scale) => {
    const original = builtInVersion(scales, scale);
    if (original) checkAlertsAreKept(original, scale.data, scale.report);

    checkScale(scale.data, scale.report);
    return definedByScale(scale);
  });
}

/** Turns what the files define into what the engine runs, and reports every fault to the file that has it. */
export function compileContent(definitions: Definitions, actions: Map<string, Action>): Compiled {
  const { flows, scales } = withoutClashes(definitions);
  const shared = definitions.wording.map((entry) => ({ ...entry, data: variantsOf(entry.data) }));
  const content: Compiled = {
    flows: new Map(),
    dialogue: new Map(),
    situations: definitions.situations,
    scales: new Map(scales.map(({ data }) => [data.id, data])),
    exercises: new Map(definitions.exercises.map(({ data }) => [data.id, data])),
    choices: mergeChoices(definitions.choices),
    wording: new Map(shared.map(({ key, data }) => [key, data])),
  };

  const situation = { type: "string", values: ["", ...content.situations.map(({ id }) => id)] } as const;
  const surroundings = { ...content, actions, variables: { situation } };

  const uses: WordingUse[] = [];
  const compiled = [...scaleFlows(scales), ...byId(flows).values()].map((file) => {
    const { flow, wording } = compileFlow(file.data, surroundings, file.report);

    content.flows.set(flow.id, flow);
    for (const use of wording) {
      uses.push({ ...use, guarded: raisesRisk(flow) });
      if (use.inPlace && !content.wording.has(use.key)) content.wording.set(use.key, use.inPlace);
    }
    return { file, flow };
  });

  for (const { file, flow } of compiled) {
    const { data, report } = file;
    checkFlow({ flow, slots: Object.keys(slotsOf(data, content.choices)), content, actions, report });

    const replaced = builtInVersion(flows, file);
    const original: Flow | undefined = replaced && compileFlow(replaced, surroundings, () => {}).flow;
    if (original && raisesRisk(original)) checkSafetyIsKept(original, flow, content.wording, report);
  }

  content.dialogue = compileDialogue(definitions.dialogue, content);
  checkStarts(definitions.choices, content.flows);
  const hasOwnActions = [...actions.keys()].some((name) => !Object.hasOwn(BUILT_IN_ACTIONS, name));
  checkWording(shared, uses, hasOwnActions);
  return content;
}
