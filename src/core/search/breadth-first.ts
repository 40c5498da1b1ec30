// A breadth-first search that spreads a layer at a time. It is reused without being cleared: each
// search stamps nodes with numbers above all those of the search before.

import type { WordGraph } from "../graph/word-graph.js";

const LAST_BASE = 2 ** 29;

export class BreadthFirst {
  /** The number of times it has spread, and so the depth of its front. */
  depth = 0;
  /** The words reached are `queue[0]` up to `queue[reached]`, nearest first; the front is the last layer. */
  readonly queue: Int32Array;
  reached = 0;
  frontStart = 0;
  met = false;
  /** Links followed in all searches so far: a measure of work that is the same on every machine. */
  work = 0;
  private readonly rows: Int32Array;
  private readonly links: Int32Array;
  private readonly words: number;
  /** The hubs that the front has just reached. */
  private readonly hubs: Int32Array;
  private hubCount = 0;
  /** Below `base`: not reached. At `base`: blocked. Above it: `base + 1 + level`. */
  private readonly stamps: Int32Array;
  private base = 0;

  constructor(graph: WordGraph) {
    this.rows = graph.rows;
    this.links = graph.links;
    this.words = graph.size;
    this.stamps = new Int32Array(graph.rows.length);
    this.queue = new Int32Array(graph.size);
    this.hubs = new Int32Array(graph.rows.length - 1 - graph.size);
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
    this.met = false;
    this.frontStart = 0;
    return this;
  }

  get frontSize(): number {
    return this.reached - this.frontStart;
  }

  /**
   * Moves the front one step outwards. Returns false, and changes nothing, if there is nowhere to go.
   * If it runs into `other`, it sets `met`, and the new front holds only the words where it did.
   */
  spread(other: BreadthFirst = this): boolean {
    const frontEnd = this.reached;
    this.hubCount = 0;
    this.followLinks(this.queue, this.frontStart, frontEnd, frontEnd, other);
    if (this.hubCount > 0) this.followLinks(this.hubs, 0, this.hubCount, frontEnd, other);
    if (this.reached === frontEnd) return false;
    this.frontStart = frontEnd;
    this.depth++;
    return true;
  }

  /** Queues the new words and hubs that some nodes are linked to. Searches spend their time here. */
  private followLinks(
    nodes: Int32Array,
    start: number,
    end: number,
    frontEnd: number,
    other: BreadthFirst,
  ): void {
    const { rows, links, stamps, queue, words, base } = this;
    const { stamps: theirStamps, base: theirBase } = other;
    const stamp = base + 1 + 2 * (this.depth + 1);
    let { reached, met } = this;
    let work = 0;
    for (let at = start; at < end; at++) {
      const first = rows[nodes[at]!]!;
      const last = rows[nodes[at]! + 1]!;
      work += last - first;
      for (let i = first; i < last; i++) {
        const node = links[i]!;
        // The last layer is the largest, and once the searches have met, most of it no longer matters.
        if (met && theirStamps[node]! <= theirBase && node < words) continue;
        if (stamps[node]! >= base) continue;
        if (node >= words) {
          stamps[node] = stamp - 1;
          this.hubs[this.hubCount++] = node;
          continue;
        }
        if (!met && theirStamps[node]! > theirBase) {
          met = true;
          reached = frontEnd;
        }
        stamps[node] = stamp;
        queue[reached++] = node;
      }
    }
    this.reached = reached;
    this.met = met;
    this.work += work;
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

  /** The words of this front that the other search has reached too. */
  meet(other: BreadthFirst): number[] {
    const met: number[] = [];
    for (let at = this.frontStart; at < this.reached; at++) {
      if (other.level(this.queue[at]!) >= 0) met.push(this.queue[at]!);
    }
    return met;
  }
}

interface Scratch {
  forward: BreadthFirst;
  backward: BreadthFirst;
  /** A number for each node. */
  slots: Int32Array;
}

const scratches = new WeakMap<WordGraph, Scratch>();

/** Memory that every search on a graph reuses. What it holds is valid until the next search. */
export function scratchOf(graph: WordGraph): Scratch {
  let scratch = scratches.get(graph);
  if (!scratch) {
    const slots = new Int32Array(graph.rows.length);
    scratch = { forward: new BreadthFirst(graph), backward: new BreadthFirst(graph), slots };
    scratches.set(graph, scratch);
  }
  return scratch;
}
