// The sentences of a sheet that depend on what it holds, in its language.

import { type ChainMove, namedMoves } from "../core/words/leaps.js";
import { SOUND_SENTENCES } from "../languages/english/sound-sentences.js";
import { joinOrders } from "../languages/orders.js";
import { capital, type SheetSentences } from "../languages/sentences.js";
import { sheetSentences } from "../languages/sheet-sentences.js";
import { isTerse, marksSteps } from "./rows.js";
import {
  hidesLast,
  isPictured,
  printedClue,
  type Sheet,
  type SheetPuzzle,
  sharesMoves,
  wordBankOf,
} from "./sheet.js";

export function titleOf({ title, language }: Sheet): string {
  return title ?? sheetSentences(language).title;
}

/** They are true of every ladder on the sheet. */
export function instructionsOf(sheet: Sheet): string {
  const say = sheetSentences(sheet.language);
  const banked = sheet.wordBank || sheet.puzzles.every((puzzle) => wordBankOf(sheet, puzzle).length > 0);
  const marked = sheet.puzzles.some((puzzle) => marksSteps(sheet, puzzle));
  if (sheet.puzzles.length === 0) return say.writeEach;
  const bySound = sheet.puzzles.every(({ moves }) => moves.includes("sound"));
  const task = isPictured(sheet) ? SOUND_SENTENCES.pictures : taskOf(sheet, say);
  return [task, say.accents, marked && (bySound ? SOUND_SENTENCES.boxes : say.thickBox), banked && say.inBank]
    .filter(Boolean)
    .join(" ");
}

function taskOf(sheet: Sheet, say: SheetSentences): string {
  const moves = sharesMoves(sheet) ? sheet.puzzles[0]?.moves : undefined;
  const how = moves ? howToMove(moves, say) : say.useNamedMove;
  const hasClue = (puzzle: SheetPuzzle): boolean =>
    puzzle.ladder.some((word) => printedClue(sheet, puzzle, word));
  // Beside the rungs there are moves, even where there is no clue.
  const ordered =
    sheet.showClues && !sheet.shuffle && !sheet.puzzles.some((puzzle) => isTerse(sheet, puzzle));
  const shown = ordered && moves?.length !== 1 ? say.makeShownMove : how;
  if (!sheet.puzzles.some(hasClue))
    return say.unclued(shown, !sheet.puzzles.some((puzzle) => hidesLast(sheet, puzzle)));
  return sheet.shuffle ? say.shuffled(how) : say.clued(shown);
}

function howToMove(moves: readonly ChainMove[], say: SheetSentences): string {
  return joinOrders(namedMoves(moves), {
    ...say,
    orders: { ...say.orders, leap: say.leap, sound: SOUND_SENTENCES.order },
  });
}

export function ruleOf(moves: readonly ChainMove[], say: SheetSentences): string {
  return capital(howToMove(moves, say));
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
