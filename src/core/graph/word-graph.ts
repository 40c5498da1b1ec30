// The words that a set of moves can join, numbered, with the links between them.
// It never changes: avoided words and unlisted ends belong to a search, not to the graph.

import type { WordStore } from "../words/lexicon.js";
import { type Move, resizes, stepBetween } from "../words/moves.js";
import { rarityOf } from "../words/rarity.js";
import type { SortedWords } from "../words/sorted-words.js";
import { compareWords, lengthOf } from "../words/word.js";
import { findEdges } from "./find-edges.js";
import { storedIndexOf } from "./stored-index.js";

/** A word's number in one graph. Numbers from `graph.size` up are hubs (see adjacency.ts). */
export type WordId = number;

export class WordGraph {
  readonly moves: readonly Move[];
  readonly words: readonly string[];
  readonly size: number;
  /** The words and the hubs. */
  readonly nodes: number;
  /** Only search/ reads these. All others go by `neighbors` and `degree`. */
  readonly rows: Int32Array;
  readonly links: Int32Array;
  /** By length: those words, and the id of the first. */
  private readonly places: ({ sorted: SortedWords; base: WordId } | undefined)[] = [];
  private readonly onlyLength: SortedWords | undefined;

  constructor(byLength: readonly SortedWords[], moves: readonly Move[]) {
    this.moves = moves;
    this.onlyLength = byLength.length === 1 ? byLength[0] : undefined;
    this.words = this.onlyLength?.words ?? ([] as string[]).concat(...byLength.map((sorted) => sorted.words));
    this.size = this.words.length;
    const stored = this.onlyLength && moves.join() === "change" ? storedIndexOf(this.onlyLength) : undefined;
    const { rows, links } = stored ?? findEdges(byLength, moves);
    this.nodes = rows.length - 1;
    this.rows = rows;
    this.links = links;
    let base = 0;
    for (const sorted of byLength) {
      this.places[sorted.length] = { sorted, base };
      base += sorted.words.length;
    }
  }

  /** -1 for an unlisted word. */
  idOf(word: string): WordId {
    const place = this.places[lengthOf(word)];
    const index = place ? place.sorted.indexOf(word) : -1;
    return index < 0 ? -1 : place!.base + index;
  }

  /** The ids of those words that are listed. */
  idsOf(words: readonly string[]): WordId[] {
    return words.map((word) => this.idOf(word)).filter((id) => id >= 0);
  }

  frequency(id: WordId): number {
    if (this.onlyLength) return this.onlyLength.frequencyAt(id);
    const { sorted, base } = this.places[lengthOf(this.words[id]!)]!;
    return sorted.frequencyAt(id - base);
  }

  rarity(id: WordId): number {
    return rarityOf(this.frequency(id));
  }

  /** Alphabetical order, which within a length is that of the ids. */
  compare(a: WordId, b: WordId): number {
    return this.onlyLength ? a - b : compareWords(this.words[a]!, this.words[b]!);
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

  /** The links to follow from a word: 0 if it has no neighbours, and a quick guide to how central it is. */
  linkCount(id: WordId): number {
    return this.rows[id + 1]! - this.rows[id]!;
  }

  /** The neighbours of any word, listed or not. */
  neighborsOf(word: string, id = this.idOf(word)): WordId[] {
    if (id >= 0) return this.neighbors(id);
    const length = lengthOf(word);
    return [length - 1, length, length + 1].flatMap((near) => {
      const place = this.places[near];
      const similar = place?.sorted.indexesResembling(word).map((index) => place.base + index) ?? [];
      return similar.filter((other) => stepBetween(word, this.words[other]!, this.moves));
    });
  }
}

/** By the words that they hold, and then by moves. */
const built = new WeakMap<WordStore | SortedWords, Map<string, WordGraph>>();

/** The graph of every word that these moves could reach from a word of this length. It is built once. */
export function graphOf(store: WordStore, length: number, moves: readonly Move[]): WordGraph {
  const oneLength = resizes(moves) ? undefined : store.ofLength(length);
  let byMoves = built.get(oneLength ?? store);
  if (!byMoves) {
    byMoves = new Map();
    built.set(oneLength ?? store, byMoves);
  }
  const key = moves.length === 1 ? moves[0]! : moves.join();
  let graph = byMoves.get(key);
  if (!graph) {
    graph = new WordGraph(oneLength ? [oneLength] : store.byLength(), moves);
    byMoves.set(key, graph);
  }
  return graph;
}

/** The graph of these lengths, with some words that need not be listed. It is built anew each time. */
export function graphWith(
  store: WordStore,
  lengths: readonly number[],
  words: readonly string[],
  moves: readonly Move[],
): WordGraph {
  const byLength = [...new Set([...lengths, ...words.map(lengthOf)])]
    .sort((a, b) => a - b)
    .map((length) => store.ofLength(length).with(words.filter((word) => lengthOf(word) === length)));
  return new WordGraph(byLength, moves);
}
