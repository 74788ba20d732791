import { expect, test } from "vitest";
import { scoreEmotion, unseenEwect, unseenRows } from "./scores.js";

// Each floor is a little under the figure in models/emotion/CARD.md.
test("Chinese posts that were never seen keep their score and their calibration", () => {
  const { macroF1, calibrationError } = scoreEmotion(unseenEwect());

  expect(macroF1).toBeGreaterThan(64);
  expect(calibrationError).toBeLessThan(0.14);
});

test("English comments that were never seen keep their score and their calibration", () => {
  const { macroF1, calibrationError } = scoreEmotion(unseenRows("goemotions"));

  expect(macroF1).toBeGreaterThan(64);
  expect(calibrationError).toBeLessThan(0.08);
});
