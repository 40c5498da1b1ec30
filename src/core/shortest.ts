// Choosing, counting and listing the shortest ladders, from their routes.

import type { Routes, Rung } from "./routes.js";
import { compareWords } from "./word.js";

/** The least rare ladder, if rarity counts; of those the alphabetically first. */
export function bestLadder({ rungs }: Routes, byRarity: boolean): string[] {
  // By rung: the rarity from there on, and the word to go to next.
  const rarities: number[] = [];
  const choices: (Rung | undefined)[] = [];
  for (const rung of rungs) {
    let best: Rung | undefined;
    for (const next of rung.next) {
      const option = next.word === undefined ? choices[next.index]! : next;
      const order = best ? rarities[option.index]! - rarities[best.index]! : -1;
      if ((order || compareWords(option.word!, best!.word!)) < 0) best = option;
    }
    rarities.push(byRarity && best ? rung.rarity + rarities[best.index]! : 0);
    choices.push(best);
  }
  const ladder: string[] = [];
  for (let rung = rungs.at(-1); rung; rung = choices[rung.index]) ladder.push(rung.word!);
  return ladder;
}

export function countRoutes({ rungs }: Routes): bigint {
  const counts: bigint[] = [];
  for (const { next } of rungs) {
    counts.push(next.length === 0 ? 1n : next.reduce((sum, rung) => sum + counts[rung.index]!, 0n));
  }
  return counts.at(-1)!;
}

/** The words that may follow a rung, in alphabetical order. */
export function nextWords(rung: Rung): Rung[] {
  return rung.next
    .flatMap((next) => (next.word === undefined ? next.next : next))
    .sort((a, b) => compareWords(a.word!, b.word!));
}

/** In alphabetical order. It keeps its own stack, since a ladder may be longer than the call stack. */
export function* shortestLadders({ rungs }: Routes): Generator<string[]> {
  const ladder: string[] = [];
  const untried: Rung[][] = [[rungs.at(-1)!]];
  while (untried.length > 0) {
    const rung = untried.at(-1)!.pop();
    if (!rung) {
      untried.pop();
      ladder.pop();
    } else if (rung.next.length === 0) {
      yield [...ladder, rung.word!];
    } else {
      ladder.push(rung.word!);
      untried.push(nextWords(rung).reverse());
    }
  }
}
