/** Cuts a long message into overlapping stretches that the encoder can read at once. */

export interface Stretch {
  start: number;
  end: number;
}

/** Cuts fall between sentences where they can: "my friend had | an attempt" would be read as the writer's own. */
export function stretchesOf(tokens: number[], size: number, stops: ReadonlySet<number>): Stretch[] {
  const stretches: Stretch[] = [];

  for (let start = 0; ; ) {
    if (tokens.length - start <= size) return [...stretches, { start, end: tokens.length }];

    const least = start + Math.floor(size / 2);
    const cutBefore = (limit: number): number | undefined => {
      const at = tokens.slice(least, limit).findLastIndex((token) => stops.has(token));
      return at < 0 ? undefined : least + at + 1;
    };

    const end = cutBefore(start + size) ?? start + size;
    stretches.push({ start, end });
    // A sentence is read twice if there is room, so that what spans two is seen whole.
    start = cutBefore(end - 1) ?? (stops.has(tokens[end - 1] ?? -1) ? end : end - Math.floor(size / 4));
  }
}
