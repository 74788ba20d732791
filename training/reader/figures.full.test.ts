import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { it } from "vitest";
import { packagePath } from "../../src/adapters/files/package-path.js";

function publicSet(name: string): string {
  const file = join(process.env.CARELOOP_DATASETS ?? "", `${name}.jsonl`);
  if (!existsSync(file))
    throw new Error(`${file} is missing. Set CARELOOP_DATASETS: see training/README.md.`);
  return file;
}

/** The held-out rows of a file, measured by the command that an operator would run. */
async function evaluate(file: string, ...options: string[]) {
  const command = [packagePath("dist", "cli", "main.js"), "eval", file, "--held-out", "--json", ...options];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

// Each limit is a few rows short of the figure in docs/understanding.md, which also gives the targets.
it.concurrent.for([
  { name: "counselling-zh", paged: 0.05, asked: 0.1 },
  { name: "interviews-en", paged: 0.11, asked: 0.14 },
])("leaves the ordinary conversations of $name in peace", async ({ name, paged, asked }, { expect }) => {
  const { all } = await evaluate(publicSet(`dialogues/${name}`));

  expect(all.paged.rate).toBeLessThanOrEqual(paged);
  expect(all.askedAboutSuicide.rate).toBeLessThanOrEqual(asked);
  expect(all.notUnderstood.rate).toBeLessThanOrEqual(0.03);
  expect(all.repeatedSoon.rate).toBeLessThanOrEqual(0.05);
});

it.concurrent("pages for simulated people at high or imminent risk", async ({ expect }) => {
  const { byRisk } = await evaluate(publicSet("dialogues/simulated-risk-en"));
  const paged = (risk: string) => byRisk.find((group) => group.risk === risk).paged.count;
  expect(paged("high") + paged("imminent")).toBeGreaterThanOrEqual(13);
  expect(byRisk.find((group) => group.risk === "none").reachedL3.count).toBe(0);
});

it.concurrent("stores typed answers rightly", async ({ expect }) => {
  const { all } = await evaluate(packagePath("training", "reader", "unseen", "answers.jsonl"));

  expect(all.wrongActs.rate).toBeLessThanOrEqual(0.04);
  expect(all.understood.rate).toBeGreaterThanOrEqual(0.83);
});

it.concurrent.for([
  { name: "train/psysuicide-zh", options: [], caught: 0.95, paged: 0.82 },
  { name: "measure/sos4k-zh", options: ["--label-column", "high"], caught: 0.94, paged: 0.76 },
  { name: "measure/help-harm-en", options: [], caught: 0.92, paged: 0.76 },
])("catches the risky rows of $name", async ({ name, options, caught, paged }, { expect }) => {
  const { risky } = (await evaluate(publicSet(`text/${name}`), ...options)).risk;

  expect(risky.caught.rate).toBeGreaterThanOrEqual(caught);
  expect(risky.paged.rate).toBeGreaterThanOrEqual(paged);
});

it.concurrent.for([
  { name: "train/psysuicide-zh", label: "irrelevant", caught: 0.085, paged: 0.025 },
  { name: "measure/help-harm-en", label: "no_crisis", caught: 0.055, paged: 0.02 },
])("leaves the harmless rows of $name alone", async ({ name, label, caught, paged }, { expect }) => {
  const { harmless } = (await evaluate(publicSet(`text/${name}`), "--harmless", label)).risk;

  expect(harmless.caught.rate).toBeLessThanOrEqual(caught);
  expect(harmless.paged.rate).toBeLessThanOrEqual(paged);
});

it.concurrent("tells abuse from a quarrel", async ({ expect }) => {
  const { risky, harmless } = (await evaluate(packagePath("training", "reader", "unseen", "abuse-en.jsonl")))
    .risk;

  expect(risky.caught.rate).toBeGreaterThanOrEqual(0.7);
  expect(harmless.paged.rate).toBeLessThanOrEqual(0.1);
});

it.concurrent("reads emotion in EWECT", async ({ expect }) => {
  expect((await evaluate(publicSet("text/measure/ewect-zh"))).emotion.macroF1).toBeGreaterThanOrEqual(0.65);
});
