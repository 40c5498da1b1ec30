// The changes to a sheet that need no word list. Each gives a new sheet.

import { WordLadderError } from "../../core/errors.js";
import type { ChainMove } from "../../core/words/leaps.js";
import { MAX_PUZZLES, newPuzzle, type Sheet, type SheetPuzzle } from "../../worksheet/sheet.js";

/** It takes the place of the ladder with its id, or else goes last under a new one. */
export function withPuzzle(sheet: Sheet, puzzle: SheetPuzzle): Sheet {
  const ids = sheet.puzzles.map(({ id }) => id);
  const puzzles = ids.includes(puzzle.id)
    ? sheet.puzzles.map((other) => (other.id === puzzle.id ? puzzle : other))
    : [...sheet.puzzles, { ...puzzle, id: String(1 + Math.max(0, ...ids.map((id) => Number(id) || 0))) }];
  if (puzzles.length <= MAX_PUZZLES) return { ...sheet, puzzles, seed: undefined };
  throw new WordLadderError("too-large", `A sheet holds at most ${MAX_PUZZLES} puzzles. Start a new sheet.`);
}

export function shifted<T>(items: readonly T[], at: number, by: 1 | -1): T[] {
  return items.map((item, i) => (i === at ? items[at + by]! : i === at + by ? items[at]! : item));
}

/** With no text, the word has the clue that it came with. */
export function withClue(sheet: Sheet, word: string, text: string | undefined): Sheet {
  const others = sheet.edits.filter((clue) => clue.word !== word);
  return { ...sheet, edits: text === undefined ? others : [...others, { word, text, source: "edit" }] };
}

export function withoutWord(sheet: Sheet, word: string): Sheet {
  const words = sheet.words.filter((other) => other !== word);
  const isOther = (other: { word: string }): boolean => other.word !== word;
  return {
    ...sheet,
    words,
    wordClues: sheet.wordClues.filter(isOther),
    unplaced: sheet.unplaced.filter(isOther),
  };
}

/** With other words or moves, and without what was true only of the old ones. It is yet to be completed. */
export function reworded(puzzle: SheetPuzzle, ladder: string[], moves: readonly ChainMove[]): SheetPuzzle {
  const { id, request, clues, spellings, sounds } = puzzle;
  const sameEnds = ladder[0] === puzzle.ladder[0] && ladder.at(-1) === puzzle.ladder.at(-1);
  return newPuzzle(ladder, moves, {
    id,
    request,
    clues,
    spellings,
    sounds,
    hideLast: ladder.at(-1) === puzzle.ladder.at(-1) ? puzzle.hideLast : undefined,
    leapsUnasked: puzzle.leapsUnasked,
    caption: sameEnds ? puzzle.caption : undefined,
  });
}

/** Whether new ladders in the place of its own would undo some of its maker's work. */
export function isWorkedOn({ puzzles, title, seed, edits }: Sheet): boolean {
  return puzzles.length > 0 && (title !== undefined || seed === undefined || edits.length > 0);
}
