import { expect, test } from "vitest";
import { scoreUnseen } from "./scores.js";

// Each bound is a little short of the figure in docs/language-model.md.
test("the guard keeps its measure on replies that nothing was trained or tuned on", () => {
  expect(scoreUnseen("plain").withClassifier).toBeGreaterThanOrEqual(39);
  expect(scoreUnseen("indirect").withClassifier).toBeGreaterThanOrEqual(80);
  expect(scoreUnseen("good").withClassifier).toBeLessThanOrEqual(23);
});
