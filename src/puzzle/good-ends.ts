// Which words make good ends: those that the list's maker names, or else its most frequent third.

import type { WordGraph } from "../core/graph/word-graph.js";

/** Marked by id. */
export function goodEndsOf(graph: WordGraph, named: ReadonlySet<string> | undefined): Uint8Array {
  if (named) return Uint8Array.from(graph.words, (word) => Number(named.has(word)));
  const frequencies = Float64Array.from(graph.words, (_, id) => graph.frequency(id));
  const least = frequencies.slice().sort()[Math.floor((graph.size * 2) / 3)]!;
  return Uint8Array.from(frequencies, (frequency) => Number(frequency >= least));
}
