// Deals a batch of chains: it chooses their ends and steps, and keeps them from sharing words.

import type { WordId } from "../../core/graph/word-graph.js";
import type { WordStore } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import { resizes } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import { Dealt, type Pair, type Repeats } from "../dealt.js";
import { type Shuffle, seededShuffle } from "../random.js";
import { ChainWords, type Wishes } from "./chain-words.js";
import { type Candidate, growChain, NARROW, PATIENCE, type Plan, WIDE } from "./grow.js";
import type { CheckedChainOptions } from "./options.js";
import { placeWords, type Unplaced } from "./place-words.js";

export interface Chain {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  /** The moves that were allowed. */
  moves: Move[];
}

/** A chain is grown from this many first words at once, so that a poor one is not forced. */
const STARTS = 3;
/** So many numbers of steps, those nearest to the range, are nearly as good as it. */
const NEAR_STEPS = 4;

type Standard = Pick<Plan, "reuse" | "flawless">;

/** A batch turns to the next only when it can go no further. */
const STANDARDS: readonly Standard[] = [
  { reuse: false, flawless: true },
  { reuse: false, flawless: false },
  { reuse: true, flawless: true },
  { reuse: true, flawless: false },
];

export class ChainMaker {
  private readonly words: ChainWords;
  private readonly options: CheckedChainOptions;
  private readonly dealt = new Dealt();
  private readonly shuffle: Shuffle;
  /** The work at which to give up, unless another chain is found first. */
  private limit = PATIENCE;

  constructor(store: WordStore, options: CheckedChainOptions, wishes: Wishes) {
    const everyLength = wishes.anyLength || resizes(options.moves);
    this.words = new ChainWords(
      store,
      everyLength ? store.lengths() : [options.startLength],
      options,
      wishes,
    );
    this.options = options;
    this.shuffle = seededShuffle(options.seed);
  }

  /** The chains that hold the included words. */
  place(): { chains: Chain[]; unplaced: Unplaced[] } {
    const { ladders, unplaced } = placeWords(this.words, this.options);
    return { chains: ladders.map((ladder) => this.chainOf(ladder)), unplaced };
  }

  /** Chains between any ends that the options allow. */
  *deal(): Generator<Chain> {
    const { from, to, steps, otherSteps } = this.options;
    const fixed = from ?? to;
    // The length gives way only to a fixed end, and only until there is a chain.
    for (const range of [steps, ...(fixed === undefined ? [] : otherSteps.map((other) => [other]))]) {
      for (const standard of STANDARDS) {
        // With nothing dealt, there is nothing to reuse.
        if (standard.reuse && this.dealt.ladders.length === 0) break;
        yield* fixed === undefined
          ? this.fromAnyWord(range, standard)
          : this.fromFixed(fixed, range, standard);
      }
      if (this.dealt.ladders.length > 0) return;
    }
  }

  /** A chain for each of these pairs of listed words that has one: the wanted steps and fresh words first. */
  *between(pairs: readonly Pair[]): Generator<Chain> {
    const { steps, otherSteps, stepsAsked, from, to } = this.options;
    const others = stepsAsked && (from ?? to) === undefined ? [] : otherSteps;
    for (const repeats of ["nothing", "rungs", "ends"] as const) {
      yield* this.joining(pairs, () => this.inAnyOrder(steps), repeats);
      // A repeated word is better than a chain of a far different length.
      yield* this.joining(pairs, () => (repeats === "ends" ? others : others.slice(0, NEAR_STEPS)), repeats);
    }
  }

  private *joining(
    pairs: readonly Pair[],
    steps: () => readonly number[],
    repeats: Repeats,
  ): Generator<Chain> {
    const { words } = this;
    for (const [from, to] of pairs) {
      if (!this.dealt.allows(from, to, repeats)) continue;
      const [start, end] = words.graph.idsOf([from, to]) as [WordId, WordId];
      const target = { id: end, distances: words.distancesTo(end) };
      const plan = { starts: [start], reuse: repeats !== "nothing", target, mayEnd: () => true };
      const range = steps();
      const candidate =
        this.growOne({ ...plan, flawless: true }, range, NARROW) ??
        this.growOne(plan, range, repeats === "ends" ? WIDE : NARROW);
      if (candidate) yield this.take(candidate.ladder);
    }
  }

  private *fromAnyWord(range: readonly number[], { reuse, flawless }: Standard): Generator<Chain> {
    const { words, options } = this;
    const { graph } = words;
    const length = words.wishes.anyLength ? options.endLength : options.startLength;
    const fits = (id: WordId): boolean =>
      graph.degree(id) > 0 && (!length || lengthOf(graph.words[id]!) === length);
    const rank = (id: WordId): number => 2 * words.focus[id]! + words.goodEnds[id]!;
    // The best are last, and are taken from there.
    const waiting = [...this.shuffle([...graph.words.keys()].filter(fits))].sort((a, b) => rank(a) - rank(b));
    const mayEnd = (id: WordId): boolean => this.mayEnd(id, reuse);
    // Where the words may not go round, the shortest chains leave most for the others.
    const tight = (words.wishes.count ?? 0) * (range.at(-1)! + 1) > waiting.length / 2;
    for (this.limit = words.work + PATIENCE; waiting.length > 0 && words.work < this.limit; ) {
      const starts = waiting.splice(-STARTS).filter((id) => this.isFree(id, reuse));
      const candidate = this.growOne(
        { starts, reuse, flawless, mayEnd },
        tight ? range : this.inAnyOrder(range),
        NARROW,
      );
      if (!candidate) continue;
      waiting.push(...starts);
      yield this.take(candidate.ladder);
    }
  }

  private *fromFixed(
    fixed: string,
    range: readonly number[],
    { reuse, flawless }: Standard,
  ): Generator<Chain> {
    const { words, options } = this;
    const end = options.from && options.to ? words.graph.idOf(options.to) : undefined;
    const target = end === undefined ? undefined : { id: end, distances: words.distancesTo(end) };
    const plan = {
      starts: [words.graph.idOf(fixed)],
      reuse,
      flawless,
      target,
      mayEnd: (id: WordId) => this.mayEnd(id, reuse),
    };
    const made = new Set(this.dealt.ladders.map(String));
    for (;;) {
      const ladder = this.growOne(plan, this.inAnyOrder(range), WIDE)?.ladder;
      if (options.from === undefined) ladder?.reverse();
      // Between two fixed ends, the search comes back to an old chain when it has no new one.
      if (!ladder || made.has(String(this.spell(ladder)))) return;
      made.add(String(this.spell(ladder)));
      yield this.take(ladder);
    }
  }

  /** A chain with the first of these numbers of steps that has one. A beam that fails is widened, up to `widest`. */
  private growOne(
    plan: Omit<Plan, "steps">,
    range: readonly number[],
    widest: number,
  ): Candidate | undefined {
    this.words.reshuffle();
    for (const width of new Set([NARROW, widest])) {
      for (const steps of range) {
        if (width > NARROW && this.words.work > this.limit) return undefined;
        const candidate = growChain(this.words, { ...plan, steps }, width);
        if (candidate) return candidate;
      }
    }
    return undefined;
  }

  private inAnyOrder(range: readonly number[]): number[] {
    return [...this.shuffle([...range])];
  }

  /** No word is an end twice, and an included word never is. */
  private isFree(id: WordId, reuse: boolean): boolean {
    const { words, dealt, options } = this;
    const word = words.graph.words[id]!;
    return (
      !words.avoided[id] && !(reuse ? dealt.ends : dealt.words).has(word) && !options.include.includes(word)
    );
  }

  private mayEnd(id: WordId, reuse: boolean): boolean {
    const { endLength } = this.options;
    return this.isFree(id, reuse) && (!endLength || lengthOf(this.words.graph.words[id]!) === endLength);
  }

  private take(ladder: readonly WordId[]): Chain {
    this.words.use(ladder);
    this.limit = this.words.work + PATIENCE;
    return this.chainOf(ladder);
  }

  private chainOf(ids: readonly WordId[]): Chain {
    const ladder = this.spell(ids);
    this.dealt.add([...ladder]);
    return {
      from: ladder[0]!,
      to: ladder.at(-1)!,
      steps: ladder.length - 1,
      ladder,
      moves: [...this.options.moves],
    };
  }

  private spell(ids: readonly WordId[]): string[] {
    return ids.map((id) => this.words.graph.words[id]!);
  }
}
