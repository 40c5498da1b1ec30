// The sentences that a worksheet prints.

import { plural } from "../core/text.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";
import { moveBetween, type Sheet, type SheetPuzzle } from "../worksheet/sheet.js";
import { describeMoves } from "./game.js";

export function sharesMoves({ puzzles }: Sheet): boolean {
  return new Set(puzzles.map((puzzle) => puzzle.moves.join())).size === 1;
}

/** One sentence that is true of every puzzle on the sheet. */
export function instructions(sheet: Sheet): string {
  const moves = sharesMoves(sheet) ? sheet.puzzles[0]!.moves : undefined;
  if (sheet.showClues) {
    const how = moves?.length === 1 ? describeMoves(moves) : "make the move shown";
    return `Go down each ladder: at every step, ${how} to get the word that fits the clue.`;
  }
  const how = moves ? describeMoves(moves) : "use a move named above the ladder";
  return `Get from the top word to the bottom word: at every step, ${how} to make a real word.`;
}

export function rule(moves: readonly Move[]): string {
  return describeMoves(moves).replace(/^./, (first) => first.toUpperCase());
}

export function moveLabel(from: string, to: string, moves: readonly Move[]): string {
  const move = moveBetween(from, to, moves)!;
  if (move !== "add-remove") return rule([move]);
  return lengthOf(to) > lengthOf(from) ? "Add a letter" : "Remove a letter";
}

/** Par is a promise that nothing is shorter. Where that is not known, they are just steps. */
export function parLabel({ par, ladder }: SheetPuzzle): string {
  return par === undefined ? plural(ladder.length - 1, "step") : `Par: ${plural(par, "step")}`;
}

export function otherAnswersLabel({ par, otherAnswers }: SheetPuzzle): string {
  if (otherAnswers === undefined) return "There may be other answers";
  if (!otherAnswers) return "";
  return par === undefined ? "There are other answers, even shorter" : "There are other answers";
}
