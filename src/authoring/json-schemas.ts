import { z } from "zod";
import { configSchema } from "../config/config.js";
import { BUILT_IN_ACTIONS } from "../flows/actions/index.js";
import { exerciseFileSchema } from "../flows/definitions/exercise.js";
import { flowFileSchema } from "../flows/definitions/flow.js";
import { choiceSetsFileSchema } from "../flows/definitions/parts.js";
import { scaleFileSchema } from "../flows/definitions/scale.js";
import { wordingFileSchema } from "../flows/definitions/wording.js";
import { hotlinesFileSchema } from "../flows/hotlines.js";
import { ruleFileSchema } from "../understanding/risk/rule-file.js";
import { conversationFileSchema } from "./conversation-file.js";

const FILE_KINDS = {
  config: configSchema,
  flow: flowFileSchema,
  scale: scaleFileSchema,
  exercise: exerciseFileSchema,
  wording: wordingFileSchema,
  choices: choiceSetsFileSchema,
  hotlines: hotlinesFileSchema,
  risk: ruleFileSchema,
  test: conversationFileSchema,
};

function forEditors({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  // An address may be written as ${NAME}, and a test's start has no offset. Neither fits its format.
  if (jsonSchema.format === "uri" || jsonSchema.format === "date-time") delete jsonSchema.format;

  // A program can add actions, so the built-in ones are offered and not required.
  const action = jsonSchema.properties?.do;
  if (typeof action === "object")
    action.examples = Object.keys(BUILT_IN_ACTIONS).filter((name) => !name.startsWith("scale_"));
}

/** A JSON Schema for each kind of file that an operator writes, from the schema that reads it. */
export function jsonSchemas(): Record<string, z.core.JSONSchema.BaseSchema> {
  return Object.fromEntries(
    Object.entries(FILE_KINDS).map(([kind, schema]) => [
      kind,
      z.toJSONSchema(schema, { io: "input", target: "draft-7", override: forEditors }),
    ]),
  );
}
