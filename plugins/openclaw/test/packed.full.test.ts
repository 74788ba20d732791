/** The built plugin, packed and unpacked far from the checkout, under the Node that runs the tests. */

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ANXIOUS, CRISIS, PATIENT, scratchFolder } from "./fake-host.js";

const ONE_TURN = `
  const { default: plugin } = await import("./package/dist/index.js");
  const hooks = {};
  const ignore = () => {};
  plugin.register({
    logger: { warn: console.log },
    on: (name, hook) => (hooks[name] = hook),
    registerCommand: ignore, registerTool: ignore, registerService: ignore,
  });
  console.log((await hooks.before_prompt_build({ prompt: process.argv[2] }, {})).appendSystemContext);`;

/** As the host does when a setting changes: each copy runs from a folder of its own, which is then deleted. */
const RELOADS = `
  const { rmSync } = await import("node:fs");
  for (const [copy, region] of [["gone", "CN"], ["first", "CN"], ["second", "US"]]) {
    const { default: plugin } = await import("./" + copy + "/dist/index.js");
    const hooks = {};
    const ignore = () => {};
    plugin.register({
      pluginConfig: { region },
      on: (name, hook) => (hooks[name] = hook),
      registerCommand: ignore, registerTool: ignore, registerService: ignore,
    });
    if (copy === "gone") rmSync(copy, { recursive: true });
    const built = await hooks.before_prompt_build({ prompt: process.argv[2] }, { sessionKey: copy });
    console.log(copy, built.appendSystemContext);
    rmSync(copy, { recursive: true, force: true });
  }`;

/** It returns only if the plugin lets the process end. */
function runIn(cwd: string, script: string, text: string): string {
  writeFileSync(join(cwd, "host.mjs"), script);
  const env = { OPENCLAW_STATE_DIR: scratchFolder(), ...PATIENT };
  return execFileSync(process.execPath, ["host.mjs", text], { cwd, encoding: "utf8", env });
}

test("after a reload it still reads, screens and gives the lines, though earlier copies' folders are gone", () => {
  const cwd = scratchFolder();
  for (const copy of ["gone", "first", "second"]) {
    for (const part of ["dist", "package.json"]) {
      cpSync(fileURLToPath(new URL(`../${part}`, import.meta.url)), join(cwd, copy, part), {
        recursive: true,
      });
    }
  }

  const output = runIn(cwd, RELOADS, `${ANXIOUS}. ${CRISIS}`);
  expect(output).toMatch(/first .*12356.*second .*User: (?!neutral).*988/s);
});

test("it has no dependencies, carries all that it reads, and says so when that is gone", () => {
  const cwd = scratchFolder();
  const source = fileURLToPath(new URL("..", import.meta.url));
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { cwd, encoding: "utf8" });
  run("tar", "-xzf", run("npm", "pack", "--silent", source).trim());

  const turn = (text: string) => runIn(cwd, ONE_TURN, text);

  expect(JSON.parse(readFileSync(join(cwd, "package/package.json"), "utf8")).dependencies).toBeUndefined();
  expect(existsSync(join(cwd, "package/dist/models/reader/CARD.md"))).toBe(true);
  expect(turn("我好焦虑")).toContain("User: anxious");

  rmSync(join(cwd, "package/dist/models/reader/zh.onnx.gz"));
  expect(turn(CRISIS)).toMatch(/MODEL IS NOT WORKING.*zh\.onnx.*\[Safety\].*12356/s);

  rmSync(join(cwd, "package/dist/content"), { recursive: true });
  expect(turn("我好焦虑")).toMatch(/Install the plugin again.*User: neutral\/low/s);
});
