// Gives rungs the built-in clues.

import { fold, lengthOf } from "../core/words/word.js";
import { loadClues, loadWrittenClues } from "../languages/english/clues.js";
import { rungsOf, type SheetPuzzle } from "../worksheet/sheet.js";

/** Fills in the clues that a puzzle lacks. WordNet's are large, so they load only if a rung needs one. */
export async function addClues(puzzles: readonly SheetPuzzle[]): Promise<SheetPuzzle[]> {
  const lacking = ({ ladder, clues }: SheetPuzzle): string[] =>
    rungsOf(ladder).filter((word) => !clues.has(word));
  const wanted = puzzles.flatMap(lacking).map(fold);
  const written = await loadWrittenClues(wanted.map(lengthOf));
  const others = await loadClues({ lengths: wanted.filter((word) => !written.has(word)).map(lengthOf) });
  return puzzles.map((puzzle) => {
    const clues = new Map(puzzle.clues);
    const fromWordNet: string[] = [];
    for (const word of lacking(puzzle)) {
      const clue = written.get(fold(word)) ?? others.get(fold(word));
      if (clue === undefined) continue;
      clues.set(word, clue);
      if (!written.has(fold(word))) fromWordNet.push(word);
    }
    return { ...puzzle, clues, fromWordNet };
  });
}
