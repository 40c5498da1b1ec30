// The words that a set of moves can join, numbered, with the links between them.
// It never changes: avoided words and unlisted ends belong to a search, not to the graph.

import { indexMoves } from "./move-index.js";
import { type Move, stepBetween } from "./moves.js";
import { rarityOf } from "./rarity.js";
import type { Shelf } from "./shelf.js";
import { Wave } from "./wave.js";
import { lengthOf } from "./word.js";

/** A word's number in one graph. Numbers from `graph.size` up are hubs (see links.ts). */
export type WordId = number;

/** Memory that every search on a graph reuses. What it holds is valid until the next search. */
interface Scratch {
  forward: Wave;
  backward: Wave;
  slots: Int32Array;
}

export class WordGraph {
  readonly moves: readonly Move[];
  readonly words: readonly string[];
  readonly size: number;
  readonly rows: Int32Array;
  readonly links: Int32Array;
  /** By length: a shelf, and the id of its first word. */
  private readonly shelves: ({ shelf: Shelf; base: WordId } | undefined)[] = [];
  private readonly onlyShelf: Shelf | undefined;
  private reused: Scratch | undefined;

  constructor(shelves: readonly Shelf[], moves: readonly Move[]) {
    this.moves = moves;
    this.onlyShelf = shelves.length === 1 ? shelves[0] : undefined;
    this.words = this.onlyShelf?.words ?? ([] as string[]).concat(...shelves.map((shelf) => shelf.words));
    this.size = this.words.length;
    const stored = moves.join() === "change" ? this.onlyShelf?.storedIndex?.() : undefined;
    const { rows, links } = stored ?? indexMoves(shelves, moves);
    this.rows = rows;
    this.links = links;
    let base = 0;
    for (const shelf of shelves) {
      this.shelves[shelf.length] = { shelf, base };
      base += shelf.words.length;
    }
  }

  get scratch(): Scratch {
    this.reused ??= {
      forward: new Wave(this),
      backward: new Wave(this),
      slots: new Int32Array(this.rows.length),
    };
    return this.reused;
  }

  /** -1 for an unlisted word. */
  idOf(word: string): WordId {
    const place = this.shelves[lengthOf(word)];
    const index = place ? place.shelf.indexOf(word) : -1;
    return index < 0 ? -1 : place!.base + index;
  }

  /** The ids of those words that are listed. */
  idsOf(words: readonly string[]): WordId[] {
    return words.map((word) => this.idOf(word)).filter((id) => id >= 0);
  }

  frequency(id: WordId): number {
    if (this.onlyShelf) return this.onlyShelf.frequencyAt(id);
    const { shelf, base } = this.shelves[lengthOf(this.words[id]!)]!;
    return shelf.frequencyAt(id - base);
  }

  rarity(id: WordId): number {
    return rarityOf(this.frequency(id));
  }

  /** In no particular order. */
  neighbors(id: WordId): WordId[] {
    const { rows, links, size } = this;
    const found: WordId[] = [];
    for (let i = rows[id]!; i < rows[id + 1]!; i++) {
      const node = links[i]!;
      if (node < size) found.push(node);
      else for (let j = rows[node]!; j < rows[node + 1]!; j++) if (links[j] !== id) found.push(links[j]!);
    }
    return found;
  }

  /** The number of neighbours, without listing a hub's. */
  degree(id: WordId): number {
    const { rows, links, size } = this;
    let degree = 0;
    for (let i = rows[id]!; i < rows[id + 1]!; i++) {
      const node = links[i]!;
      degree += node < size ? 1 : rows[node + 1]! - rows[node]! - 1;
    }
    return degree;
  }

  /** The neighbours of any word, listed or not. */
  neighborsOf(word: string, id = this.idOf(word)): WordId[] {
    if (id >= 0) return this.neighbors(id);
    const length = lengthOf(word);
    return [length - 1, length, length + 1].flatMap((near) => {
      const place = this.shelves[near];
      const similar = place?.shelf.indexesResembling(word).map((index) => place.base + index) ?? [];
      return similar.filter((other) => stepBetween(word, this.words[other]!, this.moves));
    });
  }
}
