// Tiles have no marks, and in some languages no accents or capitals, so a word's true spelling stands beside them.

import { fold, plainMarks, withoutMarks } from "../core/words/word.js";
import { isTexts } from "./fields.js";
import type { SheetPuzzle } from "./sheet.js";

/** Pairs rather than an object, since "constructor" is a word. */
export type Spellings = readonly (readonly [word: string, spelling: string])[];

export type ToLetters = (text: string) => string;

export function spellingOf(spellings: Spellings | undefined, word: string): string | undefined {
  return spellings?.find(([spelt]) => spelt === word)?.[1];
}

/** A word of a ladder as it is truly written. */
export function spelt({ spellings }: SheetPuzzle, word: string): string {
  return spellingOf(spellings, word) ?? word;
}

/** "leon (león)". A spelling that differs only by capitals and marks says it all. */
export function withSpelling(spellings: Spellings | undefined, word: string): string {
  const spelling = spellingOf(spellings, word) ?? word;
  return fold(withoutMarks(spelling)) === fold(withoutMarks(word)) ? spelling : `${word} (${spelling})`;
}

/** A word's true spelling, if it has one, and its clue. */
export function spellingAndClue(spellings: Spellings | undefined, word: string, clue = ""): string {
  return [spellingOf(spellings, word), clue].filter(Boolean).join(": ");
}

export function readSpellings(data: unknown): Spellings | undefined {
  const isPair = (pair: unknown): boolean => isTexts(pair) && (pair as string[]).length === 2;
  return Array.isArray(data) ? data.filter(isPair) : undefined;
}

/** A ladder as its maker typed it, in tiles. What they typed is its true spelling. English has no `toLetters`. */
export function inLetters(puzzle: SheetPuzzle, toLetters: ToLetters | undefined): SheetPuzzle {
  const tilesOf = (typed: string): string => withoutMarks(toLetters?.(typed) ?? typed) || typed;
  const spellings = puzzle.ladder.flatMap((typed): Spellings => {
    const word = tilesOf(typed);
    // A ladder in capitals says nothing about which words have one.
    const spelling = plainMarks(toLetters && typed === typed.toUpperCase() ? fold(typed) : typed);
    const known = spelling === word ? spellingOf(puzzle.spellings, word) : spelling;
    return known ? [[word, known]] : [];
  });
  const clues = puzzle.clues.map((clue) => ({ ...clue, word: tilesOf(clue.word) }));
  return {
    ...puzzle,
    ladder: puzzle.ladder.map(tilesOf),
    clues,
    spellings: toLetters || spellings.length > 0 ? spellings : undefined,
  };
}
