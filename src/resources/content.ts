import type { z } from "zod";
import { checkFlow } from "../flows/compile/check-flow.js";
import { compileFlow, slotsOf } from "../flows/compile/compile-flow.js";
import type { Report } from "../flows/compile/report.js";
import { checkScale, flowOfScale } from "../flows/compile/scale-flow.js";
import type { Content } from "../flows/content.js";
import type { Action } from "../flows/context.js";
import { exerciseFileSchema } from "../flows/definitions/exercise.js";
import { type FlowDefinition, flowFileSchema } from "../flows/definitions/flow.js";
import { choiceSetsFileSchema } from "../flows/definitions/parts.js";
import { scaleFileSchema } from "../flows/definitions/scale.js";
import { stancesFileSchema, wordingFileSchema } from "../flows/definitions/wording.js";
import { variantsOf } from "../flows/wording/variants.js";
import { yamlFilesIn } from "./content-folders.js";
import { loadRegion } from "./hotlines.js";
import { packagePath } from "./package-path.js";
import { type Problem, ProblemsError, readYamlFile, validateYaml } from "./yaml-file.js";

export interface ContentOptions {
  region: string;
  /** An operator's folders. What they hold replaces what has the same id or key, and adds the rest. */
  content: string[];
}

interface Loaded<Data> {
  data: Data;
  report: Report;
}

/** Reads every file of one part, noting each fault and going on, so that all are told at once. */
function partReader(
  folders: string[],
  problems: Problem[],
): <Schema extends z.ZodType>(part: string, schema: Schema) => Loaded<z.output<Schema>>[] {
  return (part, schema) =>
    yamlFilesIn(folders, part).flatMap((file) => {
      try {
        const source = readYamlFile(file);
        const report: Report = (path, message) => void problems.push(source.problemAt(path, message));
        return { data: validateYaml(source, schema), report };
      } catch (error) {
        if (!(error instanceof ProblemsError)) throw error;
        problems.push(...error.problems);
        return [];
      }
    });
}

function byId<Data extends { id: string }>(files: Loaded<Data>[]): Map<string, Loaded<Data>> {
  return new Map(files.map((file) => [file.data.id, file]));
}

function loadCrisisPatterns(): Pick<Content, "stances" | "place"> {
  const patterns = validateYaml(
    readYamlFile(packagePath("content", "crisis-stances.yaml")),
    stancesFileSchema,
  );
  const entries = Object.entries(patterns).map(([stance, sources]) => [
    stance,
    new RegExp(sources.join("|")),
  ]);
  const { place, ...stances } = Object.fromEntries(entries) as Content["stances"] & { place: RegExp };
  return { place, stances };
}

function addFlows(
  content: Content,
  definitions: Loaded<FlowDefinition>[],
  actions: Map<string, Action>,
): void {
  const compiled = [...byId(definitions).values()].map(({ data, report }) => ({
    flow: compileFlow(data, { ...content, actions }, report),
    slots: Object.keys(slotsOf(data, content.choices)),
    report,
  }));

  for (const { flow } of compiled) content.flows.set(flow.id, flow);
  for (const checking of compiled) checkFlow({ ...checking, content, actions });
}

/** Loads and checks all content. Throws every fault, each with its file and line. */
export function loadContent(options: ContentOptions, actions: Map<string, Action>): Content {
  const problems: Problem[] = [];
  const read = partReader([packagePath("content"), ...options.content], problems);

  const scales = [...byId(read("scales", scaleFileSchema)).values()];
  const wording = read("wording", wordingFileSchema).flatMap(({ data }) => Object.entries(data));
  const flows = read("flows", flowFileSchema);

  const content: Content = {
    flows: new Map(),
    scales: new Map(scales.map(({ data }) => [data.id, data])),
    exercises: new Map(read("exercises", exerciseFileSchema).map(({ data }) => [data.id, data])),
    choices: new Map(read("choices", choiceSetsFileSchema).flatMap(({ data }) => Object.entries(data))),
    wording: new Map(wording.map(([key, phrase]) => [key, variantsOf(phrase)])),
    ...loadCrisisPatterns(),
    region: loadRegion(options.region, yamlFilesIn(options.content, "hotlines")),
  };

  for (const { data, report } of scales) checkScale(data, report);
  addFlows(
    content,
    [...scales.map(({ data, report }) => ({ data: flowOfScale(data), report })), ...flows],
    actions,
  );

  if (problems.length > 0) throw new ProblemsError(problems);
  return content;
}
