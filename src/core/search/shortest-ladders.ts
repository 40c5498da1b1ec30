// Choosing, counting and listing the shortest ladders, from their graph.

import { backtrack } from "./backtrack.js";
import { scratchOf } from "./breadth-first.js";
import { NextWords, type ShortestGraph, wordAt } from "./shortest-graph.js";

/** The least rare ladder, if rarity counts; of those the alphabetically first. */
export function bestLadder(shortest: ShortestGraph, byRarity: boolean): string[] {
  const { ends, links, start, target } = shortest;
  const { graph } = ends;
  // By node: the word to go to next, and the rarity of the words from that one on.
  const { next, rarities } = scratchOf(graph);
  for (let at = 0; at < links.length; at += 2) rarities[links[at]!] = Infinity;
  for (let at = 0; at < links.length; at += 2) {
    const node = links[at]!;
    const below = links[at + 1]!;
    const word = below >= graph.size && below !== target ? next[below]! : below;
    const rarity = byRarity && word !== target ? graph.rarity(word) + rarities[word]! : 0;
    if (rarity < rarities[node]! || (rarity === rarities[node] && graph.compare(word, next[node]!) < 0)) {
      rarities[node] = rarity;
      next[node] = word;
    }
  }
  const ladder: string[] = [];
  for (let node = start; node !== target; node = next[node]!) ladder.push(wordAt(shortest, node)!);
  ladder.push(ends.to);
  return ladder;
}

export function countShortest({ links, start, target }: ShortestGraph): bigint {
  const counts = new Map([[target, 1n]]);
  for (let at = 0; at < links.length; at += 2) {
    counts.set(links[at]!, (counts.get(links[at]!) ?? 0n) + counts.get(links[at + 1]!)!);
  }
  return counts.get(start)!;
}

/** In alphabetical order. */
export function shortestLadders(shortest: ShortestGraph): Generator<string[]> {
  const next = new NextWords(shortest);
  return backtrack<string>(
    (ladder) => (ladder.length === 0 ? [shortest.ends.from] : next.after(ladder[ladder.length - 1]!)),
    (ladder) => ladder.length > shortest.steps,
  );
}
