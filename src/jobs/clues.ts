// Gives words the clues of their source.

import { fold, lengthOf } from "../core/words/word.js";
import { blanksOf, type SheetPuzzle, type SheetStyle } from "../worksheet/sheet.js";
import type { WordSource } from "./word-source.js";

/** The clues of those of the words that have one. */
export async function cluesFor(source: WordSource, words: readonly string[]): Promise<Map<string, string>> {
  const clues = await source.clues(words.map(lengthOf));
  return new Map(words.filter((word) => clues.has(word)).map((word) => [word, clues.get(word)!]));
}

/** Fills in the clues that a puzzle lacks. WordNet's are large, so they load only if a rung needs one. */
export async function addClues(
  source: WordSource,
  puzzles: readonly SheetPuzzle[],
  style: SheetStyle,
): Promise<SheetPuzzle[]> {
  const lacking = ({ ladder, clues }: SheetPuzzle): string[] =>
    blanksOf(ladder, style).filter((word) => !clues.has(word));
  const wanted = puzzles.flatMap(lacking).map(fold);
  const written = await source.writtenClues(wanted.map(lengthOf));
  const others = await source.clues(wanted.filter((word) => !written.has(word)).map(lengthOf));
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
