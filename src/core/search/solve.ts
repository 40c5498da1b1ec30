// The questions that callers ask about two words.

import { graphOf } from "../graph/word-graph.js";
import { checkChoice, checkStepRange, type StepRange } from "../options.js";
import { type Lexicon, storeOf } from "../words/lexicon.js";
import { checkRules, type LadderRequest, type Rules } from "../words/rules.js";
import { compareWords, lengthOf, toWord } from "../words/word.js";
import { type Ends, placeEnds } from "./ends.js";
import { familiarLadder } from "./familiar-ladder.js";
import { longerLadders } from "./longer-ladders.js";
import { type ShortestGraph, shortestGraph } from "./shortest-graph.js";
import { bestLadder, countShortest, shortestLadders } from "./shortest-ladders.js";

/**
 * Which ladder `solve` picks.
 * - `shortest`: the shortest; of those the least rare; of those the alphabetically first.
 * - `alphabetical`: the shortest; of those the alphabetically first.
 * - `familiar`: the least rare, even if it is longer; then as `shortest`.
 */
export type Preference = "shortest" | "alphabetical" | "familiar";

export const PREFERENCES: readonly Preference[] = ["shortest", "alphabetical", "familiar"];

export interface SolveOptions extends Rules {
  prefer?: Preference;
}

export interface LaddersOptions extends Rules {
  minSteps?: number;
  /** `Infinity` asks for every ladder there is. */
  maxSteps?: number;
}

/** `unlisted` names the ends that are not in the lexicon. They need not be. */
export type Solution =
  | { found: true; ladder: string[]; steps: number; unlisted: string[] }
  | { found: false; reason: "disconnected" | "different-lengths"; unlisted: string[] };

/**
 * Finds one ladder, both ends included.
 *
 * @example
 * solve(createLexicon(["cot", "cog"]), "cat", "dog");
 * // { found: true, ladder: ["cat", "cot", "cog", "dog"], steps: 3, unlisted: ["cat", "dog"] }
 */
export function solve(lexicon: Lexicon, from: string, to: string, options?: SolveOptions): Solution {
  const ends = placeEnds(lexicon, from, to, options);
  const prefer =
    options?.prefer === undefined ? "shortest" : checkChoice("preference", options.prefer, PREFERENCES);
  const shortest = shortestGraph(ends);
  if (!shortest) return noSolution(ends);
  const ladder = preferredLadder(ends, shortest, prefer);
  return { found: true, ladder, steps: ladder.length - 1, unlisted: ends.unlisted };
}

export function noSolution({ differentLengths, unlisted }: Ends): Solution {
  return { found: false, reason: differentLengths ? "different-lengths" : "disconnected", unlisted };
}

/** Nothing if there is no ladder. */
export function fewestSteps(lexicon: Lexicon, request: LadderRequest): number | undefined {
  return shortestGraph(placeEnds(lexicon, request.from, request.to, request))?.steps;
}

export function preferredLadder(ends: Ends, shortest: ShortestGraph, prefer: Preference): string[] {
  return prefer === "familiar" && shortest.steps > 1
    ? familiarLadder(ends)!
    : bestLadder(shortest, prefer === "shortest");
}

/**
 * Lists ladders lazily, shorter first and then alphabetically. None repeats a word.
 * With neither bound it lists just the shortest ones.
 *
 * @example
 * for (const ladder of ladders(lexicon, "cold", "warm", { maxSteps: 5 })) console.log(ladder.join(" "));
 */
export function ladders(
  lexicon: Lexicon,
  from: string,
  to: string,
  options?: LaddersOptions,
): Iterable<string[]> {
  const ends = placeEnds(lexicon, from, to, options);
  return laddersWithin(ends, shortestGraph(ends), checkStepRange(options));
}

export function* laddersWithin(
  ends: Ends,
  shortest: ShortestGraph | undefined,
  range: StepRange | undefined,
): Generator<string[]> {
  if (!shortest) return;
  const { minSteps, maxSteps } = range ?? { minSteps: 0, maxSteps: shortest.steps };
  if (minSteps <= shortest.steps && shortest.steps <= maxSteps) yield* shortestLadders(shortest);
  // A longer ladder from a word to itself would repeat that word.
  if (shortest.steps > 0) yield* longerLadders(ends, Math.max(minSteps, shortest.steps + 1), maxSteps);
}

/**
 * Counts the shortest ladders exactly, without listing them.
 *
 * @example
 * countLadders(createLexicon(["ab", "ba"]), "aa", "bb"); // 2n
 */
export function countLadders(lexicon: Lexicon, from: string, to: string, rules?: Rules): bigint {
  const shortest = shortestGraph(placeEnds(lexicon, from, to, rules));
  return shortest ? countShortest(shortest) : 0n;
}

/**
 * The listed words one move from a word, alphabetically. The word itself need not be listed.
 *
 * @example
 * neighbors(createLexicon(["cot", "bat", "dog"]), "cat"); // ["bat", "cot"]
 */
export function neighbors(lexicon: Lexicon, word: string, rules?: Rules): string[] {
  const store = storeOf(lexicon);
  const origin = toWord(word);
  const { moves, avoid } = checkRules(rules);
  const graph = graphOf(store, lengthOf(origin), moves);
  const avoided = new Set(avoid);
  return graph
    .neighborsOf(origin)
    .map((id) => graph.words[id]!)
    .filter((neighbor) => !avoided.has(neighbor))
    .sort(compareWords);
}
