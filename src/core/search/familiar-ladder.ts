// The least rare ladder of any length: Dijkstra's search, backwards from the target.
// The cost is on words rather than links, so the first way found to a word is already its best.

import type { WordId } from "../graph/word-graph.js";
import { compareWords } from "../words/word.js";
import type { Ends } from "./ends.js";
import { Heap } from "./heap.js";

/** The best way from a word down to the target. */
interface Tail {
  id: WordId;
  word: string;
  rarity: number;
  steps: number;
  next: Tail | undefined;
}

/** For ends that are at least two steps apart. */
export function familiarLadder({ graph, from, to, firsts, lasts, blocked }: Ends): string[] | undefined {
  const { rows, links } = graph;
  const tails = new Heap<Tail>(
    (a, b) => a.rarity - b.rarity || a.steps - b.steps || compareWords(a.word, b.word),
  );
  const seen = new Set(blocked);

  function reach(id: WordId, next: Tail): void {
    if (seen.has(id)) return;
    seen.add(id);
    if (id >= graph.size) reachAround(id, next);
    else {
      const rarity = next.rarity + graph.rarity(id);
      tails.push({ id, word: graph.words[id]!, rarity, steps: next.steps + 1, next });
    }
  }

  function reachAround(node: number, next: Tail): void {
    for (let i = rows[node]!; i < rows[node + 1]!; i++) reach(links[i]!, next);
  }

  const target: Tail = { id: -1, word: to, rarity: 0, steps: 0, next: undefined };
  for (const id of lasts) reach(id, target);
  const goals = new Set(firsts);
  let tail = tails.pop();
  for (; tail && !goals.has(tail.id); tail = tails.pop()) reachAround(tail.id, tail);
  if (!tail) return undefined;
  const ladder = [from];
  for (; tail; tail = tail.next) ladder.push(tail.word);
  return ladder;
}
