// The grades by which a book is divided.

import { hasPar, plainMoves } from "../core/words/leaps.js";
import { fold, lettersOf } from "../core/words/word.js";
import { DIFFICULTIES, type Difficulty, difficultyOf } from "../puzzle/difficulty.js";
import type { Sheet, SheetPuzzle } from "./sheet.js";

/** A ladder that was typed or edited has one too, if none is shorter. */
export function gradeOf({ difficulty, ladder, moves, par }: SheetPuzzle): Difficulty | undefined {
  if (difficulty || par === undefined || !hasPar(moves)) return difficulty;
  return difficultyOf(lettersOf(fold(ladder[0]!)), lettersOf(fold(ladder.at(-1)!)), par, plainMoves(moves));
}

/** A book goes from easy to hard, and ends with the ladders that have no grade. A worksheet keeps its order. */
export function inBookOrder(sheet: Sheet): Sheet {
  if (!sheet.book) return sheet;
  const puzzles = [...DIFFICULTIES, undefined].flatMap((grade) =>
    sheet.puzzles.filter((puzzle) => gradeOf(puzzle) === grade),
  );
  return { ...sheet, puzzles };
}
