// A breadth-first search that spreads a layer at a time. It is reused without being cleared: each
// search stamps nodes with numbers above all those of the search before.

import type { Adjacency } from "./links.js";

const LAST_BASE = 2 ** 29;

export class Wave {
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
  /** Below `base`: not reached. At `base`: blocked. Above it: `base + 1 + level`. */
  private readonly stamps: Int32Array;
  private base = 0;

  constructor(graph: Adjacency & { size: number }) {
    this.rows = graph.rows;
    this.links = graph.links;
    this.words = graph.size;
    this.stamps = new Int32Array(graph.rows.length);
    this.queue = new Int32Array(graph.size + 1);
  }

  /** Starts afresh, with the seeds that are not blocked at depth 0. */
  start(seeds: readonly number[], blocked: readonly number[] = []): this {
    const { stamps, queue } = this;
    this.base += 2 * this.depth + 2;
    if (this.base > LAST_BASE) {
      stamps.fill(0);
      this.base = 2;
    }
    const { base } = this;
    for (const word of blocked) stamps[word] = base;
    let reached = 0;
    for (const word of seeds) {
      if (stamps[word]! >= base) continue;
      stamps[word] = base + 1;
      queue[reached++] = word;
    }
    this.reached = reached;
    this.depth = 0;
    this.frontStart = 0;
    return this;
  }

  get frontSize(): number {
    return this.reached - this.frontStart;
  }

  /** Moves the front one step outwards. Returns false, and changes nothing, if there is nowhere to go. */
  spread(): boolean {
    const { rows, links, stamps, queue, words, base } = this;
    const stamp = base + 1 + 2 * (this.depth + 1);
    const frontEnd = this.reached;
    let reached = frontEnd;
    let work = 0;
    for (let at = this.frontStart; at < frontEnd; at++) {
      const word = queue[at]!;
      const end = rows[word + 1]!;
      work += end - rows[word]!;
      for (let i = rows[word]!; i < end; i++) {
        const node = links[i]!;
        if (stamps[node]! >= base) continue;
        if (node < words) {
          stamps[node] = stamp;
          queue[reached++] = node;
          continue;
        }
        stamps[node] = stamp - 1;
        work += rows[node + 1]! - rows[node]!;
        for (let j = rows[node]!; j < rows[node + 1]!; j++) {
          const member = links[j]!;
          if (stamps[member]! >= base) continue;
          stamps[member] = stamp;
          queue[reached++] = member;
        }
      }
    }
    this.work += work;
    if (reached === frontEnd) return false;
    this.frontStart = frontEnd;
    this.reached = reached;
    this.depth++;
    return true;
  }

  /** Spreads until the front is this deep. Returns false if it ran out of words first. */
  spreadTo(depth: number): boolean {
    while (this.depth < depth) if (!this.spread()) return false;
    return true;
  }

  /** Twice a word's depth, or the odd number between the layers that a hub joins. Negative if not reached. */
  level(node: number): number {
    return this.stamps[node]! - this.base - 1;
  }

  /** Infinity if not reached. */
  depthOf(word: number): number {
    const level = this.level(word);
    return level < 0 ? Infinity : level >> 1;
  }

  /** The words of this front that the other wave has reached too. */
  meet(other: Wave): number[] {
    const met: number[] = [];
    for (let at = this.frontStart; at < this.reached; at++) {
      if (other.level(this.queue[at]!) >= 0) met.push(this.queue[at]!);
    }
    return met;
  }
}
