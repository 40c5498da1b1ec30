// Shuffled clues make a puzzle only if their answers fit together in just one order.

import { blanksOf, type SheetPuzzle, type SheetStyle, typedStep } from "./sheet.js";

/** Words tried, after which a tangle counts as having another order. */
const PATIENCE = 1e6;

export function hasOneOrder({ ladder, moves }: SheetPuzzle, style: SheetStyle): boolean {
  const joined = ladder.map((a) => ladder.map((b) => typedStep(a, b, moves) !== undefined));
  const blanks = blanksOf(ladder, style).map((_, i) => i + 1);
  let tried = 0;

  /** The ways on from a word through all that are left, counted up to two. */
  function orders(at: number, left: readonly number[]): number {
    if (left.length === 0) return style.hideLast || joined[at]!.at(-1) ? 1 : 0;
    let count = 0;
    for (const next of left.filter((other) => joined[at]![other])) {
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
  return orders(0, blanks) === 1;
}
