// What a step tells a pupil to do, and where in the word.

import { type Run, runBetween } from "../core/words/leaps.js";
import { differenceOf } from "../core/words/sounds.js";
import { fold, lettersOf } from "../core/words/word.js";
import { soundOrder } from "../languages/english/sound-sentences.js";
import { capital, type SheetSentences, type StepSentences } from "../languages/sentences.js";
import type { SheetPuzzle } from "./sheet.js";
import { stepAt, unitsIn } from "./steps.js";

/** What to do to get the word at this place. Nothing for an illegal step. */
export function orderAt(puzzle: SheetPuzzle, at: number, say: SheetSentences): string {
  const { ladder } = puzzle;
  if (at === 0) return say.startHere;
  const step = stepAt(puzzle, at);
  if (!step) return "";
  if (step.move === "sound") {
    const [from, to] = [unitsIn(puzzle, ladder[at - 1]!)!, unitsIn(puzzle, ladder[at]!)!];
    return soundOrder(differenceOf(from, to), from);
  }
  const [first = 0, second = 0] = step.positions;
  if (step.move === "anagram") return capital(say.orders.anagram);
  if (step.move === "swap") return say.step.swap(first + 1, second + 1);
  const [from, to] = [lettersOf(fold(ladder[at - 1]!)), lettersOf(fold(ladder[at]!))];
  const run = step.move === "change" ? { start: first, removed: 1, added: 1 } : runBetween(from, to);
  return orderFor(run, from.length, say.step);
}

function orderFor({ start, removed, added }: Run, length: number, say: StepSentences): string {
  const atEnd = start + removed === length;
  if (removed === 0) return say.add(added, start === 0 ? say.atStart : atEnd ? say.atEnd : say.after(start));
  const letters =
    start === 0 ? say.first(removed) : atEnd ? say.last(removed) : say.between(start + 1, start + removed);
  if (added === 0) return say.remove(letters);
  return added === removed ? say.change(letters) : say.replace(letters, added);
}
