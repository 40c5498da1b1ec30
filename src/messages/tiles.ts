// A ladder as rows of letter tiles, which is how both the terminal and the page draw one.

import { type Move, stepBetween } from "../core/words/moves.js";
import { lengthOf, lettersOf, writtenLetters } from "../core/words/word.js";

export interface Tile {
  letter: string;
  marked: boolean;
}

/** A word with the letters marked that the move from `previous` put there. A removal marks none. */
export function movedTiles(previous: string | undefined, word: string, moves: readonly Move[]): Tile[] {
  const shorter = previous === undefined || lengthOf(word) < lengthOf(previous);
  const moved = shorter ? [] : (stepBetween(previous, word, moves)?.positions ?? []);
  return writtenLetters(word).map((letter, i) => ({ letter, marked: moved.includes(i) }));
}

/** The letter that the move from `previous` took out, if it took one. */
export function removedLetter(previous: string | undefined, word: string): string | undefined {
  const [before, after] = [lettersOf(previous ?? word), lettersOf(word)];
  return before.length > after.length
    ? writtenLetters(previous!).find((_, i) => before[i] !== after[i])
    : undefined;
}

/** A word with the letters marked that already stand where the target has them. */
export function matchingTiles(word: string, target: string): Tile[] {
  const [held, wanted] = [lettersOf(word), lettersOf(target)];
  return writtenLetters(word).map((letter, i) => ({ letter, marked: held[i] === wanted[i] }));
}
