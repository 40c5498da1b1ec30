// The ladders of a worksheet, with their clues. Par counts every word.

import { WordLadderError } from "../../core/errors.js";
import { ownWords } from "../../puzzle/chains/options.js";
import { judgeLadder } from "../../worksheet/par.js";
import { MAX_STEPS, type SheetPuzzle, type SheetStyle } from "../../worksheet/sheet.js";
import type { BatchFindings, Shortfall } from "../make/make-puzzles.js";
import { makePuzzles } from "../make/make-puzzles.js";
import type { PuzzleRequest } from "../make/request.js";
import { addClues, addSpellings } from "../words/clues.js";
import type { LanguageGuess } from "../words/guess-language.js";
import { lengthsFor } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

export const USUAL_COUNT = 6;

export interface MadeSheet extends BatchFindings {
  puzzles: SheetPuzzle[];
  shortfall: Shortfall | undefined;
  languageGuess: LanguageGuess | undefined;
}

/** Without clues, the puzzles are the ones that `generate` makes. `beside` are ladders to keep clear of. */
export async function makeSheet(
  source: WordSource,
  request: PuzzleRequest,
  style: SheetStyle,
  beside: readonly (readonly string[])[] = [],
): Promise<MadeSheet> {
  if ((request.minSteps ?? 0) > MAX_STEPS) {
    throw new WordLadderError("too-large", `A page holds at most ${MAX_STEPS} steps. Ask for fewer.`);
  }
  const { showClues, shuffle } = style;
  const preferences = {
    usualCount: USUAL_COUNT,
    clued: showClues,
    oneOrder: shuffle ? { lastShown: !style.hideLast } : undefined,
    beside,
    mostSteps: MAX_STEPS,
  };
  const { puzzles: made, shortfall, ...findings } = await makePuzzles(source, request, preferences);
  const { toLetters } = source;
  const typed = toLetters && ownWords(request).map((word) => [toLetters(word), word] as const);
  const puzzles: SheetPuzzle[] = [];
  for await (const puzzle of made) {
    const { ladder, moves, caption } = puzzle;
    const difficulty = "difficulty" in puzzle ? puzzle.difficulty : undefined;
    // A chain has no par, so other ladders matter only where there are no clues to rule them out.
    const claims =
      difficulty || !showClues
        ? judgeLadder(await source.accepted(lengthsFor(ladder, moves)), ladder, moves)
        : { par: undefined, otherAnswers: undefined };
    const spellings = typed?.filter(([word, spelling]) => word !== spelling && ladder.includes(word));
    puzzles.push({
      ladder,
      moves,
      caption,
      difficulty,
      spellings,
      clues: new Map(),
      fromWordNet: [],
      ...claims,
    });
  }
  return {
    ...findings,
    puzzles: await addSpellings(source, showClues ? await addClues(source, puzzles, style) : puzzles),
    shortfall: shortfall(),
    languageGuess: showClues && puzzles.length > 0 ? await source.languageGuess() : undefined,
  };
}
