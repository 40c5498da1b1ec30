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

  for (const { word, size } of components.toSorted((a, b) => b.size - a.size)) {
    if (size - 1 <= span.steps) break;
    search.start([word]).spreadTo(Infinity);
    let open = search.queue.slice(0, size);
    for (const id of open) upper[id] = size - 1;
    let source = word;
    for (let round = 0; open.length > 0 && (round < 3 || search.work < limit); round++) {
      if (round > 0) {
        // Outlying words raise the best span, and central ones lower everyone's upper bound.
        source = round % 2 === 1 ? extreme(graph, open, upper, 1) : extreme(graph, open, lower, -1);
        search.start([source]).spreadTo(Infinity);
      }
      const eccentricity = search.depth;
      if (eccentricity > span.steps) {
        span.steps = eccentricity;
        span.ends = [source, search.queue[search.frontStart]!];
      }
      let kept = 0;
      for (let i = 0; i < open.length; i++) {
        const id = open[i]!;
        const distance = search.depthOf(id);
        lower[id] = Math.max(lower[id]!, distance, eccentricity - distance);
        upper[id] = Math.min(upper[id]!, eccentricity + distance);
        if (upper[id]! > span.steps) open[kept++] = id;
      }
      open = open.subarray(0, kept);
      onSearch();
    }
    for (const id of open) span.atMost = Math.max(span.atMost, upper[id]!);
  }
  span.atMost = Math.max(span.atMost, span.steps);
  return span;
}

/** The word with the highest bound (`sign` 1) or the lowest (-1); of those, the one with most links. */
function extreme(graph: WordGraph, words: Int32Array, bounds: Int32Array, sign: 1 | -1): WordId {
  let best = words[0]!;
  for (let i = 1; i < words.length; i++) {
    const id = words[i]!;
    const order = sign * (bounds[id]! - bounds[best]!);
    if ((order || graph.linkCount(id) - graph.linkCount(best)) > 0) best = id;
  }
  return best;
}
