// Which capitals of a teacher's words are meant. "February" has one, but "1. Rain" got its from a word processor.

import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import type { WordSource } from "./word-source.js";

/** The words as they will print, each once. */
export async function ownSpellings(source: WordSource, typed: readonly string[]): Promise<string[]> {
  const { marked } = await source.schoolWords();
  const names = new Map([...marked.keys()].map((spelling) => [fold(spelling), spelling]));
  const tilesOf = (word: string): string => source.language.letters.fold(withoutMarks(word));
  const nameOf = (word: string): string | undefined => {
    const name = names.get(fold(word).replace(/\.$/, ""));
    return name && word.endsWith(".") ? `${name}.` : name;
  };
  const doubted = typed.filter((word) => word !== fold(word) || nameOf(word));
  const everyday = await source.shown(
    doubted.map((word) => lengthOf(tilesOf(word))),
    "common",
  );
  const isEveryday = (word: string): boolean => everyday.has(source.language.letters.fold(word));
  const usual = new Map(await source.spellings(doubted.map(tilesOf)));
  const plain = typed.filter((word) => !nameOf(word));
  const capitalIsHabit = 2 * plain.filter((word) => word !== fold(word)).length > plain.length;
  const shouted = typed.every((word) => word === word.toUpperCase());

  function spellingOf(word: string, at: number): string {
    const [small, name] = [fold(word), nameOf(word)];
    if (name) return isEveryday(word) && (word === small || capitalIsHabit) ? small : name;
    if (word === small || !(capitalIsHabit || at === 0)) return word;
    // A German noun has its capital from the built-in spellings.
    const builtIn = usual.get(tilesOf(word));
    if (isEveryday(word)) return builtIn && fold(builtIn) === small ? builtIn : small;
    return shouted ? small : word;
  }
  return [...new Set(typed.map(spellingOf))];
}
