/** The built plugin, packed and unpacked far from the checkout, under the Node that runs the tests. */

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { CRISIS, scratchFolder } from "./fake-host.js";

const ONE_TURN = `
  const { default: plugin } = await import("./package/dist/index.js");
  const hooks = {};
  const ignore = () => {};
  plugin.register({
    logger: { warn: console.log },
    on: (name, hook) => (hooks[name] = hook),
    registerCommand: ignore, registerTool: ignore, registerService: ignore,
  });
  console.log((await hooks.before_prompt_build({ prompt: process.argv[1] }, {})).appendSystemContext);`;

test("it has no dependencies, carries all that it reads, and says so when that is gone", () => {
  const cwd = scratchFolder();
  const source = fileURLToPath(new URL("..", import.meta.url));
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { cwd, encoding: "utf8" });
  run("tar", "-xzf", run("npm", "pack", "--silent", source).trim());

  const turn = (text: string) =>
    execFileSync(process.execPath, ["--input-type=module", "-e", ONE_TURN, text], {
      cwd,
      encoding: "utf8",
      env: { OPENCLAW_STATE_DIR: scratchFolder() },
    });

  expect(JSON.parse(readFileSync(join(cwd, "package/package.json"), "utf8")).dependencies).toBeUndefined();
  expect(turn("我好焦虑")).toContain("User: anxious");
  expect(turn(CRISIS)).toMatch(/\[Safety\].*12356/s);

  rmSync(join(cwd, "package/dist/models"), { recursive: true });
  expect(turn("我好焦虑")).toMatch(/Install the plugin again.*User: neutral\/low/s);
});
