// A maker's own puzzles, made ready to print.

import { WordLadderError } from "../core/errors.js";
import { fold } from "../core/words/word.js";
import type { StrayClue } from "../messages/outcomes.js";
import { describeBadStep } from "../messages/puzzle-file.js";
import { judgeLadder } from "../worksheet/par.js";
import { puzzlesIn } from "../worksheet/puzzle-file.js";
import type { SheetPuzzle } from "../worksheet/sheet.js";
import { addClues } from "./clues.js";
import { lengthsFor, type WordSource } from "./word-source.js";

export interface OpenedPuzzles {
  puzzles: SheetPuzzle[];
  strayClues: StrayClue[];
}

/** With clues, it fills in those that the file leaves out. Without, it works out par. */
export async function openPuzzleFile(
  source: WordSource,
  text: string,
  withClues: boolean,
): Promise<OpenedPuzzles> {
  const puzzles: SheetPuzzle[] = [];
  const strayClues: StrayClue[] = [];
  for (const { puzzle, badStep, strayClues: words } of puzzlesIn(text)) {
    const { place } = puzzle;
    if (badStep) throw new WordLadderError("invalid-list", describeBadStep(place, badStep));
    puzzles.push(puzzle);
    for (const word of words) strayClues.push({ place, word });
  }
  return withClues
    ? { puzzles: await addClues(source, puzzles), strayClues }
    : { puzzles: await addPar(source, puzzles), strayClues: [] };
}

async function addPar(source: WordSource, puzzles: readonly SheetPuzzle[]): Promise<SheetPuzzle[]> {
  const lengths = lengthsFor(
    puzzles.flatMap((puzzle) => puzzle.ladder.map(fold)),
    puzzles.flatMap((puzzle) => puzzle.moves),
  );
  const accepted = await source.accepted(lengths);
  return puzzles.map((puzzle) => ({ ...puzzle, ...judgeLadder(accepted, puzzle.ladder, puzzle.moves) }));
}
