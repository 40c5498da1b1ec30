// "Where can I go from here?"

import { fewestSteps, neighbors } from "../core/search/solve.js";
import type { CheckedRules } from "../core/words/rules.js";
import type { Findings } from "../messages/outcomes.js";
import { misspellings, resizingAdvice } from "./advice.js";
import { lengthsFor, type WordSource } from "./word-source.js";

export interface NeighborsRequest extends CheckedRules {
  from: string;
  to?: string;
}

export interface Neighborhood extends Findings {
  words: string[];
  /** With a target: each word's steps from it, or `null` if it is out of reach. */
  distances: { word: string; steps: number | null }[] | undefined;
}

export async function findNeighbors(source: WordSource, request: NeighborsRequest): Promise<Neighborhood> {
  const { from, to, moves } = request;
  const lexicon = await source.chosen(lengthsFor([from], moves));
  const words = neighbors(lexicon, from, request);
  if (to === undefined) return { words, distances: undefined, misspelt: await misspellings(source, [from]) };
  return {
    words,
    distances: words.map((word) => ({
      word,
      steps: fewestSteps(lexicon, { ...request, from: word, to }) ?? null,
    })),
    misspelt: await misspellings(source, [from, to]),
    advice: resizingAdvice({ ...request, to }),
  };
}

/** The neighbours among all the words that we may offer unasked. */
export async function countAllNeighbors(source: WordSource, request: NeighborsRequest): Promise<number> {
  const { from, moves } = request;
  return neighbors(await source.shown(lengthsFor([from], moves), "all"), from, request).length;
}
