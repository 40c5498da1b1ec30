// Gives words the clues of their source.

import { lengthOf } from "../../core/words/word.js";
import type { WordSource } from "./word-source.js";

/** The clues of those of the words that have one. */
export async function cluesFor(source: WordSource, words: readonly string[]): Promise<Map<string, string>> {
  const clues = await source.clues(words.map(lengthOf));
  return new Map(words.filter((word) => clues.has(word)).map((word) => [word, clues.get(word)!]));
}
