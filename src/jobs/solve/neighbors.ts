// "Where can I go from here?", in one step or in any number.

import { distances } from "../../core/search/distances.js";
import { neighbors } from "../../core/search/solve.js";
import type { CheckedRules } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import { lengthsFor, lengthsUpTo } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import { misspellings, resizingAdvice } from "./advice.js";
import type { Findings } from "./solve.js";

export interface NeighborsRequest extends CheckedRules {
  from: string;
  to?: string;
}

export interface Neighborhood extends Findings {
  words: string[];
  /** With a target: each word's steps from it, or `null` if it is out of reach. */
  distances: { word: string; steps: number | null }[] | undefined;
  /** How many more there are among the rarer words that we may offer. */
  rarer: number;
}

/** Counting the rarer neighbours loads every word, so it is done only if asked, or if there are no others. */
export async function findNeighbors(
  source: WordSource,
  request: NeighborsRequest,
  countRarer: boolean,
): Promise<Neighborhood> {
  const { from, to, moves, avoid } = request;
  const lengths = lengthsFor([from], moves) ?? (to ? undefined : lengthsUpTo(lengthOf(from) + 1));
  const lexicon = await source.chosen(lengths);
  const words = neighbors(lexicon, from, request);
  const all =
    countRarer || words.length === 0 ? neighbors(await source.shown(lengths, "all"), from, request) : words;
  const found = {
    words,
    rarer: Math.max(0, all.length - words.length),
    misspelt: await misspellings(source, to ? [from, to] : [from]),
  };
  if (to === undefined) return { ...found, distances: undefined };
  const stepsTo = distances(lexicon, to, { moves, avoid });
  return {
    ...found,
    distances: words.map((word) => ({ word, steps: stepsTo.get(word) ?? null })),
    advice: await resizingAdvice(source, { ...request, to }),
  };
}

export interface Spread extends Findings {
  /** At index n, the words that are n steps away, alphabetically. */
  layers: string[][];
}

export async function spreadFrom(source: WordSource, word: string, rules: CheckedRules): Promise<Spread> {
  const layers: string[][] = [];
  for (const [other, steps] of distances(await source.chosen(lengthsFor([word], rules.moves)), word, rules)) {
    layers[steps] ??= [];
    layers[steps].push(other);
  }
  return { layers, misspelt: await misspellings(source, [word]) };
}
