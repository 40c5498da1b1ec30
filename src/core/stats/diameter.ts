// The longest shortest ladder, by bounding eccentricities (the method of Takes and Kosters).
//
// A word's eccentricity is its distance to the word farthest from it. One search from a word bounds
// the eccentricity of every other, and a few searches usually leave no word that could beat the best.
// On a list where all words look alike the bounds never tighten, so the work is limited.

import type { WordGraph, WordId } from "../graph/word-graph.js";
import { scratchOf } from "../search/breadth-first.js";

/** Links followed per graph: a few seconds at most. */
export const WORK_BUDGET = 1.5e8;

export interface Component {
  word: WordId;
  size: number;
}

export interface Span {
  /** Two words `steps` apart; missing in an empty graph. */
  ends: [WordId, WordId] | undefined;
  steps: number;
  /** No two words are farther apart than this. */
  atMost: number;
}

export function widestSpan(
  graph: WordGraph,
  components: readonly Component[],
  budget: number,
  onSearch: () => void,
): Span {
  const span: Span = { ends: graph.size > 0 ? [0, 0] : undefined, steps: 0, atMost: 0 };
  const search = scratchOf(graph).forward;
  const limit = search.work + budget;
  const lower = new Int32Array(graph.size);
  const upper = new Int32Array(graph.size);
  // Distances from the latest search, and from the one that was nearest to all the open words.
  const latest = new Int32Array(graph.size);
  const central = new Int32Array(graph.size);

  for (const { word, size } of components.slice().sort((a, b) => b.size - a.size)) {
    if (size - 1 <= span.steps) break;
    search.start([word]).spreadTo(Infinity);
    // The words that may still be an end of a longer ladder than the best.
    let open: Int32Array = search.queue.slice(0, size);
    for (const id of open) upper[id] = size - 1;
    let source = word;
    for (let round = 0; open.length > 0 && (round < 4 || search.work < limit); round++) {
      if (round > 0) {
        // Outlying words raise the best span, and central ones lower everyone's upper bound.
        source = round % 3 === 0 ? extreme(graph, open, lower, -1) : extreme(graph, open, central, 1);
        search.start([source]).spreadTo(Infinity);
      }
      const eccentricity = search.depth;
      if (eccentricity > span.steps) {
        span.steps = eccentricity;
        span.ends = [source, search.queue[search.frontStart]!];
      }
      for (const id of open) {
        latest[id] = search.depthOf(id);
        lower[id] = Math.max(lower[id]!, latest[id], eccentricity - latest[id]);
      }
      if (round === 0 || farthest(open, latest) < farthest(open, central))
        for (const id of open) central[id] = latest[id]!;
      for (const distances of [latest, central]) {
        // Only two open words can beat the best, so the farthest open one stands in for the farthest of all.
        const reach = farthest(open, distances);
        for (const id of open) upper[id] = Math.min(upper[id]!, distances[id]! + reach);
        open = open.filter((id) => upper[id]! > span.steps);
      }
      onSearch();
    }
    for (const id of open) span.atMost = Math.max(span.atMost, upper[id]!);
  }
  span.atMost = Math.max(span.atMost, span.steps);
  return span;
}

function farthest(words: Int32Array, distances: Int32Array): number {
  let most = 0;
  for (const id of words) most = Math.max(most, distances[id]!);
  return most;
}

/** The word with the highest bound and fewest links (`sign` 1), or with the lowest and most (-1). */
function extreme(graph: WordGraph, words: Int32Array, bounds: Int32Array, sign: 1 | -1): WordId {
  let best = words[0]!;
  for (let i = 1; i < words.length; i++) {
    const id = words[i]!;
    if (sign * (bounds[id]! - bounds[best]! || graph.linkCount(best) - graph.linkCount(id)) > 0) best = id;
  }
  return best;
}
