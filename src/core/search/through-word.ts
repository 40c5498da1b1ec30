// The shortest ladders that pass through a given word and repeat none.
//
// The best way to that word may use what the way onward needs, so the two must be found together, as two
// ways out of it that share no word. Suurballe's method does that exactly: take a shortest way to the
// target, and then let the second way run backwards along it, which hands those steps back.

import type { WordGraph, WordId } from "../graph/word-graph.js";
import { backtrack } from "./backtrack.js";
import { scratchOf } from "./breadth-first.js";
import { endsOn } from "./ends.js";
import { shortestGraph } from "./shortest-graph.js";
import { shortestLadders } from "./shortest-ladders.js";

/** Alphabetically. The three words are different, and in the graph. */
export function* laddersThrough(
  graph: WordGraph,
  words: readonly [from: string, via: string, to: string],
  avoid: readonly string[],
): Generator<string[]> {
  const [from, via, to] = graph.idsOf(words) as [WordId, WordId, WordId];
  const avoided = graph.idsOf(avoid);
  const steps = stepsThrough(graph, via, to, avoided)(from);
  if (steps === Infinity) return;

  function onward(way: readonly WordId[]): WordId[] {
    const last = way[way.length - 1];
    if (last === undefined) return [from];
    if (last === via) return [];
    const free = graph.neighbors(last).filter((word) => !way.includes(word));
    if (free.length === 1) return free;
    const stepsFrom = stepsThrough(graph, via, to, [...avoided, ...way]);
    return free.filter((word) => way.length + stepsFrom(word) === steps).sort((a, b) => graph.compare(a, b));
  }

  for (const way of backtrack(onward, (way) => way[way.length - 1] === via)) {
    const upper = way.slice(0, -1).map((id) => graph.words[id]!);
    const lower = shortestGraph(endsOn(graph, words[1], words[2], [...avoid, ...upper]))!;
    for (const ladder of shortestLadders(lower)) yield [...upper, ...ladder];
  }
}

/** For any word, the fewest steps of a ladder from it through `via` to `to`; Infinity if there is none. */
export function stepsThrough(
  graph: WordGraph,
  via: WordId,
  to: WordId,
  blocked: readonly WordId[],
): (from: WordId) => number {
  const { rows, links, size } = graph;
  const search = scratchOf(graph).forward.start([via], blocked);
  search.spreadTo(Infinity);
  const firstSteps = search.depthOf(to);
  if (firstSteps === Infinity) return () => Infinity;
  // The first way: each of its words, and the one before.
  const before = new Map<WordId, WordId>();
  for (let word = to; word !== via; word = before.get(word)!) {
    before.set(word, graph.neighbors(word).find((other) => search.depthOf(other) < search.depthOf(word))!);
  }

  // The second way, in half steps, since a step by way of a hub is two links. A backward step makes a way
  // shorter, but never lessens its detour from the plain distance. So Dijkstra's search goes by the detour.
  const halfSteps = new Float64Array(graph.nodes).fill(Infinity);
  const byDetour: number[][] = [];
  function reach(node: number, length: number): void {
    if (length >= halfSteps[node]! || search.level(node) < 0) return;
    halfSteps[node] = length;
    const detour = length - search.level(node);
    byDetour[detour] ??= [];
    byDetour[detour].push(node);
  }
  /** A word of the first way is taken, so whoever enters it must turn back along that way. */
  function enter(node: number, length: number): void {
    if (before.has(node)) reach(before.get(node)!, length - 2);
    else reach(node, length);
  }

  reach(via, 0);
  for (let detour = 0; detour < byDetour.length; detour++) {
    for (const node of byDetour[detour] ?? []) {
      const length = halfSteps[node]!;
      if (before.has(node)) enter(node, length);
      for (let i = rows[node]!; i < rows[node + 1]!; i++) {
        enter(links[i]!, length + (node < size && links[i]! < size ? 2 : 1));
      }
    }
  }
  return (from) => firstSteps + halfSteps[from]! / 2;
}
