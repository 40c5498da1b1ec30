// A breadth-first search that spreads a layer at a time. It is made once for a graph, and reused.

import type { WordGraph } from "../graph/word-graph.js";

const UNREACHED = -1;

export class BreadthFirst {
  /** The number of times it has spread, and so the depth of its front. */
  depth = 0;
  /** The words reached are `queue[0]` up to `queue[reached]`, nearest first; the front is the last layer. */
  readonly queue: Int32Array;
  reached = 0;
  frontStart = 0;
  /** Links followed in all searches so far: a measure of work that is the same on every machine. */
  work = 0;
  private readonly rows: Int32Array;
  private readonly links: Int32Array;
  private readonly words: number;
  private readonly hasHubs: boolean;
  /** By node: 1 if it is reached or blocked. A byte each keeps them in the processor's nearest cache. */
  private readonly seen: Uint8Array;
  /** By node. It holds only where `seen` is 1. */
  private readonly levels: Int32Array;
  /** The seen nodes that are not in the queue: blocked words, and then hubs. */
  private readonly others: Int32Array;
  private otherCount = 0;

  constructor({ rows, links, size }: Pick<WordGraph, "rows" | "links" | "size">) {
    this.rows = rows;
    this.links = links;
    this.words = size;
    this.hasHubs = rows.length > size + 1;
    this.seen = new Uint8Array(rows.length);
    this.levels = new Int32Array(rows.length);
    this.queue = new Int32Array(rows.length);
    this.others = new Int32Array(rows.length);
  }

  /** Starts afresh, with the seeds that are not blocked at depth 0. */
  start(seeds: readonly number[], blocked: readonly number[] = []): this {
    this.forget();
    this.otherCount = this.mark(blocked, UNREACHED, this.others);
    this.reached = this.mark(seeds, 0, this.queue);
    this.depth = 0;
    this.frontStart = 0;
    return this;
  }

  private forget(): void {
    const { seen, queue, others, reached, otherCount } = this;
    if (reached > seen.length >> 6) seen.fill(0);
    else for (let at = 0; at < reached; at++) seen[queue[at]!] = 0;
    for (let at = 0; at < otherCount; at++) seen[others[at]!] = 0;
  }

  /** Gives the unseen ones of the words this level, lists them, and returns how many they are. */
  private mark(words: readonly number[], level: number, list: Int32Array): number {
    let count = 0;
    for (const word of words) {
      if (this.seen[word]) continue;
      this.seen[word] = 1;
      this.levels[word] = level;
      list[count++] = word;
    }
    return count;
  }

  get frontSize(): number {
    return this.reached - this.frontStart;
  }

  /** Moves the front one step outwards. Returns false, and keeps its front, if there is nowhere to go. */
  spread(): boolean {
    const { reached: frontEnd, otherCount: firstHub } = this;
    const level = 2 * this.depth + 2;
    this.followLinks(this.queue, this.frontStart, frontEnd, level);
    if (this.hasHubs) {
      this.setHubsAside(frontEnd, level - 1);
      this.followLinks(this.others, firstHub, this.otherCount, level);
    }
    if (this.reached === frontEnd) return false;
    this.frontStart = frontEnd;
    this.depth++;
    return true;
  }

  /**
   * Queues the unseen nodes that some nodes are linked to. Searches spend their time here, and a processor
   * would often guess wrong whether a node is seen. So there is no `if`: every node is written down, and
   * only an unseen one is not written over. Each `| 0` spares a check for overflow.
   */
  private followLinks(nodes: Int32Array, start: number, end: number, level: number): void {
    const { rows, links, seen, levels, queue } = this;
    let { reached } = this;
    let work = 0;
    for (let at = start; at < end; at++) {
      const from = nodes[at]!;
      const first = rows[from]!;
      const last = rows[(from + 1) | 0]!;
      work = (work + last - first) | 0;
      for (let i = first; i < last; i++) {
        const node = links[i]!;
        const unseen = seen[node]! ^ 1;
        seen[node] = 1;
        queue[reached] = node;
        reached = (reached + unseen) | 0;
      }
    }
    for (let at = this.reached; at < reached; at++) levels[queue[at]!] = level;
    this.reached = reached;
    this.work += work;
  }

  /** Takes the hubs out of the queue from this place on, and gives them their level. */
  private setHubsAside(start: number, level: number): void {
    const { queue, levels, others, words, reached } = this;
    let kept = start;
    for (let at = start; at < reached; at++) {
      const node = queue[at]!;
      if (node < words) queue[kept++] = node;
      else {
        others[this.otherCount++] = node;
        levels[node] = level;
      }
    }
    this.reached = kept;
  }

  /** Spreads until the front is this deep. Returns false if it ran out of words first. */
  spreadTo(depth: number): boolean {
    while (this.depth < depth) if (!this.spread()) return false;
    return true;
  }

  /** Twice a word's depth, or the odd number between the layers that a hub joins. Negative if not reached. */
  level(node: number): number {
    return this.seen[node] ? this.levels[node]! : UNREACHED;
  }

  /** Infinity if not reached. */
  depthOf(word: number): number {
    const level = this.level(word);
    return level < 0 ? Infinity : level >> 1;
  }

  /** The words of this front that the other search has reached too. */
  meet(other: BreadthFirst): number[] {
    const { queue, reached } = this;
    const met: number[] = [];
    const { seen, levels } = other;
    for (let at = this.frontStart; at < reached; at++) {
      const word = queue[at]!;
      if (seen[word] === 1 && levels[word]! >= 0) met.push(word);
    }
    return met;
  }
}

interface Scratch {
  forward: BreadthFirst;
  backward: BreadthFirst;
  /** By node, and for the two ends after them. `traced` is all zeros between uses. */
  traced: Uint8Array;
  next: Int32Array;
  rarities: Float64Array;
}

const scratches = new WeakMap<WordGraph, Scratch>();

/** Memory that every search on a graph reuses. What it holds is valid until the next search. */
export function scratchOf(graph: WordGraph): Scratch {
  let scratch = scratches.get(graph);
  if (!scratch) {
    const nodes = graph.nodes + 2;
    scratch = {
      forward: new BreadthFirst(graph),
      backward: new BreadthFirst(graph),
      traced: new Uint8Array(nodes),
      next: new Int32Array(nodes),
      rarities: new Float64Array(nodes),
    };
    scratches.set(graph, scratch);
  }
  return scratch;
}
