// Where a language's tiles have no accents or capitals, a word's true spelling stands beside them.

import { fold } from "../core/words/word.js";

/** Pairs rather than an object, since "constructor" is a word. */
export type Spellings = readonly (readonly [word: string, spelling: string])[];

export type ToLetters = (text: string) => string;

export function spellingOf(spellings: Spellings | undefined, word: string): string | undefined {
  return spellings?.find(([spelt]) => spelt === word)?.[1];
}

/** "leon (león)". A spelling that differs only by a capital says it all. */
export function withSpelling(spellings: Spellings | undefined, word: string): string {
  const spelling = spellingOf(spellings, word) ?? word;
  return fold(spelling) === fold(word) ? spelling : `${word} (${spelling})`;
}

/** Of data that may be anything. */
export function readSpellings(value: unknown): Spellings | undefined {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every((text) => typeof text === "string");
  return Array.isArray(value) ? value.filter(isPair) : undefined;
}

/** A ladder as its maker typed it, in a language's letters. What they typed is its true spelling. */
export function inLetters<
  Puzzle extends { ladder: string[]; clues: ReadonlyMap<string, string>; spellings?: Spellings },
>(puzzle: Puzzle, toLetters: ToLetters): Puzzle {
  const spellings = puzzle.ladder.flatMap((typed): Spellings => {
    const word = toLetters(typed);
    // A ladder in capitals says nothing about which words have one.
    const spelling = typed === typed.toUpperCase() ? fold(typed) : typed;
    const known = spelling === word ? spellingOf(puzzle.spellings, word) : spelling;
    return known ? [[word, known]] : [];
  });
  const clues = new Map([...puzzle.clues].map(([word, clue]) => [toLetters(word), clue]));
  return { ...puzzle, ladder: puzzle.ladder.map(toLetters), clues, spellings };
}
