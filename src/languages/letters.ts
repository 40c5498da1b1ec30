// The letters of a language's word games, which often ignore accents.

import { fold } from "../core/words/word.js";

export interface Letters {
  /** As rows of a keyboard. */
  keys: readonly string[];
  /** What someone typed, in those letters. */
  fold(text: string): string;
}

/** A Latin letter without a key of its own loses its accent, or is spelt out. */
export function lettersWith(keys: readonly string[], spelledOut: Record<string, string> = {}): Letters {
  const own = keys.join("");
  const plain = (letter: string): string =>
    own.includes(letter) ? letter : (spelledOut[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, ""));
  return { keys, fold: (text) => fold(text).replace(/(?![a-z])\p{sc=Latin}/gu, plain) };
}
