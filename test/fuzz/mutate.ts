import fc from "fast-check";

/** Seeded and short in `npm test`. FUZZ_SEED and FUZZ_SCALE make a longer search. */
export function runs(count: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: count * Number(process.env.FUZZ_SCALE ?? 1) };
}

/** A sound sample with a few stretches cut out, replaced or repeated, which reaches deeper than noise does. */
function damaged<Unit>(sample: Unit[], filling: fc.Arbitrary<Unit[]>): fc.Arbitrary<Unit[]> {
  const edit = fc.record({
    at: fc.noBias(fc.nat(sample.length)),
    cut: fc.oneof(fc.nat(4), fc.nat(40), fc.constant(null)),
    put: filling,
    repeats: fc.boolean(),
  });

  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((units, { at, cut, put, repeats }) => {
      const length = cut ?? put.length;
      const again = repeats && cut !== null ? units.slice(at, at + length * 2) : [];
      return units.toSpliced(at, length, ...put, ...again);
    }, sample),
  );
}

const AWKWARD = [
  "",
  "\0",
  "\ud800",
  "\u200b",
  "😀",
  "\n",
  "\r\n",
  " ",
  "-1",
  "0",
  "1e999",
  "99999999999999999999",
  "__proto__",
  "constructor",
];

export function damagedText(samples: string[], pieces: string[]): fc.Arbitrary<string> {
  const filling = fc.constantFrom(...AWKWARD, ...pieces).map((piece) => [...piece]);
  return fc.oneof(...samples.map((sample) => damaged([...sample], filling))).map((units) => units.join(""));
}

export function damagedBytes(sample: Uint8Array): fc.Arbitrary<Uint8Array> {
  const byte = fc.oneof(fc.constantFrom(0, 1, 3, 0x7f, 0x80, 0xff), fc.nat(255));
  return damaged([...sample], fc.array(byte, { maxLength: 4 })).map((bytes) => Uint8Array.from(bytes));
}

/** Cuts a text or bytes as a network would. */
export function inChunks<Whole extends string | Uint8Array>(whole: Whole, size: number): Whole[] {
  const count = Math.ceil(whole.length / size);
  return Array.from({ length: count }, (_, index) => whole.slice(index * size, (index + 1) * size) as Whole);
}
