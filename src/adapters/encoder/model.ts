import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import type { Scores, Token } from "../../core/understanding/judgement.js";
import { LANGUAGES, type Language } from "./serve.js";

/** What lies beside the weights: the heads' labels, and each language's tokeniser and thresholds. */

const descriptionSchema = z.object({
  version: z.coerce.string(),
  heads: z.record(z.string(), z.array(z.string())),
  languages: z.record(
    z.enum(LANGUAGES),
    z.object({
      maxTokens: z.number(),
      maxQuestionTokens: z.number(),
      cls: z.number(),
      sep: z.number(),
      kindTokens: z.record(z.string(), z.number()),
      thresholds: z.object({
        ask: z.number(),
        askLong: z.number().optional(),
        page: z.number(),
        guard: z.number(),
      }),
    }),
  ),
});

export interface Model extends z.output<typeof descriptionSchema> {
  tokenise(language: Language, text: string): number[];
}

export function readModel(folder: string): Model {
  const json = (name: string): object => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const tokenisers = new Map(
    LANGUAGES.map((language) => [language, new Tokenizer(json(`${language}.tokenizer.json`), {})]),
  );

  return {
    ...descriptionSchema.parse(json("reader.json")),
    tokenise: (language, text) =>
      tokenisers.get(language)?.encode(text, { add_special_tokens: false }).ids ?? [],
  };
}

/** Each head's probabilities. The logits come with their temperature applied. */
export function headsOf({ heads }: Model, logits: Float32Array): Record<string, Scores> {
  const found: Record<string, Scores> = {};
  let start = 0;

  for (const [head, labels] of Object.entries(heads)) {
    const own = Array.from(logits.subarray(start, start + labels.length));
    start += labels.length;

    const highest = Math.max(...own);
    const powers = own.map((logit) => Math.exp(logit - highest));
    const sum = powers.reduce((all, power) => all + power, 0);

    const scores: Scores = {};
    for (const [at, label] of labels.entries()) scores[label] = (powers[at] ?? 0) / sum;
    found[head] = scores;
  }
  return found;
}

/** The rows of a message's tokens, without those of [CLS] and [SEP]. training/reader/graph.py lays them out. */
export function tokensOf(ids: number[], rows: Float32Array): Token[] {
  const width = rows.length / (ids.length + 2);

  return ids.map((id, at) => {
    const row = rows.subarray((at + 1) * width, (at + 2) * width);
    const [rarity = 0, elsewhere = 0, asks = 0] = row;
    return { id, rarity, elsewhere: 1 / (1 + Math.exp(-elsewhere)), asks, state: row.subarray(3) };
  });
}
