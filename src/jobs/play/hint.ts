// The next move from wherever a player is, in the plainest words that lose no step.

import { needsResizing } from "../../core/words/moves.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import { CLUE_LEVEL, type Hint, hintAlong, plainestLadder } from "../../puzzle/hint.js";
import { adviceOn, misspellings } from "../solve/advice.js";
import type { Findings } from "../solve/solve.js";
import { cluesFor } from "../words/clues.js";
import type { LanguageGuess } from "../words/guess-language.js";
import { searchShortWordsFirst, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

/** A hint as a player gets it. */
export interface GivenHint {
  from: string;
  hint: Hint;
  level: number;
  clue: string | undefined;
  languageGuess?: LanguageGuess;
  /** Set if the way needs a word beyond the everyday ones: the steps that those take, or Infinity. */
  everydaySteps?: number;
}

function hintLadder(source: WordSource, request: LadderRequest): Promise<string[] | undefined> {
  return searchShortWordsFirst(
    source,
    request,
    async (lengths) => plainestLadder(await source.hinting(lengths), request),
    stepsOf,
  );
}

/** Nothing if the ladder has no rare word, or if the user chose the words. */
async function stepsWithoutRareWords(
  source: WordSource,
  request: LadderRequest,
  ladder: readonly string[],
): Promise<number | undefined> {
  if (!source.automatic) return undefined;
  const rungs = ladder.slice(1, -1);
  const common = await source.shown([...new Set(rungs.map(lengthOf))], "common");
  if (rungs.every((word) => common.has(word))) return undefined;
  return stepsOf(await hintLadder(source.withVocabulary("common"), request));
}

async function findHint(source: WordSource, request: LadderRequest, level: number): Promise<GivenHint> {
  const ladder = await hintLadder(source, request);
  const hint = hintAlong(ladder, request.moves);
  // Clues load only at the level that gives one.
  const word = level >= CLUE_LEVEL && hint.found ? hint.next?.word : undefined;
  const everydaySteps = ladder && (await stepsWithoutRareWords(source, request, ladder));
  const given = { from: request.from, hint, level, clue: undefined, everydaySteps };
  if (word === undefined) return given;
  return {
    ...given,
    clue: (await cluesFor(source, [word])).get(word),
    languageGuess: await source.languageGuess(),
  };
}

/** A hint outside a game, where the words may be mistyped or the rules ill chosen. */
export async function giveHint(
  source: WordSource,
  request: LadderRequest,
  level: number,
): Promise<GivenHint & Findings> {
  const { from, to, moves } = request;
  const given = await findHint(source, request, level);
  const steps = given.hint.found ? given.hint.stepsLeft : undefined;
  return {
    ...given,
    noLadder: needsResizing(from, to, moves) ? { cause: "different-lengths" } : undefined,
    misspelt: await misspellings(source, [from, to]),
    advice: await adviceOn(source, request, steps, source.vocabulary ?? "all"),
  };
}
