// Why two ends have no ladder.

import type { WordGraph } from "../graph/word-graph.js";
import { scratchOf } from "./breadth-first.js";
import type { Ends } from "./ends.js";

export type NoLadder =
  | { cause: "different-lengths" }
  | { cause: "no-neighbours"; words: string[] }
  /** Each end leads to this many words, with none in common. */
  | { cause: "apart"; fromReach: number; toReach: number };

/** By word: how many others it leads to, plus one; 0 until that is known. A file of pairs asks again and again. */
const componentSizes = new WeakMap<WordGraph, Int32Array>();

export function whyNoLadder({
  graph,
  from,
  to,
  firsts,
  lasts,
  blocked,
  unlisted,
  differentLengths,
}: Ends): NoLadder {
  if (differentLengths) return { cause: "different-lengths" };
  const search = scratchOf(graph).forward;
  // If only the two ends are blocked, each leads to the rest of its component.
  const isWhole = unlisted.length === 0 && blocked.length === 2;
  if (isWhole && !componentSizes.has(graph)) componentSizes.set(graph, new Int32Array(graph.size));
  const sizes = isWhole ? componentSizes.get(graph) : undefined;
  const [fromReach, toReach] = [firsts, lasts].map((seeds, end) => {
    if (sizes?.[blocked[end]!]) return sizes[blocked[end]!]! - 1;
    search.start(seeds, blocked).spreadTo(Infinity);
    if (sizes) for (let at = 0; at < search.reached; at++) sizes[search.queue[at]!] = search.reached + 1;
    return search.reached;
  }) as [number, number];
  const words = [from, to].filter((_, end) => [fromReach, toReach][end] === 0);
  return words.length > 0 ? { cause: "no-neighbours", words } : { cause: "apart", fromReach, toReach };
}
