// Given one end of a puzzle, finds the words that would make a fair other end: those that are no
// farther away in the vocabulary than they are over every accepted word.

import type { WordGraph, WordId } from "../core/graph/word-graph.js";
import type { StepRange } from "../core/options.js";
import { BreadthFirst } from "../core/search/breadth-first.js";
import { longestWord } from "../core/words/moves.js";
import { lengthOf, lettersOf } from "../core/words/word.js";
import { difficultyOf } from "./difficulty.js";
import type { CheckedGenerateOptions } from "./generate-options.js";

/** Grading a word takes about as long as following this many links. */
const WORK_PER_GRADE = 40;

/** The longest word that could spoil a puzzle: by a shorter ladder or, if it must be unique, by one as short. */
export function longestRival(fromLength: number, toLength: number, steps: number, unique: boolean): number {
  return longestWord(fromLength, toLength, unique ? steps : steps - 1);
}

export class FairEnds {
  /** The words that no puzzle may use: avoided ones, and any that a player could not type. */
  readonly barred: string[];
  private readonly graph: WordGraph;
  private readonly accepted: WordGraph;
  private readonly request: CheckedGenerateOptions;
  /** Its own searches, since the caller may run others between two puzzles. Depth 0 is one step away. */
  private readonly search: BreadthFirst;
  private readonly acceptedSearch: BreadthFirst;
  /** By id in the vocabulary: the id among accepted words, or -1. */
  private readonly acceptedIds: Int32Array;
  private readonly blocked: WordId[];
  private readonly letters: (string[] | undefined)[];
  private otherWork = 0;

  constructor(graph: WordGraph, accepted: WordGraph, request: CheckedGenerateOptions) {
    this.graph = graph;
    this.accepted = accepted;
    this.request = request;
    this.search = new BreadthFirst(graph);
    this.acceptedSearch = new BreadthFirst(accepted);
    this.acceptedIds = Int32Array.from(graph.words, (word, id) =>
      graph === accepted ? id : accepted.idOf(word),
    );
    const refused = graph.words.filter((_, id) => this.acceptedIds[id]! < 0);
    this.barred = [...request.avoid, ...refused];
    this.blocked = graph.idsOf(this.barred);
    this.letters = new Array(graph.size);
  }

  get work(): number {
    return this.search.work + this.acceptedSearch.work + this.otherWork;
  }

  /** The `wanted` ends that `start` reaches at par without a `spent` word: a list for each number of steps that has any. */
  find(
    start: string,
    { minSteps, maxSteps }: StepRange,
    wanted: (id: WordId) => boolean,
    spent: readonly WordId[],
  ): WordId[][] {
    const { graph, accepted, search, acceptedSearch, acceptedIds } = this;
    const { longest, unique } = this.request;
    const startLetters = lettersOf(start);
    search
      .start(graph.neighborsOf(start), [...this.blocked, ...spent, ...graph.idsOf([start])])
      .spreadTo(maxSteps - 1);
    const candidates: WordId[] = [];
    for (let at = 0; at < search.reached; at++) {
      const id = search.queue[at]!;
      const steps = search.depthOf(id) + 1;
      if (steps < minSteps || !wanted(id)) continue;
      if (longest && longestRival(startLetters.length, lengthOf(graph.words[id]!), steps, unique) > longest)
        continue;
      if (this.hasGrade(startLetters, id, steps)) candidates.push(id);
    }
    if (candidates.length === 0) return [];

    // Avoided words count here, since a solver may never see that list.
    acceptedSearch.start(accepted.neighborsOf(start), accepted.idsOf([start]));
    acceptedSearch.spreadTo(search.depthOf(candidates.at(-1)!));
    const layers: WordId[][] = [];
    for (const id of candidates) {
      const depth = search.depthOf(id);
      if (acceptedSearch.depthOf(acceptedIds[id]!) !== depth) continue;
      if (unique && !this.hasOneLadder(acceptedIds[id]!, depth)) continue;
      layers[depth] ??= [];
      layers[depth].push(id);
    }
    return layers.filter(Boolean);
  }

  private hasGrade(start: string[], id: WordId, steps: number): boolean {
    const { difficulty, moves } = this.request;
    if (difficulty === undefined) return true;
    this.otherWork += WORK_PER_GRADE * moves.length;
    this.letters[id] ??= lettersOf(this.graph.words[id]!);
    return difficultyOf(start, this.letters[id], steps, moves) === difficulty;
  }

  /** A shortest ladder is the only one if each of its words has just one neighbour nearer the start. */
  private hasOneLadder(end: WordId, depth: number): boolean {
    let word = end;
    for (let nearer = depth - 1; nearer >= 0; nearer--) {
      const neighbors = this.accepted.neighbors(word);
      const ways = neighbors.filter((neighbor) => this.acceptedSearch.depthOf(neighbor) === nearer);
      this.otherWork += 4 * neighbors.length;
      if (ways.length > 1) return false;
      word = ways[0]!;
    }
    return true;
  }
}
