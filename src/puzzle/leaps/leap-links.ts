// Leaps as links beside a graph's own, for chains that are grown a step at a time. Looking for every word's
// leaps would take seconds, so a word leaps only to one that lies in it, unless it is the maker's.

import type { WordGraph, WordId } from "../../core/graph/word-graph.js";
import { mayBeRespelt } from "./first-word.js";
import { addsOnlyS, GOOD_LEAP, type LeapWord, type LeapWords } from "./leap-words.js";
import { SHORTEST_PART } from "./word-parts.js";

const MOST_LEAPS = 40;
/** A list this small has all its leaps. */
const FEW_WORDS = 500;

export class LeapLinks {
  private readonly graph: WordGraph;
  private readonly words: LeapWords;
  private readonly links: WordId[][] = [];

  constructor(graph: WordGraph, words: LeapWords) {
    this.graph = graph;
    this.words = words;
    for (const [id, word] of graph.words.entries()) {
      const entry = words.byWord.get(word);
      for (const other of entry ? this.leapsFrom(entry) : []) {
        const otherId = graph.idOf(other.word);
        this.links[id] ??= [];
        this.links[otherId] ??= [];
        this.links[id].push(otherId);
        this.links[otherId].push(id);
      }
    }
  }

  private leapsFrom(entry: LeapWord): LeapWord[] {
    const { words } = this;
    if (entry.own || words.byWord.size <= FEW_WORDS)
      return words
        .from(entry)
        .slice(0, MOST_LEAPS)
        .map(({ to }) => to);
    const inside: string[] = [];
    for (let size = SHORTEST_PART; size < entry.letters.length - 1; size++)
      inside.push(entry.letters.slice(0, size).join(""), entry.letters.slice(-size).join(""));
    return inside
      .flatMap((word) => words.byWord.get(word) ?? [])
      .filter((other) => words.costOf(entry, other) <= GOOD_LEAP);
  }

  /** Without those that only add or drop an -s. A word may come twice. */
  neighbors(id: WordId): WordId[] {
    const [word] = this.entries(id);
    const near = this.graph.neighbors(id).filter((other) => {
      const [entry] = this.entries(other);
      return word && entry && !addsOnlyS(word, entry);
    });
    return [...near, ...(this.links[id] ?? [])];
  }

  /** Beyond the cost of one letter. A swap or an anagram need be no leap at all. */
  costOf(from: WordId, to: WordId): number {
    const [a, b] = this.entries(from, to);
    const cost = this.words.costOf(a!, b!);
    return cost < Infinity ? cost - 1 : 0;
  }

  areForms(first: WordId, second: WordId): boolean {
    const [a, b] = this.entries(first, second) as [LeapWord, LeapWord];
    return !(a.own && b.own) && (this.words.parts.areForms(a.word, b.word) || mayBeRespelt(a, b));
  }

  private entries(...ids: WordId[]): (LeapWord | undefined)[] {
    return ids.map((id) => this.words.byWord.get(this.graph.words[id]!));
  }
}
