import { LOCALES, type Locale } from "../../core/common/locale.js";
import { compileAnswers } from "../../core/dialogue/compile/compile-answers.js";
import { compileContent } from "../../core/dialogue/compile/compile-content.js";
import type { Content } from "../../core/dialogue/content.js";
import type { Action } from "../../core/dialogue/context.js";
import { answersFileSchema } from "../../core/dialogue/definitions/answer.js";
import { dialogueFileSchema } from "../../core/dialogue/definitions/dialogue.js";
import { exerciseFileSchema } from "../../core/dialogue/definitions/exercise.js";
import { flowFileSchema } from "../../core/dialogue/definitions/flow.js";
import { choiceSetsFileSchema } from "../../core/dialogue/definitions/parts.js";
import { scaleFileSchema } from "../../core/dialogue/definitions/scale.js";
import { situationsFileSchema, wordingFileSchema } from "../../core/dialogue/definitions/wording.js";
import { createContentReader } from "./content-reader.js";
import { chooseRegion, regionsSchema } from "./hotlines.js";
import { withRecordings } from "./recordings.js";
import { ProblemsError } from "./yaml-file.js";

export interface ContentOptions {
  region: string;
  /** An operator's folders. What they hold replaces what has the same id or key, and adds the rest. */
  content: string[];
  /** The languages that it must be written in. All by default. */
  locales?: readonly Locale[];
}

/** Loads and checks all content. Throws every fault, each with its file and line. */
export function loadContent(options: ContentOptions, actions: Map<string, Action>): Content {
  const reader = createContentReader(options.content, options.locales ?? LOCALES);
  const builtIn = createContentReader([], LOCALES);
  const regions = reader.entries("hotlines", regionsSchema);
  const definitions = {
    // An operator's folders are never read for these, so nothing of theirs can weaken the crisis dialogue.
    dialogue: builtIn.files("dialogue", dialogueFileSchema),
    flows: reader.files("flows", flowFileSchema),
    scales: reader.files("scales", scaleFileSchema),
    exercises: reader
      .files("exercises", exerciseFileSchema)
      .map((file) => withRecordings(file, options.content)),
    choices: reader.entries("choices", choiceSetsFileSchema),
    wording: reader.entries("wording", wordingFileSchema),
    situations: builtIn
      .entries("situations", situationsFileSchema)
      .map(({ key, data }) => ({ id: key, ...data })),
  };

  const compiled = compileContent(definitions, actions);
  const answers = compileAnswers(reader.lists("answers", answersFileSchema));
  const problems = [...reader.problems, ...builtIn.problems];
  if (problems.length > 0) throw new ProblemsError(problems);

  const named = new Map(regions.map(({ key, data }) => [key.toUpperCase(), data]));
  const region = chooseRegion(options.region, [...named]);
  return { ...compiled, answers, region, regions: [...named.values()] };
}
