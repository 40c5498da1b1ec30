// All the shortest ladders between two ends as one small graph, however many ladders that is.
// It shares nothing with the search that found it, so it stays valid while other searches run.

import type { WordGraph, WordId } from "../graph/word-graph.js";
import { type BreadthFirst, scratchOf } from "./breadth-first.js";
import type { Ends } from "./ends.js";
import { meetInTheMiddle } from "./shortest-path.js";

export interface Node {
  /** Missing for a hub, which only stands for the words that follow it. */
  word: string | undefined;
  rarity: number;
  /** What may come next on a shortest ladder. Empty at the target. */
  next: Node[];
  /** Its place in `ShortestGraph.nodes`. */
  index: number;
}

export interface ShortestGraph {
  steps: number;
  /** Each comes after all that can follow it: the target is first, and the start is last. */
  nodes: Node[];
}

export function shortestGraph(ends: Ends): ShortestGraph | undefined {
  const start = newNode(ends.from, 0);
  if (ends.from === ends.to) return numbered(0, [start]);
  const target = newNode(ends.to, 0);
  if (ends.adjacent) {
    start.next.push(target);
    return numbered(1, [target, start]);
  }
  const { graph } = ends;
  const { forward, backward } = scratchOf(graph);
  const met = meetInTheMiddle(ends, forward, backward);
  if (met.length === 0) return undefined;

  const middle = met.map((id) => newNode(graph.words[id], graph.rarity(id)));
  const lower = traceBack(graph, backward, met, middle, target, true);
  const upper = traceBack(graph, forward, met, middle, start, false);
  const nodes = [target].concat(lower.reverse(), middle, upper, start);
  return numbered(forward.depth + backward.depth + 2, nodes);
}

/**
 * Follows a search from the middle back to its own end, linking the nodes on the way.
 * Returns the new ones, nearest to the middle first.
 */
function traceBack(
  graph: WordGraph,
  search: BreadthFirst,
  met: WordId[],
  middle: Node[],
  end: Node,
  downwards: boolean,
): Node[] {
  const { rows, links, size } = graph;
  const { slots } = scratchOf(graph);
  // The node of an id is `nodes[slots[id]]`. A slot left by an older search fails the check against `ids`.
  const ids = met.slice();
  const nodes = middle.slice();
  const traced: Node[] = [];
  let layer = met.map((_, slot) => slot);
  for (let depth = search.depth; depth > 0; depth--) {
    const nearer: number[] = [];
    // Hubs join the end of the layer as they are found, so they too are traced before the next one.
    for (let at = 0; at < layer.length; at++) {
      const id = ids[layer[at]!]!;
      const node = nodes[layer[at]!]!;
      if (id >= size) traced.push(node);
      const level = search.level(id);
      for (let i = rows[id]!; i < rows[id + 1]!; i++) {
        const other = links[i]!;
        const otherLevel = search.level(other);
        if (otherLevel < 0 || otherLevel >= level) continue;
        if (slots[other]! >= ids.length || ids[slots[other]!] !== other) {
          slots[other] = ids.length;
          (other < size ? nearer : layer).push(ids.length);
          ids.push(other);
          nodes.push(other < size ? newNode(graph.words[other], graph.rarity(other)) : newNode(undefined, 0));
        }
        join(node, nodes[slots[other]!]!, downwards);
      }
    }
    for (const slot of nearer) traced.push(nodes[slot]!);
    layer = nearer;
  }
  for (const slot of layer) join(nodes[slot]!, end, downwards);
  return traced;
}

function join(inner: Node, outer: Node, downwards: boolean): void {
  if (downwards) inner.next.push(outer);
  else outer.next.push(inner);
}

function newNode(word: string | undefined, rarity: number): Node {
  return { word, rarity, next: [], index: 0 };
}

function numbered(steps: number, nodes: Node[]): ShortestGraph {
  for (let index = 0; index < nodes.length; index++) nodes[index]!.index = index;
  return { steps, nodes };
}

/** The ladders that pass through a word; all of them if none does. */
export function passingThrough(shortest: ShortestGraph, via: string | undefined): ShortestGraph {
  const stop = via === undefined ? undefined : shortest.nodes.find(({ word }) => word === via);
  if (!stop) return shortest;
  const leadsThere = new Set([stop]);
  const nodes: Node[] = [];
  for (const node of shortest.nodes) {
    const onward = node.next.filter((option) => leadsThere.has(option));
    if (onward.length > 0) leadsThere.add(node);
    nodes.push({ ...node, next: (onward.length > 0 ? onward : node.next).map(({ index }) => nodes[index]!) });
  }
  return { steps: shortest.steps, nodes };
}

/** The words on any shortest ladder. */
export function countWords({ nodes }: ShortestGraph): number {
  return nodes.filter(({ word }) => word !== undefined).length;
}
