// Which capitals of a teacher's words are meant. "February" has one, but "1. Rain" got its from a word processor.

import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import type { WordSource } from "./word-source.js";

/** The words as they will print, each once. */
export async function ownSpellings(source: WordSource, typed: readonly string[]): Promise<string[]> {
  if (typed.length === 0) return [];
  const { letters, capitalNouns } = source.language;
  const { marked } = await source.schoolWords();
  const names = new Map([...marked.keys()].map((spelling) => [fold(spelling), spelling]));
  const nameOf = (word: string): string | undefined => {
    const name = names.get(fold(word).replace(/\.$/, ""));
    return name && word.endsWith(".") ? `${name}.` : name;
  };
  const doubted = typed.filter((word) => word !== fold(word) || nameOf(word));
  const lengths = doubted.map((word) => lengthOf(letters.fold(withoutMarks(word))));
  const everyday = await source.shown(lengths, "common");
  const isEveryday = (word: string): boolean => everyday.has(letters.fold(word));
  const plain = typed.filter((word) => !nameOf(word));
  const capitalIsHabit = 2 * plain.filter((word) => word !== fold(word)).length > plain.length;

  function spellingOf(word: string): string {
    const [small, name] = [fold(word), nameOf(word)];
    // "may" and "May" are both words.
    if (name) return isEveryday(word) && (word === small || capitalIsHabit) ? small : name;
    if (word === word.toUpperCase() && (capitalIsHabit || isEveryday(word))) return small;
    return isEveryday(word) && !capitalNouns ? small : word;
  }
  return [...new Set(typed.map(spellingOf))];
}
