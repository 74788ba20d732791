import fc from "fast-check";
import { expect, it } from "vitest";
import { stretchesOf } from "./windows.js";

const STOP = 0;
const SIZE = 16;

it("covers every token, in stretches that fit and move on by half a window at least", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12), { maxLength: 200, size: "max" }), (tokens) => {
      const stretches = stretchesOf(tokens, SIZE, new Set([STOP]));

      expect([stretches[0].start, stretches.at(-1).end]).toEqual([0, tokens.length]);
      for (const [index, { start, end }] of stretches.entries()) {
        expect(end - start).toBeLessThanOrEqual(SIZE);
        if (index === 0) continue;
        expect(start).toBeLessThanOrEqual(stretches[index - 1].end);
        expect(start - stretches[index - 1].start).toBeGreaterThanOrEqual(SIZE / 2);
      }
    }),
    { seed: 1 },
  );
});

it("never cuts a sentence that is shorter than half a window", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: SIZE / 2 - 1 }), { minLength: 1, maxLength: 30 }),
      (lengths) => {
        const tokens = lengths.flatMap((length) => [...Array(length).fill(1), STOP]);

        for (const { start, end } of stretchesOf(tokens, SIZE, new Set([STOP])))
          expect([tokens[start - 1] ?? STOP, tokens[end - 1]]).toEqual([STOP, STOP]);
      },
    ),
    { seed: 1 },
  );
});
