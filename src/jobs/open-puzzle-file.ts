// A maker's own puzzles, made ready to print.

import { WordLadderError } from "../core/errors.js";
import { fold } from "../core/words/word.js";
import type { FilledClues, StrayClue } from "../messages/outcomes.js";
import { describeBadStep } from "../messages/puzzle-file.js";
import { judgeLadder } from "../worksheet/par.js";
import { puzzlesIn } from "../worksheet/puzzle-file.js";
import type { SheetPuzzle } from "../worksheet/sheet.js";
import { addClues } from "./clues.js";
import { looksLike } from "./guess-language.js";
import { lengthsFor, type WordSource } from "./word-source.js";

export interface OpenedPuzzles {
  puzzles: SheetPuzzle[];
  strayClues: StrayClue[];
  filledClues?: FilledClues;
}

/**
 * With clues, it fills in those that the file leaves out. Without, it works out par. A file does not name
 * its language and may mix several, so either is done only for a ladder that looks to be in the source's.
 */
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

  const wordsOf = ({ ladder }: SheetPuzzle): string[] => ladder.map(fold);
  const moves = withClues ? [] : puzzles.flatMap((puzzle) => puzzle.moves);
  const accepted = await source.accepted(lengthsFor(puzzles.flatMap(wordsOf), moves));
  const known = puzzles.filter((puzzle) => looksLike(accepted, wordsOf(puzzle)));
  const completed = withClues
    ? await addClues(source, known)
    : known.map((puzzle) => ({ ...puzzle, ...judgeLadder(accepted, puzzle.ladder, puzzle.moves) }));
  const filled = completed.flatMap(({ clues }, i) =>
    [...clues.keys()].filter((word) => !known[i]!.clues.has(word)),
  );
  return {
    puzzles: puzzles.map((puzzle) => completed[known.indexOf(puzzle)] ?? puzzle),
    strayClues: withClues ? strayClues : [],
    filledClues:
      filled.length > 0 ? { language: source.language.name, words: [...new Set(filled)] } : undefined,
  };
}
