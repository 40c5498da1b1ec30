// A lexicon's graph as pairs of words, for other programs.

import { checkWhole } from "../options.js";
import { type Lexicon, storeOf, type WordStore } from "../words/lexicon.js";
import { resizes } from "../words/moves.js";
import { type CheckedRules, checkOnlyRules, type Rules } from "../words/rules.js";
import { WordGraph } from "./word-graph.js";

/**
 * Lists each pair of neighbours once, lazily and in the lexicon's order. It leaves out the avoided
 * words and, with `length`, all other lengths.
 *
 * @example
 * [...edges(createLexicon(["cat", "cot", "cog"]))]; // [["cat", "cot"], ["cog", "cot"]]
 */
export function edges(lexicon: Lexicon, options?: Rules & { length?: number }): Iterable<[string, string]> {
  const store = storeOf(lexicon);
  const rules = checkOnlyRules(options, "length");
  return edgesAmong(store, lengthsAsked(store, options?.length), rules);
}

export function lengthsAsked(store: WordStore, length: number | undefined): number[] {
  return length === undefined ? store.lengths() : [checkWhole("length", length, 1)];
}

/** It is not kept: the graphs of all of a huge lexicon would double its memory. */
export function passingGraph(
  store: WordStore,
  lengths: readonly number[],
  { moves, avoid }: CheckedRules,
): WordGraph {
  return new WordGraph(
    lengths.map((length) => store.ofLength(length).without(avoid)),
    moves,
  );
}

function* edgesAmong(store: WordStore, lengths: number[], rules: CheckedRules): Generator<[string, string]> {
  for (const joined of resizes(rules.moves) ? [lengths] : lengths.map((length) => [length])) {
    const graph = passingGraph(store, joined, rules);
    for (let id = 0; id < graph.size; id++) {
      const later = graph.neighbors(id).filter((other) => other > id);
      for (const other of later.sort((a, b) => a - b)) yield [graph.words[id]!, graph.words[other]!];
    }
  }
}
