// All the shortest ladders of a query as one small graph, however many ladders that is.
// It shares nothing with the search that found it, so it stays valid while other searches run.

import type { WordGraph, WordId } from "./graph.js";
import type { Query } from "./query.js";
import type { Wave } from "./wave.js";

export interface Rung {
  /** Missing for a hub, which only stands for the words that follow it. */
  word: string | undefined;
  rarity: number;
  /** What may come next on a shortest ladder. Empty at the target. */
  next: Rung[];
  /** Its place in `Routes.rungs`. */
  index: number;
}

export interface Routes {
  steps: number;
  /** Each comes after all that can follow it: the target is first, and the start is last. */
  rungs: Rung[];
}

export function shortestRoutes(query: Query): Routes | undefined {
  const start = newRung(query.from, 0);
  if (query.from === query.to) return numbered(0, [start]);
  const target = newRung(query.to, 0);
  if (query.adjacent) {
    start.next.push(target);
    return numbered(1, [target, start]);
  }
  const { graph } = query;
  const { forward, backward } = graph.scratch;
  const met = meetInTheMiddle(
    forward.start(query.firsts, query.blocked),
    backward.start(query.lasts, query.blocked),
  );
  if (met.length === 0) return undefined;

  const middle = met.map((id) => newRung(graph.words[id], graph.rarity(id)));
  const lower = traceBack(graph, backward, met, middle, target, true);
  const upper = traceBack(graph, forward, met, middle, start, false);
  const rungs = [target].concat(lower.reverse(), middle, upper, start);
  return numbered(forward.depth + backward.depth + 2, rungs);
}

/** Spreads whichever front is smaller until they touch. Returns the words where they do, if any. */
function meetInTheMiddle(forward: Wave, backward: Wave): WordId[] {
  let met = forward.meet(backward);
  while (met.length === 0) {
    const smaller = forward.frontSize <= backward.frontSize ? forward : backward;
    const larger = smaller === forward ? backward : forward;
    if (!smaller.spread(larger)) break;
    if (smaller.met) met = smaller.meet(larger);
  }
  return met;
}

/**
 * Follows a wave from the middle back to its own end, linking the rungs on the way.
 * Returns the new ones, nearest to the middle first.
 */
function traceBack(
  graph: WordGraph,
  wave: Wave,
  met: WordId[],
  middle: Rung[],
  end: Rung,
  downwards: boolean,
): Rung[] {
  const { rows, links, size } = graph;
  const { slots } = graph.scratch;
  // A node's rung is `rungs[slots[node]]`. A slot left by an older search fails the check against `nodes`.
  const nodes = met.slice();
  const rungs = middle.slice();
  const traced: Rung[] = [];
  let layer = met.map((_, slot) => slot);
  for (let depth = wave.depth; depth > 0; depth--) {
    const nearer: number[] = [];
    // Hubs join the end of the layer as they are found, so they too are traced before the next one.
    for (let at = 0; at < layer.length; at++) {
      const node = nodes[layer[at]!]!;
      const rung = rungs[layer[at]!]!;
      if (node >= size) traced.push(rung);
      const level = wave.level(node);
      for (let i = rows[node]!; i < rows[node + 1]!; i++) {
        const other = links[i]!;
        if (wave.level(other) >>> 0 >= level) continue;
        if (slots[other]! >= nodes.length || nodes[slots[other]!] !== other) {
          slots[other] = nodes.length;
          (other < size ? nearer : layer).push(nodes.length);
          nodes.push(other);
          rungs.push(other < size ? newRung(graph.words[other], graph.rarity(other)) : newRung(undefined, 0));
        }
        join(rung, rungs[slots[other]!]!, downwards);
      }
    }
    for (const slot of nearer) traced.push(rungs[slot]!);
    layer = nearer;
  }
  for (const slot of layer) join(rungs[slot]!, end, downwards);
  return traced;
}

function join(inner: Rung, outer: Rung, downwards: boolean): void {
  if (downwards) inner.next.push(outer);
  else outer.next.push(inner);
}

function newRung(word: string | undefined, rarity: number): Rung {
  return { word, rarity, next: [], index: 0 };
}

function numbered(steps: number, rungs: Rung[]): Routes {
  for (let index = 0; index < rungs.length; index++) rungs[index]!.index = index;
  return { steps, rungs };
}
