// What would keep a ladder or a text from printing. It needs no words or fonts, so it can run at every key.

import { illegalMove } from "../../core/words/illegal-move.js";
import { MOVES, type Move } from "../../core/words/moves.js";
import { fold } from "../../core/words/word.js";
import { describeIllegalMove } from "../../messages/moves.js";
import { type TextKind, whyUnprintable } from "../../worksheet/pdf/characters.js";
import {
  hasLegalSteps,
  MAX_STEPS,
  type SheetPuzzle,
  type SheetStyle,
  typedStep,
  whyNotShuffled,
} from "../../worksheet/sheet.js";

export function textFault(kind: TextKind, text: string): string | undefined {
  return whyUnprintable(kind, `This ${kind}`, text)?.message;
}

/** `needed` is a move that would make the step legal. */
export interface StepFault {
  message: string;
  needed: Move | undefined;
}

/** Of the step that leads to the word at this place. */
export function stepFault(
  { ladder, moves }: Pick<SheetPuzzle, "ladder" | "moves">,
  at: number,
): StepFault | undefined {
  const [previous, word] = [ladder[at - 1], ladder[at]!];
  if (previous === undefined || typedStep(previous, word, moves)) return undefined;
  const move = illegalMove(fold(previous), fold(word), moves);
  const message =
    move.fault === "same-word" ? `${word} comes twice in a row. Remove one.` : describeIllegalMove(move);
  return { message, needed: typedStep(previous, word, MOVES)?.move };
}

/** Of the ladder as a whole. */
export function ladderFault(
  puzzle: Pick<SheetPuzzle, "ladder" | "moves">,
  style: SheetStyle,
): string | undefined {
  if (puzzle.ladder.length > MAX_STEPS + 1)
    return `A page holds at most ${MAX_STEPS} steps. Remove some rungs.`;
  return hasLegalSteps(puzzle.ladder, puzzle.moves) ? whyNotShuffled(puzzle, style) : undefined;
}
