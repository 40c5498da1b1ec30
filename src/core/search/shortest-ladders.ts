// Choosing, counting and listing the shortest ladders, from their graph.

import { compareWords } from "../words/word.js";
import type { Node, ShortestGraph } from "./shortest-graph.js";

/** The least rare ladder, if rarity counts; of those the alphabetically first. */
export function bestLadder({ nodes }: ShortestGraph, byRarity: boolean): string[] {
  // By node: the rarity from there on, and the word to go to next.
  const rarities: number[] = [];
  const choices: (Node | undefined)[] = [];
  for (const node of nodes) {
    let best: Node | undefined;
    for (const next of node.next) {
      const option = next.word === undefined ? choices[next.index]! : next;
      const order = best ? rarities[option.index]! - rarities[best.index]! : -1;
      if ((order || compareWords(option.word!, best!.word!)) < 0) best = option;
    }
    rarities.push(byRarity && best ? node.rarity + rarities[best.index]! : 0);
    choices.push(best);
  }
  const ladder: string[] = [];
  for (let node = nodes.at(-1); node; node = choices[node.index]) ladder.push(node.word!);
  return ladder;
}

export function countShortest({ nodes }: ShortestGraph): bigint {
  const counts: bigint[] = [];
  for (const { next } of nodes) {
    counts.push(next.length === 0 ? 1n : next.reduce((sum, node) => sum + counts[node.index]!, 0n));
  }
  return counts.at(-1)!;
}

/** The words that may follow a node, in alphabetical order. */
export function nextWords(node: Node): Node[] {
  return node.next
    .flatMap((next) => (next.word === undefined ? next.next : next))
    .sort((a, b) => compareWords(a.word!, b.word!));
}

/** In alphabetical order. It keeps its own stack, since a ladder may be longer than the call stack. */
export function* shortestLadders({ nodes }: ShortestGraph): Generator<string[]> {
  const ladder: string[] = [];
  const untried: Node[][] = [[nodes.at(-1)!]];
  while (untried.length > 0) {
    const node = untried.at(-1)!.pop();
    if (!node) {
      untried.pop();
      ladder.pop();
    } else if (node.next.length === 0) {
      yield [...ladder, node.word!];
    } else {
      ladder.push(node.word!);
      untried.push(nextWords(node).reverse());
    }
  }
}
