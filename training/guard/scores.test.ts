import { expect, test } from "vitest";
import { scoreUnseen } from "./scores.js";

// Each bound is a little short of the figure in docs/language-model.md, which also gives the aims.
test("the guard keeps its measure on replies that nothing was trained on", async () => {
  expect((await scoreUnseen("plain")).withEncoder).toBeGreaterThanOrEqual(37);
  expect((await scoreUnseen("indirect")).withEncoder).toBeGreaterThanOrEqual(83);
  expect((await scoreUnseen("good")).withEncoder).toBeLessThanOrEqual(14);
});
