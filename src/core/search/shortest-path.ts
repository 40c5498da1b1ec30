// The shortest-path search: breadth-first from both ends at once. It stops when the smaller side runs
// out, so "no ladder" is cheap without component labels.

import type { WordId } from "../graph/word-graph.js";
import type { BreadthFirst } from "./breadth-first.js";
import type { Ends } from "./ends.js";

/** Spreads whichever front is smaller until they touch. Returns the words where they do, if any. */
export function meetInTheMiddle(ends: Ends, forward: BreadthFirst, backward: BreadthFirst): WordId[] {
  forward.start(ends.firsts, ends.blocked);
  backward.start(ends.lasts, ends.blocked);
  let met = forward.meet(backward);
  while (met.length === 0) {
    const smaller = forward.frontSize <= backward.frontSize ? forward : backward;
    const larger = smaller === forward ? backward : forward;
    if (!smaller.spread()) break;
    met = smaller.meet(larger);
  }
  return met;
}
