import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { Command } from "commander";
import { readConversationTests } from "../../authoring/play.js";
import { CareloopError } from "../../common/errors.js";
import { loadConfig } from "../../config/load-config.js";
import { loadMind } from "../../conversation/mind.js";
import { yamlFilesIn } from "../../resources/content-folders.js";

function filesOf(path: string): string[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? yamlFilesIn([dirname(resolve(path))], basename(resolve(path))) : [path];
}

function runTests(paths: string[], options: { config?: string }): void {
  const mind = loadMind(loadConfig(options.config));
  const tests = paths.flatMap(filesOf).flatMap(readConversationTests);
  if (tests.length === 0)
    throw new CareloopError("no_tests", `There are no conversation tests in ${paths.join(", ")}.`);

  let failed = 0;
  for (const { name, play } of tests) {
    const difference = play(mind);
    console.log(difference === null ? `✓ ${name}` : `✗ ${name}\n\n${difference.replace(/^/gm, "  ")}\n`);
    if (difference !== null) failed += 1;
  }

  console.log(`\n${tests.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}

export const command = new Command("test")
  .description("play conversations that are written as YAML, on a simulated clock")
  .argument("[paths...]", "files or folders", ["tests"])
  .option("--config <file>", "a YAML configuration")
  .action(runTests);
