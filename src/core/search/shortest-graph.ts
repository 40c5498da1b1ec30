// All the shortest ladders between two ends as one small graph, however many ladders that is.
// It is a flat list of numbers, since an object per word would take longer to make than the search does.
// It shares nothing with the search that found it, so it stays valid while other searches run.

import type { WordGraph, WordId } from "../graph/word-graph.js";
import { compareWords } from "../words/word.js";
import { type BreadthFirst, scratchOf } from "./breadth-first.js";
import type { Ends } from "./ends.js";
import { meetInTheMiddle } from "./shortest-path.js";

export interface ShortestGraph {
  ends: Ends;
  steps: number;
  /** The numbers of the two ends, which need not be listed. They follow those of the words and hubs. */
  start: number;
  target: number;
  /** Pairs of a node and one that may follow it. The pairs that leave a node come before any that enters it. */
  links: number[];
}

export function shortestGraph(ends: Ends): ShortestGraph | undefined {
  const { graph } = ends;
  const start = graph.nodes;
  const target = start + 1;
  if (ends.from === ends.to) return { ends, steps: 0, start: target, target, links: [] };
  if (ends.adjacent) return { ends, steps: 1, start, target, links: [start, target] };
  const { forward, backward } = scratchOf(graph);
  const middle = meetInTheMiddle(ends, forward, backward);
  if (middle.length === 0) return undefined;

  const links: number[] = [];
  traceBack(graph, backward, middle, target, links);
  // Reversed, the lower half runs up from the target with each pair's upper node first, as the upper half will.
  links.reverse();
  traceBack(graph, forward, middle, start, links);
  return { ends, steps: forward.depth + backward.depth + 2, start, target, links };
}

/** Follows a search from the middle back to its own end. Each pair that it adds has the node nearer that end first. */
function traceBack(
  graph: WordGraph,
  search: BreadthFirst,
  middle: WordId[],
  end: number,
  pairs: number[],
): void {
  const { rows, links, size } = graph;
  const { traced } = scratchOf(graph);
  const first = pairs.length;
  let layer = middle.slice();
  for (let depth = search.depth; depth > 0; depth--) {
    const nearer: WordId[] = [];
    // Hubs join the end of the layer as they are found, so they too are traced before the next one.
    for (let at = 0; at < layer.length; at++) {
      const node = layer[at]!;
      const level = search.level(node);
      for (let i = rows[node]!, last = rows[node + 1]!; i < last; i++) {
        const other = links[i]!;
        const otherLevel = search.level(other);
        if (otherLevel < 0 || otherLevel >= level) continue;
        if (traced[other] === 0) (other < size ? nearer : layer).push(other);
        traced[other] = 1;
        pairs.push(other, node);
      }
    }
    layer = nearer;
  }
  for (let at = first; at < pairs.length; at += 2) traced[pairs[at]!] = 0;
  for (const word of layer) pairs.push(end, word);
}

/** Nothing for a hub. */
export function wordAt({ ends, start, target }: ShortestGraph, node: number): string | undefined {
  return node === target ? ends.to : node === start ? ends.from : ends.graph.words[node];
}

/** The ladders that pass through a word; all of them if none does. */
export function passingThrough(shortest: ShortestGraph, via: string | undefined): ShortestGraph {
  if (via === undefined) return shortest;
  const { links } = shortest;
  const leadsThere = new Set([shortest.ends.graph.idOf(via)]);
  for (let at = 0; at < links.length; at += 2) if (leadsThere.has(links[at + 1]!)) leadsThere.add(links[at]!);
  const strays = (at: number): boolean =>
    leadsThere.has(links[at]!) && !leadsThere.has(links[at + 1]!) && wordAt(shortest, links[at]!) !== via;
  return { ...shortest, links: links.filter((_, at) => !strays(at - (at % 2))) };
}

/** Those of the ladders whose words between the ends all pass a test. Nothing if none does. */
export function keptTo(
  shortest: ShortestGraph,
  passes: (word: string) => boolean,
): ShortestGraph | undefined {
  const { links, start, target } = shortest;
  const leading = new Set([target]);
  const kept: number[] = [];
  for (let at = 0; at < links.length; at += 2) {
    const [node, below] = [links[at]!, links[at + 1]!];
    const word = shortest.ends.graph.words[node];
    if (!leading.has(below) || (word !== undefined && !passes(word))) continue;
    leading.add(node);
    kept.push(node, below);
  }
  return leading.has(start) ? { ...shortest, links: kept } : undefined;
}

/** The graph by its words, for listing and drawing. */
export class NextWords {
  /** Those on any shortest ladder, from the start down. */
  readonly words: string[];
  private readonly shortest: ShortestGraph;
  private readonly nodes = new Map<string, number>();
  private readonly below = new Map<number, number[]>();

  constructor(shortest: ShortestGraph) {
    const { links, target } = shortest;
    this.shortest = shortest;
    for (let at = links.length - 2; at >= 0; at -= 2) {
      if (!this.below.has(links[at]!)) this.below.set(links[at]!, []);
      this.below.get(links[at]!)!.push(links[at + 1]!);
    }
    for (const node of this.below.set(target, []).keys()) {
      const word = wordAt(shortest, node);
      if (word !== undefined) this.nodes.set(word, node);
    }
    this.words = [...this.nodes.keys()];
  }

  /** The words that may follow this one, alphabetically. */
  after(word: string): string[] {
    const wordsAt = (node: number): string | string[] =>
      wordAt(this.shortest, node) ?? this.below.get(node)!.flatMap(wordsAt);
    return this.below.get(this.nodes.get(word)!)!.flatMap(wordsAt).sort(compareWords);
  }
}
