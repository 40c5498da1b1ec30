// Ladders for a sheet that a maker goes on working with.

import { fold } from "../../core/words/word.js";
import { puzzlesIn } from "../../worksheet/file/read.js";
import type { SheetStyle } from "../../worksheet/sheet.js";
import { type PuzzleRequest, wantsChains } from "../make/request.js";
import type { WordSource } from "../words/word-source.js";
import { type CompletePuzzle, completePuzzle } from "./edit-ladder.js";
import { type MadeSheet, makeSheet } from "./make-sheet.js";

/** Chains cannot be told which ladders to keep clear of, so a seed that repeats one is followed by others. */
const TRIES = 8;

export interface MadeLadders extends MadeSheet {
  puzzles: CompletePuzzle[];
}

/** None is one of those `beside`. Two ends that make no fair puzzle, or no new one, get a chain, in wider words if need be. */
export async function makeLadders(
  source: WordSource,
  request: PuzzleRequest,
  style: SheetStyle,
  beside: readonly (readonly string[])[],
): Promise<MadeLadders> {
  const had = new Set(beside.map((ladder) => fold(ladder.join())));
  const clued = { ...style, showClues: true };
  let asked = request;
  let made = await makeSheet(source, asked, clued, beside);
  if (made.puzzles.length === 0 && request.from && request.to && !wantsChains(request)) {
    asked = { ...request, chain: true };
    made = await makeSheet(source, asked, clued);
    if (made.shortfall?.refusal && source.vocabulary)
      return makeLadders(source.withVocabulary(undefined), request, style, beside);
  }
  const isNew = ({ ladder }: { ladder: string[] }): boolean => !had.has(ladder.join());
  const included = request.include?.map(source.language.letters.fold);
  for (let tries = 1; tries < TRIES && !made.puzzles.every(isNew); tries++) {
    // A seed alone may lead back to the best chain, so each try does without a word of the last.
    const rungs = made.puzzles
      .find((puzzle) => !isNew(puzzle))!
      .ladder.slice(1, -1)
      .filter((word) => !included?.includes(word));
    const avoid = [...(asked.avoid ?? []), ...rungs.slice(tries % rungs.length).slice(0, 1)];
    const other = await makeSheet(
      source,
      { ...asked, seed: `${request.seed} ${tries}`, avoid },
      clued,
      beside,
    );
    if (other.puzzles.length > 0 && other.unplaced.length <= made.unplaced.length)
      [asked, made] = [{ ...asked, avoid }, other];
  }
  const puzzles = await Promise.all(
    made.puzzles.filter(isNew).map((puzzle) => completePuzzle(source, puzzle)),
  );
  return { ...made, puzzles };
}

/** The ladders of a `--puzzles` file, each with the clues that the file itself gave. One with an illegal step is kept, to be mended. */
export async function openLadders(
  source: WordSource,
  text: string,
): Promise<{ puzzle: CompletePuzzle; given: ReadonlyMap<string, string> }[]> {
  const puzzles = [...puzzlesIn(text, source.toLetters)].flatMap((read) =>
    "puzzle" in read ? [read.puzzle] : [],
  );
  return Promise.all(
    puzzles.map(async (puzzle) => ({ puzzle: await completePuzzle(source, puzzle), given: puzzle.clues })),
  );
}
