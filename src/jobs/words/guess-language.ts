// Whether a user's words are in a built-in language. Its clues would mislead if not: French "pain" does not hurt.

import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import { fold } from "../../core/words/word.js";

/** Whether a user's list seems to be in the language of the clues. It is told wherever a clue was wanted. */
export interface LanguageGuess {
  language: string;
  matches: boolean;
}

/**
 * Built-in English knows three quarters or more of other people's English lists. Of Debian's French and
 * Spanish words it knows a twentieth, and under half of those with three letters.
 */
const LEAST_KNOWN = 2 / 3;
const SAMPLE_SIZE = 200;
/** Each length in a sample is a download, and a sort of that part of the list. */
const LENGTHS_SAMPLED = 8;

/** `known` is every word of the language, in the lengths of these words. */
export function looksLike(known: Lexicon, words: readonly string[]): boolean {
  return words.filter((word) => known.has(word)).length >= LEAST_KNOWN * words.length;
}

/** Words from all over the alphabet, in the list's shorter lengths. */
export function sampleOf(list: Lexicon): string[] {
  const store = storeOf(list);
  const words = store
    .lengths()
    .slice(0, LENGTHS_SAMPLED)
    .flatMap((length) => store.ofLength(length).words);
  const stride = Math.ceil(words.length / SAMPLE_SIZE);
  return words.filter((_, index) => index % stride === 0);
}

/** Jim, dim, Tim is English, though no list has the names. */
export function withoutNames(ladder: readonly string[]): string[] {
  const others = ladder.filter((word) => !/^\p{Lu}\p{Ll}/u.test(word));
  return (others.length > 0 ? others : ladder).map(fold);
}
