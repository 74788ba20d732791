import type { Lexicon } from "../reading/lexicon.js";
import { compilePatterns, type Patterns } from "../reading/patterns.js";
import { compileTable } from "../reading/phrases.js";
import type { Meaning } from "../vocabulary.js";

export interface AnswerPatterns extends Patterns {
  meanings: Record<Meaning, RegExp>;
  words: Record<keyof Lexicon["answer_words"], RegExp>;
}

export function compileAnswerPatterns(lexicon: Lexicon): AnswerPatterns {
  return {
    ...compilePatterns(lexicon),
    meanings: compileTable(lexicon.meanings, lexicon.lists),
    words: compileTable(lexicon.answer_words, lexicon.lists),
  };
}
