import type { Move } from "../core/words/moves.js";
import type { Difficulty } from "../puzzle/difficulty.js";
import type { Sheet, SheetPuzzle } from "./sheet.js";

/** All the text on a sheet that is not its maker's. The layout places it, and writes none. */
export interface SheetWording {
  name: string;
  date: string;
  startHere: string;
  wordBank: string;
  answerKey: string;
  scanToPlay: string;
  /** They must be true of every puzzle on the sheet. */
  instructions(sheet: Omit<Sheet, "paper">): string;
  puzzleNumber(number: number): string;
  grade(difficulty: Difficulty): string;
  rule(moves: readonly Move[]): string;
  move(from: string, to: string, moves: readonly Move[]): string;
  par(puzzle: SheetPuzzle): string;
  /** Empty if there are none. */
  otherAnswers(puzzle: SheetPuzzle): string;
  credit(seed: string | undefined): string;
  pageNumber(page: number, pages: number): string;
}
