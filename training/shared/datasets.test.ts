import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { readDataset, readWritten } from "./datasets.js";

const folder = mkdtempSync(join(tmpdir(), "careloop-datasets-"));
mkdirSync(join(folder, "text", "train"), { recursive: true });

afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

test("says what to download when there is no folder of data", () => {
  vi.stubEnv("CARELOOP_DATASETS", "");
  expect(() => readDataset("train/brighter-zh")).toThrow(/CARELOOP_DATASETS is not set\. Download BRIGHTER/);
});

test("reads rows saved on Windows, and names the line of a broken one", () => {
  vi.stubEnv("CARELOOP_DATASETS", folder);
  writeFileSync(join(folder, "text/train/good.jsonl"), '\ufeff{"text":"好","label":1}\r\n\r\n');
  writeFileSync(join(folder, "text/train/bad.jsonl"), '{"text":"好"}\n\nnull\n');

  expect(readDataset("train/good")).toEqual([{ text: "好", label: 1 }]);
  expect(() => readDataset("train/bad")).toThrow("bad.jsonl:3");
});

test("reads written rows without their comments, and names a line with no tab", () => {
  writeFileSync(join(folder, "a.tsv"), "# Model-written.\nsad\t难过\n");
  expect(readWritten(folder)).toEqual([{ label: "sad", text: "难过", file: "a.tsv" }]);

  writeFileSync(join(folder, "b.tsv"), "sad 难过\n");
  expect(() => readWritten(folder)).toThrow("b.tsv:1");
});
