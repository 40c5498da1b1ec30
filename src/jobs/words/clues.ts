// Gives words the clues of their source.

import { fold, lengthOf } from "../../core/words/word.js";
import { blanksOf, type SheetPuzzle, type SheetStyle } from "../../worksheet/sheet.js";
import { spellingOf } from "../../worksheet/spellings.js";
import type { WordSource } from "./word-source.js";

/** The clues of those of the words that have one. */
export async function cluesFor(source: WordSource, words: readonly string[]): Promise<Map<string, string>> {
  const clues = await source.clues(words.map(lengthOf));
  return new Map(words.filter((word) => clues.has(word)).map((word) => [word, clues.get(word)!]));
}

/** Fills in the true spellings that a puzzle's maker did not give. */
export async function addSpellings(source: WordSource, puzzles: SheetPuzzle[]): Promise<SheetPuzzle[]> {
  const known = await source.spellings(puzzles.flatMap(({ ladder }) => ladder));
  if (!known) return puzzles;
  return puzzles.map((puzzle) => {
    const spellings = [...new Map([...known, ...(puzzle.spellings ?? [])])];
    return { ...puzzle, spellings: spellings.filter(([word]) => puzzle.ladder.includes(word)) };
  });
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
  const spellings = await source.language.loadSpellings(wanted.map(lengthOf));
  return puzzles.map((puzzle) => {
    const clues = new Map(puzzle.clues);
    const fromWordNet: string[] = [];
    for (const word of lacking(puzzle)) {
      const clue = written.get(fold(word)) ?? others.get(fold(word));
      // The clue for "papa" would mislead where a teacher has asked for "papá".
      const typed = spellingOf(puzzle.spellings, word);
      if (clue === undefined || (typed && ![word, fold(spellings.get(word) ?? word)].includes(fold(typed))))
        continue;
      clues.set(word, clue);
      if (!written.has(fold(word))) fromWordNet.push(word);
    }
    return { ...puzzle, clues, fromWordNet };
  });
}
