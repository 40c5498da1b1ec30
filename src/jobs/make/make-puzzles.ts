// A batch of puzzles or chains, as many as were asked for or as there are.

import { fold, withoutMarks } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { ownWords } from "../../puzzle/chains/options.js";
import type { LeftOut, Remedy } from "../../worksheet/request.js";
import { type Misspelling, misspellings } from "../solve/advice.js";
import { movesForLesson, themeOf, themeWords } from "../words/lessons.js";
import type { WordSource } from "../words/word-source.js";
import { dealBatch, inTiles } from "./deal-batch.js";
import { wayToMore, withRemedies } from "./remedies.js";
import {
  type BatchRequest,
  countOf,
  earlierIn,
  type Made,
  type Preferences,
  type RefusedEnds,
  wantsChains,
} from "./request.js";

export interface Batch {
  puzzles: Made[];
  /** Of the words that the maker named. */
  misspelt: Misspelling[];
  unplaced: LeftOut[];
  widenedTo?: Vocabulary;
  beatenIn?: number;
  /** Those of the chains for which the steps that were asked for gave way. */
  otherSteps: number[];
  shortfall?: Shortfall;
  /** Set if a lesson's words came again: how many chains there were before they did. */
  freshChains?: number;
  /** The ends of earlier puzzles that came again, since fresh ones ran out. */
  staleEnds?: string[];
}

/** There were too few. */
export interface Shortfall {
  kind: "puzzle" | "chain";
  made: number;
  asked: number;
  refusal?: RefusedEnds;
  /** The fixed ends that its theme does not hold. */
  offTheme: string[];
  remedy: Remedy | undefined;
}

export async function makePuzzles(
  source: WordSource,
  typed: BatchRequest,
  preferences: Preferences = {},
): Promise<Batch> {
  const request = {
    ...typed,
    moves: await movesForLesson(source, typed),
    count: countOf(typed, preferences.usualCount ?? 1),
  };
  const { count, minSteps = 0, maxSteps = Infinity } = request;
  const {
    puzzles,
    refusal,
    unplaced = [],
    widenedTo,
    beatenIn,
  } = await dealBatch(source, request, preferences);
  // No list holds a word with a mark, nor most names.
  const plain = ownWords(request).filter(
    (word) => word === withoutMarks(word) && (source.toLetters || word === fold(word)),
  );
  const own = ownWords(inTiles(source, request).request);
  const earlier = earlierIn(inTiles(source, request).request);
  const steps = new Set(puzzles.map((puzzle) => puzzle.steps));
  const batch: Batch = {
    puzzles,
    misspelt: await misspellings(source, plain.map(source.language.letters.fold)),
    unplaced: await withRemedies(source, request, preferences, unplaced),
    widenedTo,
    beatenIn,
    staleEnds: puzzles.flatMap(({ from, to }) => [from, to]).filter((end) => earlier?.ends.has(end)),
    freshChains: request.phonics === undefined || (request.from ?? request.to) ? undefined : freshIn(puzzles),
    otherSteps: [...steps].filter((other) => other < minSteps || other > maxSteps).sort((a, b) => a - b),
  };
  if (count === undefined || puzzles.length >= count) return batch;
  const theme = await themeOf(source, request);
  const shortfall: Shortfall = {
    kind: wantsChains(request) ? "chain" : "puzzle",
    made: puzzles.length,
    asked: count,
    refusal,
    offTheme: theme ? own.filter((end) => !themeWords(theme).includes(end)) : [],
    remedy: await wayToMore(source, request, preferences, puzzles.length, refusal),
  };
  return { ...batch, shortfall };
}

function freshIn(puzzles: readonly Made[]): number | undefined {
  const used = new Set<string>();
  for (const [index, { ladder }] of puzzles.entries()) {
    if (ladder.some((word) => used.has(word))) return index;
    for (const word of ladder) used.add(word);
  }
  return undefined;
}
