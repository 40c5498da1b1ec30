// The shortest way to a word in an odd number of steps, and in an even number.
//
// It is a breadth-first search of a graph with two copies of each node: node n is 2n after an even number
// of steps, and 2n + 1 after an odd number.

import type { WordGraph, WordId } from "../graph/word-graph.js";
import { BreadthFirst } from "./breadth-first.js";

class OddAndEven {
  private readonly search: BreadthFirst;

  constructor(graph: WordGraph) {
    const rows = new Int32Array(2 * graph.nodes + 1);
    const links = new Int32Array(2 * graph.links.length);
    let used = 0;
    for (let copy = 0; copy < 2 * graph.nodes; copy++) {
      const node = copy >> 1;
      // A step by way of a hub is counted as it leaves the word.
      const odd = node < graph.size ? ~copy & 1 : copy & 1;
      for (let i = graph.rows[node]!; i < graph.rows[node + 1]!; i++)
        links[used++] = 2 * graph.links[i]! + odd;
      rows[copy + 1] = used;
    }
    this.search = new BreadthFirst({ rows, links, size: 2 * graph.size });
  }

  /** Searches afresh, to this depth. Returns false if it ran out of words first. */
  spread(seeds: readonly WordId[], blocked: readonly WordId[], depth: number): boolean {
    const evens = (words: readonly WordId[]): number[] => words.map((word) => 2 * word);
    return this.search
      .start(evens(seeds), [...evens(blocked), ...evens(blocked).map((even) => even + 1)])
      .spreadTo(depth);
  }

  /** The least depth that is odd or even as `like` is. Infinity if there is none. */
  depthOf(word: WordId, like: number): number {
    return this.search.depthOf(2 * word + (like & 1));
  }

  reaches(word: WordId): boolean {
    return Math.min(this.depthOf(word, 0), this.depthOf(word, 1)) < Infinity;
  }

  reachesFewerThan(words: number): boolean {
    const { queue, reached } = this.search;
    return reached < 2 * words && new Set(queue.slice(0, reached).map((copy) => copy >> 1)).size < words;
  }
}

const searches = new WeakMap<WordGraph, OddAndEven>();

/** What it holds is valid until its next use on that graph. */
export function oddAndEvenSearch(graph: WordGraph): OddAndEven {
  if (!searches.has(graph)) searches.set(graph, new OddAndEven(graph));
  return searches.get(graph)!;
}
