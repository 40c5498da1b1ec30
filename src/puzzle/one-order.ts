// Shuffled clues make a puzzle only if their answers fit together in just one order.

import { type ChainMove, chainStep } from "../core/words/leaps.js";
import { lengthOf } from "../core/words/word.js";
import type { Links } from "./chains/wishes.js";

/** Words tried, after which a tangle counts as having another order. */
const PATIENCE = 1e5;

/** The first word stays where it is, and so does the last if it is `lastShown`. A word must fit its row of boxes. */
export function hasOneOrder(
  ladder: readonly string[],
  moves: readonly ChainMove[],
  lastShown: boolean,
  { step, boxes: boxesOf }: Omit<Links, "neighbors"> = {
    step: (a, b) => chainStep(a, b, moves),
    boxes: lengthOf,
  },
): boolean {
  const joined = ladder.map((a) => ladder.map((b) => step(a, b) !== undefined));
  const lengths = ladder.map(boxesOf);
  const end = ladder.length - (lastShown ? 1 : 0);
  let tried = 0;

  /** The ways on from a word through all that are left, counted up to two. */
  function orders(at: number, left: readonly number[]): number {
    if (left.length === 0) return !lastShown || joined[at]!.at(-1) ? 1 : 0;
    let count = 0;
    const boxes = lengths[end - left.length];
    for (const next of left.filter((other) => joined[at]![other] && lengths[other] === boxes)) {
      count +=
        ++tried > PATIENCE
          ? 2
          : orders(
              next,
              left.filter((other) => other !== next),
            );
      if (count > 1) break;
    }
    return count;
  }
  return orders(0, [...ladder.keys()].slice(1, end)) === 1;
}
