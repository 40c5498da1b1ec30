// The words that a batch of chains is made of, and what makes one chain better than another.
// Every fault has a cost, and the best chain is the cheapest. An everyday rung costs about 1.

import { graphWith, type WordGraph, type WordId } from "../../core/graph/word-graph.js";
import { scratchOf } from "../../core/search/breadth-first.js";
import { type ChainMove, type ChainStep, chainStep, plainMoves } from "../../core/words/leaps.js";
import type { WordStore } from "../../core/words/lexicon.js";
import { resizes } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import type { Dealt } from "../dealt.js";
import { goodEndsOf } from "../good-ends.js";
import { LeapLinks } from "../leaps/leap-links.js";
import type { LeapWords } from "../leaps/leap-words.js";
import { seededNoise } from "../random.js";
import { type CheckedChainOptions, MAX_CHAIN_STEPS, ownWords } from "./options.js";
import type { Wishes } from "./wishes.js";

type Flaw = "samePosition" | "addedS";

const COST = {
  /** For a word of middling rarity. The commonest all count as half of that, and none as more than thrice. */
  rarity: 2,
  /** An inflection or a function word, which is harder to clue. */
  plainRung: 0.7,
  poorEnd: 4,
  tiny: 4,
  noClue: 6,
  hard: 3,
  offFocus: 1.5,
  /** Each time that the batch has used the word. */
  repeat: 6,
  samePosition: 8,
  addedS: 12,
  /** Each time that the chain has used the move, where there is a choice of moves. */
  sameMove: 1.2,
  /** A word that is one move from an earlier word too: the chain has gone round in a circle. */
  shortcut: 2.5,
  chance: 1.5,
};

/** The distance of a word that no chain could reach. */
export const FAR = 255;

export class ChainWords {
  readonly graph: WordGraph;
  readonly wishes: Wishes;
  readonly moves: readonly ChainMove[];
  /** By id: 1 for an avoided word, a good end, a word of the focus. */
  readonly avoided: Uint8Array;
  readonly goodEnds: Uint8Array;
  readonly focus: Uint8Array;
  /** By id: 1 for a word with no clue that is not the maker's own. */
  readonly unclued: Uint8Array;
  /** By id: the steps to any word of the length that the last must have, where the moves can change it. */
  readonly toEndLength: Uint8Array | undefined;
  /** Only the last word is fixed, so a chain grows from there and is turned round. */
  readonly backwards: boolean;
  dealt: Dealt;
  /** By id: the times that it has been dealt. */
  uses: Uint32Array;
  /** Neighbours looked at so far: a measure of work that is the same on every machine. */
  work = 0;
  private readonly avoidedIds: WordId[];
  private readonly seed: string;
  private readonly costs: Float64Array;
  private readonly leaps: LeapLinks | undefined;
  private readonly neighborSets: (Set<WordId> | undefined)[] = [];
  private readonly steps = new Map<number, ChainStep>();
  private readonly distances = new Map<WordId, Uint8Array>();
  private rounds = 0;
  private noise: (id: WordId) => number = () => 0;

  /** The graph is of the lexicon, and of the maker's own words, listed or not. */
  constructor(
    store: WordStore,
    options: CheckedChainOptions,
    wishes: Wishes,
    dealt: Dealt,
    leaps?: LeapWords,
  ) {
    const moves = plainMoves(options.moves);
    const lengths = wishes.anyLength || resizes(moves) ? store.lengths() : [options.startLength];
    const graph = graphWith(store, lengths, ownWords(options), moves);
    const { clued = () => true, focus = () => true, easy = () => true } = wishes;
    const [included, avoid] = [new Set(options.include), new Set(options.avoid)];
    this.graph = graph;
    this.wishes = wishes;
    this.moves = options.moves;
    this.leaps = leaps && new LeapLinks(graph, leaps);
    this.seed = options.seed;
    this.avoided = Uint8Array.from(graph.words, (word) => Number(avoid.has(word)));
    this.avoidedIds = graph.idsOf(options.avoid);
    this.goodEnds = goodEndsOf(graph, store.goodEnds);
    this.focus = Uint8Array.from(graph.words, (word) => Number(included.has(word) || focus(word)));
    this.unclued = Uint8Array.from(graph.words, (word) => Number(!included.has(word) && !clued(word)));
    const { endLength } = options;
    const resizing = endLength !== undefined && !(options.from && options.to) && resizes(moves);
    this.toEndLength = resizing
      ? this.stepsFrom(graph.idsOf(graph.words.filter((word) => lengthOf(word) === endLength)))
      : undefined;
    this.backwards = options.from === undefined && options.to !== undefined;
    this.dealt = dealt;
    this.uses = new Uint32Array(graph.size);
    for (const id of graph.idsOf([...(wishes.sheet?.ladders ?? []), ...dealt.ladders].flat()))
      this.uses[id]!++;

    // Where a lesson's words may not go round, a chain takes no more of them than it must.
    const needed = (wishes.count ?? 1) * 2 * options.steps[0]!;
    const isScarce = wishes.focus !== undefined && this.focus.reduce((sum, one) => sum + one, 0) < needed;
    const rarities = Float64Array.from(graph.words, (_, id) => graph.rarity(id));
    const middling = rarities.slice().sort()[graph.size >> 1]!;
    this.costs = rarities.map((rarity, id) => {
      const word = graph.words[id]!;
      if (included.has(word)) return 0;
      return (
        COST.rarity * Math.min(3, Math.max(0.5, rarity / middling)) +
        (lengthOf(word) < 3 ? COST.tiny : 0) +
        (easy(word) ? 0 : COST.hard) +
        COST.noClue * this.unclued[id]! +
        (this.focus[id] === Number(isScarce) ? COST.offFocus : 0)
      );
    });
  }

  /** Gives every word another small, random cost, so that no two chains take the same best way. */
  reshuffle(): void {
    this.noise = seededNoise(this.seed, this.rounds++);
  }

  neighbors(id: WordId): ReadonlySet<WordId> {
    const { graph, wishes } = this;
    this.neighborSets[id] ??= new Set(
      wishes.links
        ? graph.idsOf(wishes.links.neighbors(graph.words[id]!))
        : (this.leaps ?? graph).neighbors(id),
    );
    return this.neighborSets[id];
  }

  /** Every word's steps from this one, through no avoided word. */
  distancesTo(id: WordId): Uint8Array {
    if (!this.distances.has(id)) this.distances.set(id, this.stepsFrom([id]));
    return this.distances.get(id)!;
  }

  private stepsFrom(ids: readonly WordId[]): Uint8Array {
    if (this.leaps || this.wishes.links) return this.stepsByLinks(ids);
    const search = scratchOf(this.graph).forward.start(
      ids,
      this.avoidedIds.filter((id) => !ids.includes(id)),
    );
    search.spreadTo(MAX_CHAIN_STEPS);
    return new Uint8Array(this.graph.size).map((_, id) => Math.min(FAR, search.depthOf(id)));
  }

  /** The engine's search knows only its own moves. */
  private stepsByLinks(ids: readonly WordId[]): Uint8Array {
    const steps = new Uint8Array(this.graph.size).fill(FAR);
    const queue = [...ids];
    for (const id of ids) steps[id] = 0;
    for (const id of queue) {
      if (steps[id] === MAX_CHAIN_STEPS) break;
      for (const next of this.neighbors(id)) {
        if (steps[next] !== FAR || this.avoided[next]) continue;
        steps[next] = steps[id]! + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  /** A grown chain's words, first to last. */
  spell(grown: readonly WordId[]): string[] {
    const ladder = grown.map((id) => this.graph.words[id]!);
    return this.backwards ? ladder.reverse() : ladder;
  }

  /** Counts a grown chain as dealt, and spells it. */
  take(grown: readonly WordId[]): string[] {
    for (const id of grown) this.uses[id]!++;
    const ladder = this.spell(grown);
    this.dealt.add([...ladder]);
    return ladder;
  }

  /** Whatever a trial takes is given back. */
  onTrial<Result>(trial: () => Result): Result {
    const { dealt, uses } = this;
    [this.dealt, this.uses] = [dealt.copy(), uses.slice()];
    const result = trial();
    [this.dealt, this.uses] = [dealt, uses];
    return result;
  }

  /** Whether a chain with leaps would start on its first answer in another form. */
  startsOnAnswer([first, answer]: readonly WordId[]): boolean {
    return this.leaps?.areForms(first!, answer!) ?? false;
  }

  wordCost(id: WordId, isEnd: boolean): number {
    const plain = this.goodEnds[id] ? 0 : isEnd ? COST.poorEnd : COST.plainRung;
    return this.costs[id]! + plain + COST.repeat * this.uses[id]! + COST.chance * this.noise(id);
  }

  /** What a teacher would mind about going on from a ladder to this word, if anything. */
  flawOf(ladder: readonly WordId[], id: WordId): Flaw | undefined {
    const last = ladder.at(-1)!;
    const [a, b] = [this.graph.words[last]!, this.graph.words[id]!];
    if (b === `${a}s` || a === `${b}s`) return "addedS";
    // Changing a letter that has just been changed or added wastes the step before.
    const before = ladder.length > 1 ? this.step(ladder.at(-2)!, last).positions : [];
    const { positions } = this.step(last, id);
    return before.length === 1 && positions.length === 1 && before[0] === positions[0]
      ? "samePosition"
      : undefined;
  }

  /** What that step costs. `shortcuts` counts the word's other neighbours in the chain. */
  stepCost(ladder: readonly WordId[], id: WordId, flaw: Flaw | undefined, shortcuts: number): number {
    let cost = COST.shortcut * shortcuts + (flaw ? COST[flaw] : 0);
    if (this.leaps) return cost + this.leaps.costOf(ladder.at(-1)!, id);
    if (this.moves.length === 1) return cost;
    const { move } = this.step(ladder.at(-1)!, id);
    for (let i = 1; i < ladder.length; i++) {
      if (this.step(ladder[i - 1]!, ladder[i]!).move === move) cost += COST.sameMove;
    }
    return cost;
  }

  private step(from: WordId, to: WordId): ChainStep {
    const { words, size } = this.graph;
    let step = this.steps.get(from * size + to);
    if (!step) {
      step = (this.wishes.links?.step ?? chainStep)(words[from]!, words[to]!, this.moves)!;
      this.steps.set(from * size + to, step);
    }
    return step;
  }
}
