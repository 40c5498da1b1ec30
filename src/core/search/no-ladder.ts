// Why two ends have no ladder.

import { scratchOf } from "./breadth-first.js";
import type { Ends } from "./ends.js";

export type NoLadder =
  | { cause: "different-lengths" }
  | { cause: "no-neighbours"; words: string[] }
  /** Each end leads to this many words, with none in common. */
  | { cause: "apart"; fromReach: number; toReach: number };

export function whyNoLadder({ graph, from, to, firsts, lasts, blocked, differentLengths }: Ends): NoLadder {
  if (differentLengths) return { cause: "different-lengths" };
  const search = scratchOf(graph).forward;
  const [fromReach, toReach] = [firsts, lasts].map((seeds) => {
    search.start(seeds, blocked).spreadTo(Infinity);
    return search.reached;
  }) as [number, number];
  const words = [from, to].filter((_, end) => [fromReach, toReach][end] === 0);
  return words.length > 0 ? { cause: "no-neighbours", words } : { cause: "apart", fromReach, toReach };
}
