import { matchesOf } from "../../common/matches.js";

/** Compiles the phrase notation of content/lexicons, which docs/understanding.md describes. */

/** One phrase a line, in each language. */
export interface PhraseList {
  zh?: string;
  en?: string;
}

export type WordLists = Record<string, PhraseList>;

export interface Span {
  start: number;
  end: number;
}

type Language = keyof PhraseList;

const CHINESE_GAP = "[^,.;!?。\\n]{0,6}?";
const ENGLISH_GAP = " (?:[a-z0-9'-]{1,20} ){0,3}?";
const MAX_LIST_DEPTH = 4;

export function linesOf(block: string | undefined): string[] {
  return (block ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

function expand(phrase: string, language: Language, lists: WordLists, depth: number): string {
  if (depth > MAX_LIST_DEPTH) throw new Error("its word lists refer to each other in a circle");
  if (/(?<!\\)[*+]|,\}/.test(phrase)) throw new Error("it repeats without a limit; write ~ or {0,3}");

  return phrase
    .replace(/(?<!\\)\((?!\?)/g, "(?:")
    .replaceAll(" ~ ", ENGLISH_GAP)
    .replaceAll("~", CHINESE_GAP)
    .replace(/<([a-z_]+)>/g, (_whole, name: string) => {
      const lines = linesOf(lists[name]?.[language]);
      if (lines.length === 0) throw new Error(`there is no word list <${name}> in ${language}`);
      return `(?:${lines.map((line) => expand(line, language, lists, depth + 1)).join("|")})`;
    });
}

/** What is wrong with one phrase, or null. */
export function faultOf(phrase: string, language: Language, lists: WordLists): string | null {
  try {
    RegExp(expand(phrase, language, lists, 0));
    return /^\||\|$|\|\|/.test(phrase) ? "it has an empty alternative" : null;
  } catch (error) {
    return error instanceof SyntaxError ? "its brackets do not match" : (error as Error).message;
  }
}

/** One pattern for a whole list. English phrases match whole words only. */
export function compilePhrases(list: PhraseList, lists: WordLists): RegExp {
  const sourceOf = (language: Language): string =>
    linesOf(list[language])
      .map((line) => expand(line, language, lists, 0))
      .join("|");

  const english = sourceOf("en");
  const parts = [sourceOf("zh"), english && `(?=[a-z0-9])(?<![a-z0-9'])(?:${english})(?![a-z])`];
  return new RegExp(parts.filter(Boolean).join("|") || "(?!)", "gm");
}

export function compileTable<Key extends string>(
  table: Record<Key, PhraseList>,
  lists: WordLists,
): Record<Key, RegExp> {
  const entries = Object.entries<PhraseList>(table).map(([key, list]) => [key, compilePhrases(list, lists)]);
  return Object.fromEntries(entries);
}

export function has(text: string, phrases: RegExp): boolean {
  return text.search(phrases) >= 0;
}

export function spansOf(text: string, phrases: RegExp): Span[] {
  return matchesOf(text, phrases).map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** The first key, in the table's order, whose phrases occur. */
export function firstKeyIn<Key extends string>(text: string, table: Record<Key, RegExp>): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => has(text, table[key]));
}
