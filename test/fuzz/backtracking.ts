const TOKEN =
  /\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?:<[=!]|<\w+>|.)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;

function boundsOf(token: string): [least: number, most: number] | null {
  if (/^[*+]/.test(token)) return [0, Number.POSITIVE_INFINITY];
  if (token.startsWith("?")) return [0, 1];

  const [, least, comma, most] = /^\{(\d+)(,?)(\d*)\}/.exec(token) ?? [];
  if (least === undefined) return null;
  return [Number(least), comma ? Number(most || Number.POSITIVE_INFINITY) : Number(least)];
}

function repeated(ways: number, [least, most]: [number, number]): number {
  // An optional word is there or is not, and the text decides which.
  if (most <= 1) return ways;
  if (!Number.isFinite(most)) return most;
  return (most - least + 1) * ways ** most;
}

function waysThrough(tokens: Iterator<RegExpMatchArray>): number {
  const alternatives: number[][] = [[]];

  for (let next = tokens.next(); !next.done && next.value[0] !== ")"; next = tokens.next()) {
    const [token] = next.value;
    const parts = alternatives.at(-1) ?? [];
    const bounds = boundsOf(token);

    if (token === "|") alternatives.push([]);
    else if (bounds) parts.push(repeated(parts.pop() ?? 1, bounds));
    else parts.push(token.startsWith("(") ? waysThrough(tokens) : 1);
  }
  return Math.max(...alternatives.map((parts) => parts.reduce((product, ways) => product * ways, 1)));
}

/**
 * In how many ways a pattern's repeats can divide a text from one starting place. While it is finite, the
 * time to search a message is linear in its length.
 */
export function waysToBacktrack(source: string): number {
  return waysThrough(source.matchAll(TOKEN));
}
