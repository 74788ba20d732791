import { createHash } from "node:crypto";

export interface Random {
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
}

/** Each named stream is fixed by the seed, however the streams interleave. */
export function createRandom(seed: string, stream: string): Random {
  let drawn = 0;
  const next = (): number =>
    createHash("sha256").update(`${seed} ${stream} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1));

  return {
    between,
    chance: (probability) => next() < probability,
    pick: (items) => items[between(0, items.length - 1)] ?? items[0],
  };
}
