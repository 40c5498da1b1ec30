// Whether a ladder's steps are legal, by its letters or by the sounds that it carries.

import { type IllegalMove, illegalMove } from "../core/words/illegal-move.js";
import { type ChainMove, type ChainStep, chainStep } from "../core/words/leaps.js";
import { readUnits, soundFault, soundStep, type Unit } from "../core/words/sounds.js";
import { fold } from "../core/words/word.js";
import type { Links } from "../puzzle/chains/wishes.js";
import type { SheetPuzzle } from "./sheet.js";
import { spellingOf } from "./spellings.js";

type UnitsOf = (word: string) => Unit[] | undefined;

/** The allowed move between two words as a teacher typed them, whatever their case. */
export function typedStep(from: string, to: string, moves: readonly ChainMove[]): ChainStep | undefined {
  const step = chainStep(fold(from), fold(to), moves);
  if (step || !`${from}${to}`.includes("İ")) return step;
  // Whoever writes İ writes I for the dotless ı, so KIR and KİR are two words.
  const dotless = (word: string): string => fold(word.replaceAll("I", "ı"));
  return chainStep(dotless(from), dotless(to), moves);
}

/** Nothing unless the ladder goes by sound, and the word can be sounded out. */
export function unitsIn({ sounds }: SheetPuzzle, word: string): Unit[] | undefined {
  const text = spellingOf(sounds, fold(word));
  return text === undefined ? undefined : readUnits(text);
}

/** A step's position is that of its grapheme, even if that is taken away. */
export function linksBetween(unitsOf: UnitsOf): Omit<Links, "neighbors"> {
  return {
    step(from, to) {
      const step = soundStep(unitsOf(from), unitsOf(to));
      return step && { move: "sound", positions: [step.at] };
    },
    boxes: (word) => unitsOf(word)?.length ?? 0,
  };
}

/** Nothing for a ladder that goes by letters. */
export function linksOf(puzzle: SheetPuzzle): Omit<Links, "neighbors"> | undefined {
  return puzzle.moves.includes("sound") ? linksBetween((word) => unitsIn(puzzle, word)) : undefined;
}

/** The step to the word at this place, if it is legal. */
export function stepAt(puzzle: SheetPuzzle, at: number): ChainStep | undefined {
  const { ladder, moves } = puzzle;
  return (linksOf(puzzle)?.step ?? typedStep)(ladder[at - 1]!, ladder[at]!, moves);
}

export function hasLegalSteps(puzzle: SheetPuzzle): boolean {
  return puzzle.ladder.every((_, at) => at === 0 || stepAt(puzzle, at));
}

export function illegalSoundStep(previous: string, word: string, unitsOf: UnitsOf): IllegalMove {
  const fault = word === previous ? ({ fault: "same-word" } as const) : soundFault(previous, word, unitsOf);
  return { previous, word, moves: ["change"], ...fault };
}

export function illegalStepAt(puzzle: SheetPuzzle, at: number): IllegalMove {
  const [previous, word] = [fold(puzzle.ladder[at - 1]!), fold(puzzle.ladder[at]!)];
  return linksOf(puzzle)
    ? illegalSoundStep(previous, word, (other) => unitsIn(puzzle, other))
    : illegalMove(previous, word, puzzle.moves);
}
