// "How do I get from this word to that?" One search gives the ladder, its count and its graph.

import type { StepRange } from "../../core/options.js";
import { type NoLadder, whyNoLadder } from "../../core/search/no-ladder.js";
import { passingThrough } from "../../core/search/shortest-graph.js";
import { bestLadder, countShortest } from "../../core/search/shortest-ladders.js";
import {
  laddersWithin,
  noSolution,
  type Preference,
  preferredLadder,
  type Solution,
} from "../../core/search/solve.js";
import type { LadderRequest } from "../../core/words/rules.js";
import type { Vocabulary } from "../../languages/codes.js";
import { cluesFor } from "../words/clues.js";
import type { LanguageGuess } from "../words/guess-language.js";
import { type Searched, searchWidening, widenedTo } from "../words/widen-vocabulary.js";
import type { WordSource } from "../words/word-source.js";
import { type Advice, adviceOn, type Misspelling, misspellings } from "./advice.js";
import { type LadderMap, mapLadders } from "./ladder-map.js";
import { peek } from "./peek.js";

/** What a search has to tell. */
export interface Findings {
  noLadder?: NoLadder;
  /** Set if a ladder needed more than the common words. */
  widenedTo?: Vocabulary;
  /** It widened because a search of narrower words gave up, though they may hold a ladder. */
  gaveUp?: boolean;
  misspelt: Misspelling[];
  advice?: Advice;
  languageGuess?: LanguageGuess;
}

export interface SolveRequest extends LadderRequest {
  prefer?: Preference;
  /** A word that the ladder should pass through, if a shortest one does. */
  via?: string;
}

/** What costs more than the search, and so is worked out only if it will be shown. */
export interface Extras {
  map?: boolean;
  clues?: boolean;
  /** Advice means searching the widest vocabulary. Default: never. */
  advice?: "always" | "if-stuck";
}

export interface Solved extends Findings {
  solution: Solution;
  /** Of the shortest ladders. */
  count: bigint;
  /** The one that was searched last. Missing for a user's own list. */
  vocabulary: Vocabulary | undefined;
  map?: LadderMap;
  clues?: Map<string, string>;
}

export async function solveLadder(
  source: WordSource,
  request: SolveRequest,
  extras: Extras = {},
): Promise<Solved> {
  const prefer = request.prefer ?? "shortest";
  const searched = await searchWidening(source, request, { mostSteps: prefer === "familiar" ? Infinity : 0 });
  const { ends, shortest, vocabulary } = searched;
  const { unlisted } = ends;
  const findings = await findingsOf(source, request, searched, extras.advice);
  if (!shortest) return { ...findings, solution: noSolution(ends), count: 0n, vocabulary };

  const ladder = preferredLadder(ends, passingThrough(shortest, request.via), prefer);
  return {
    ...findings,
    solution: { found: true, ladder, steps: ladder.length - 1, unlisted },
    count: countShortest(shortest),
    vocabulary,
    // The best ladder stays on the map when the user turns to another.
    map: extras.map ? mapLadders(shortest, [...bestLadder(shortest, true), ...ladder]) : undefined,
    clues: extras.clues ? await cluesFor(source, ladder) : undefined,
    languageGuess: extras.clues ? await source.languageGuess() : undefined,
  };
}

export interface Listing extends Findings {
  /** Lazy, and perhaps endless. Missing if there is none in the range. */
  ladders: Iterable<string[]> | undefined;
  /** The steps of the shortest ladder, in the range or not. */
  fewest: number | undefined;
}

/** Without a range, the shortest ladders. */
export async function listLadders(
  source: WordSource,
  request: LadderRequest,
  range: StepRange | undefined,
  { advice }: Pick<Extras, "advice"> = {},
): Promise<Listing> {
  let ladders: Iterable<string[]> | undefined;
  const searched = await searchWidening(source, request, {
    mostSteps: range?.maxSteps,
    enough(ends, shortest) {
      ladders = peek(laddersWithin(ends, shortest, range))?.all;
      return ladders !== undefined;
    },
  });
  const fewest = searched.shortest?.steps;
  // Whoever asks for at least this many steps has no use for a shorter ladder.
  const wantsLonger = fewest !== undefined && (range?.minSteps ?? 0) >= fewest;
  return {
    ...(await findingsOf(source, request, searched, wantsLonger ? undefined : advice)),
    ladders,
    fewest,
  };
}

export async function findingsOf(
  source: WordSource,
  request: LadderRequest,
  { vocabulary, ends, shortest }: Searched,
  advice: Extras["advice"],
): Promise<Findings> {
  const advising = advice === "always" || (advice === "if-stuck" && !shortest);
  return {
    noLadder: shortest ? undefined : whyNoLadder(ends),
    widenedTo: shortest && widenedTo(source, vocabulary),
    misspelt: await misspellings(source, vocabulary === "all" ? [request.from, request.to] : ends.unlisted),
    advice: advising ? await adviceOn(source, request, shortest?.steps, vocabulary) : undefined,
  };
}
