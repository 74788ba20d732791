import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/support/project.js";
import { loadConfig } from "../config/load-config.js";
import { loadMind } from "../conversation/mind.js";
import { BUILT_IN_ACTIONS } from "../flows/actions/index.js";
import { UNDERSTOOD_SLOTS } from "../flows/compile/conditions.js";
import { SHARED_PLACEHOLDERS } from "../flows/wording/variants.js";
import { packagePath } from "../resources/package-path.js";
import { CUES, EMOTIONS, INTENTS, MEANINGS } from "../understanding/vocabulary.js";
import { checkProject } from "./check.js";
import { readConversationTests } from "./play.js";

const reference = readFileSync(packagePath("docs", "flows.md"), "utf8").replaceAll("\r\n", "\n");

test("the examples in docs/flows.md make one project, which has no faults and passes its tests", () => {
  const examples = [...reference.matchAll(/```yaml\n# (\S+)\n([\s\S]*?)```/g)].map(([, name, text]) => [
    name,
    text,
  ]);
  const folder = folderWith({ "careloop.yaml": "content: [content]", ...Object.fromEntries(examples) });
  const configFile = join(folder, "careloop.yaml");
  const tests = join(folder, "tests", "homesick.yaml");

  expect(checkProject({ configFile, tests: [tests] }).problems).toEqual([]);

  const mind = loadMind(loadConfig(configFile));
  expect(readConversationTests(tests).map(({ play }) => play(mind))).toEqual([null, null, null]);
});

test("docs/flows.md names everything that a flow can use", () => {
  const names = [
    ...Object.keys(BUILT_IN_ACTIONS).filter((name) => !name.startsWith("scale_")),
    ...Object.entries(UNDERSTOOD_SLOTS).flatMap(([slot, { values = [] }]) => [slot, ...values]),
    ...SHARED_PLACEHOLDERS.map((name) => `{${name}}`),
    ...[CUES, EMOTIONS, INTENTS, MEANINGS].flat(),
  ];
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
