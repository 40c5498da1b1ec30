// The sentences of a sheet that depend on what it holds, in its language.

import type { Move } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";
import { joinOrders } from "../languages/orders.js";
import { capital, type SheetSentences } from "../languages/sentences.js";
import { sheetSentences } from "../languages/sheet-sentences.js";
import { printedClue, type Sheet, type SheetPuzzle, sharesMoves, typedStep, wordBankOf } from "./sheet.js";

export function titleOf({ title, language }: Sheet): string {
  return title ?? sheetSentences(language).title;
}

/** They are true of every ladder on the sheet. */
export function instructionsOf(sheet: Sheet): string {
  const say = sheetSentences(sheet.language);
  const banked = sheet.wordBank || sheet.puzzles.every((puzzle) => wordBankOf(sheet, puzzle).length > 0);
  return [taskOf(sheet, say), say.accents, sheet.large && say.darkBox, banked && say.inBank]
    .filter(Boolean)
    .join(" ");
}

function taskOf(sheet: Sheet, say: SheetSentences): string {
  const moves = sharesMoves(sheet) ? sheet.puzzles[0]?.moves : undefined;
  const how = moves ? joinOrders(moves, say) : say.useNamedMove;
  const hasClue = (puzzle: SheetPuzzle): boolean =>
    puzzle.ladder.some((word) => printedClue(sheet, puzzle, word));
  // Beside the rungs there are moves, even where there is no clue.
  const shown = sheet.showClues && !sheet.shuffle && moves?.length !== 1 ? say.makeShownMove : how;
  if (!sheet.puzzles.some(hasClue)) return say.unclued(shown, !sheet.hideLast);
  return sheet.shuffle ? say.shuffled(how) : say.clued(shown);
}

export function ruleOf(moves: readonly Move[], say: SheetSentences): string {
  return capital(joinOrders(moves, say));
}

/** What to do to get the word at this place. */
export function orderAt({ ladder, moves }: SheetPuzzle, at: number, say: SheetSentences): string {
  if (at === 0) return say.startHere;
  const [from, to] = [ladder[at - 1]!, ladder[at]!];
  if (lengthOf(from) === lengthOf(to)) return ruleOf([typedStep(from, to, moves)!.move], say);
  return lengthOf(to) > lengthOf(from) ? say.addLetter : say.removeLetter;
}

/** Par is a promise that nothing is shorter. Where that is not known, they are just steps. */
export function parOf({ par, ladder }: SheetPuzzle, say: SheetSentences): string {
  return par === undefined ? say.steps(ladder.length - 1) : say.par(say.steps(par));
}

/** Empty if there are none. */
export function otherAnswersOf({ par, otherAnswers }: SheetPuzzle, say: SheetSentences): string {
  if (otherAnswers === undefined) return say.mayBeOthers;
  if (!otherAnswers) return "";
  return par === undefined ? say.shorterOthers : say.others;
}
