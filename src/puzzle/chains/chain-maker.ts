// Deals a batch of chains: it chooses their ends and steps, and keeps them from sharing words.

import type { WordId } from "../../core/graph/word-graph.js";
import type { ChainMove } from "../../core/words/leaps.js";
import type { WordStore } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import type { Pair, Repeats, Role } from "../dealt.js";
import { Dealt } from "../dealt.js";
import { joinWords } from "../leaps/join-words.js";
import { LeapWords } from "../leaps/leap-words.js";
import { type Shuffle, seededShuffle } from "../random.js";
import { ChainWords } from "./chain-words.js";
import { type Candidate, growChain, NARROW, PATIENCE, type Plan, WIDE } from "./grow.js";
import type { CheckedChainOptions, Unplaced } from "./options.js";
import { ownWords } from "./options.js";
import { placeWords } from "./place-words.js";
import type { Wishes } from "./wishes.js";

export interface Chain<Step = Move> {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  /** The moves that were allowed. */
  moves: Step[];
  /** Set if its last word is an included one, and so is to be left blank too. */
  hideLast?: true;
}

export type AnyChain = Chain<ChainMove>;

/** A chain is grown from this many first words at once, so that a poor one is not forced. */
const STARTS = 3;
/** So many numbers of steps, those nearest to the range, are nearly as good as it. */
const NEAR_STEPS = 4;

interface Standard {
  repeats: Repeats;
  flawless: boolean;
}

/** A batch turns to the next only when it can go no further. */
const STANDARDS: readonly Standard[] = [
  { repeats: "nothing", flawless: true },
  { repeats: "nothing", flawless: false },
  { repeats: "rungs", flawless: true },
  { repeats: "rungs", flawless: false },
  { repeats: "ends", flawless: true },
  { repeats: "ends", flawless: false },
];

export class ChainMaker {
  private readonly store: WordStore;
  private readonly options: CheckedChainOptions;
  private readonly wishes: Wishes;
  private readonly dealt: Dealt;
  private readonly leaps: LeapWords | undefined;
  private readonly shuffle: Shuffle;
  private indexed: ChainWords | undefined;
  /** The work at which to give up, unless another chain is found first. */
  private limit = PATIENCE;

  constructor(store: WordStore, options: CheckedChainOptions, wishes: Wishes) {
    this.store = store;
    this.options = options;
    this.wishes = wishes;
    this.dealt = new Dealt(wishes.sheet, wishes.earlier);
    this.leaps = options.moves.includes("leap")
      ? new LeapWords(store, ownWords(options), options.avoid, wishes)
      : undefined;
    this.shuffle = seededShuffle(options.seed);
  }

  /** Joining words by leaps needs no index. */
  private get words(): ChainWords {
    this.indexed ??= new ChainWords(this.store, this.options, this.wishes, this.dealt, this.leaps);
    return this.indexed;
  }

  /** The chains that hold the included words. */
  place(): { chains: AnyChain[]; unplaced: Unplaced[] } {
    const { leaps, options } = this;
    const anyEnds = (options.from ?? options.to ?? options.endLength) === undefined;
    const { ladders, unplaced } =
      leaps && anyEnds ? joinWords(leaps, options, this.wishes, this.dealt) : placeWords(this.words, options);
    return { chains: ladders.map((ladder) => this.chainOf(ladder)), unplaced };
  }

  /** Chains between any ends that the options allow. */
  *deal(): Generator<AnyChain> {
    const { from, to, steps, otherSteps } = this.options;
    const { dealt } = this.words;
    const fixed = from ?? to;
    // The length gives way only to a fixed end, and only until there is a chain.
    for (const range of [steps, ...(fixed === undefined ? [] : otherSteps.map((other) => [other]))]) {
      for (const discreet of dealt.rounds()) {
        for (const standard of STANDARDS) {
          // With nothing dealt, there is nothing to repeat. An end comes twice only to spare a giveaway.
          if (standard.repeats !== "nothing" && dealt.words.size === 0) break;
          if (standard.repeats === "ends" && !discreet) break;
          yield* fixed === undefined
            ? this.fromAnyWord(range, standard)
            : this.fromFixed(fixed, range, standard);
        }
      }
      if (dealt.ladders.length > 0) return;
    }
  }

  /** A chain for each of these pairs of listed words that has one: the wanted steps and fresh words first. */
  *between(pairs: readonly Pair[]): Generator<AnyChain> {
    const { steps, otherSteps, stepsAsked, from, to } = this.options;
    const others = stepsAsked && (from ?? to) === undefined ? [] : otherSteps;
    for (const _ of this.words.dealt.rounds()) {
      for (const repeats of ["nothing", "rungs", "ends"] as const) {
        yield* this.joining(pairs, () => this.inAnyOrder(steps), repeats);
        // A repeated word is better than a chain of a far different length.
        yield* this.joining(
          pairs,
          () => (repeats === "ends" ? others : others.slice(0, NEAR_STEPS)),
          repeats,
        );
      }
    }
  }

  private *joining(
    pairs: readonly Pair[],
    steps: () => readonly number[],
    repeats: Repeats,
  ): Generator<AnyChain> {
    const { words } = this;
    for (const [from, to] of pairs) {
      if (!words.dealt.allows(from, to, repeats)) continue;
      const [start, end] = words.graph.idsOf(words.backwards ? [to, from] : [from, to]) as [WordId, WordId];
      const target = { id: end, distances: words.distancesTo(end) };
      const plan = { starts: [start], reuse: repeats !== "nothing", target, mayEnd: () => true };
      const range = steps();
      const candidate =
        this.growOne({ ...plan, flawless: true }, range, NARROW) ??
        this.growOne(plan, range, repeats === "ends" ? WIDE : NARROW);
      if (candidate) yield this.take(candidate.ladder);
    }
  }

  private *fromAnyWord(range: readonly number[], { repeats, flawless }: Standard): Generator<AnyChain> {
    const { words, options } = this;
    const { graph } = words;
    const length = words.wishes.anyLength ? options.endLength : options.startLength;
    const fits = (id: WordId): boolean =>
      (graph.degree(id) > 0 || words.neighbors(id).size > 0) &&
      (!length || lengthOf(graph.words[id]!) === length);
    const rank = (id: WordId): number => 2 * words.focus[id]! + words.goodEnds[id]!;
    // The best are last, and are taken from there.
    const waiting = [...this.shuffle([...graph.words.keys()].filter(fits))].sort((a, b) => rank(a) - rank(b));
    const mayEnd = (id: WordId): boolean => this.mayEnd(id, repeats);
    // Where the words may not go round, the shortest chains leave most for the others.
    const tight = (words.wishes.count ?? 0) * (range.at(-1)! + 1) > waiting.length / 2;
    for (this.limit = words.work + PATIENCE; waiting.length > 0 && words.work < this.limit; ) {
      const starts = waiting.splice(-STARTS).filter((id) => this.isFree(id, repeats, "first"));
      const candidate = this.growOne(
        { starts, reuse: repeats !== "nothing", flawless, mayEnd },
        tight ? range : this.inAnyOrder(range),
        NARROW,
      );
      if (!candidate) continue;
      // The starts that were passed over get another turn. One that may come again waits for the others.
      if (repeats === "ends") waiting.unshift(...starts);
      else waiting.push(...starts);
      yield this.take(candidate.ladder);
    }
  }

  private *fromFixed(
    fixed: string,
    range: readonly number[],
    { repeats, flawless }: Standard,
  ): Generator<AnyChain> {
    const { words, options } = this;
    const end = options.from && options.to ? words.graph.idOf(options.to) : undefined;
    const target = end === undefined ? undefined : { id: end, distances: words.distancesTo(end) };
    const plan = {
      starts: [words.graph.idOf(fixed)],
      reuse: repeats !== "nothing",
      flawless,
      target,
      mayEnd: (id: WordId) => this.mayEnd(id, repeats),
    };
    for (;;) {
      const candidate = this.growOne(plan, this.inAnyOrder(range), WIDE);
      // With no sheet to fill, two fixed ends are done once the search comes back to an old chain.
      if (!candidate || words.dealt.hasLadder(words.spell(candidate.ladder))) return;
      yield this.take(candidate.ladder);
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

  /** An included word is no end of another chain. */
  private isFree(id: WordId, repeats: Repeats, role: Role): boolean {
    const { graph, avoided, dealt } = this.words;
    const word = graph.words[id]!;
    const taken = repeats !== "ends" && (repeats === "nothing" ? dealt.words : dealt.ends).has(word);
    return !avoided[id] && !taken && dealt.fits(word, role) && !this.options.include.includes(word);
  }

  private mayEnd(id: WordId, repeats: Repeats): boolean {
    const { graph, backwards } = this.words;
    const { endLength } = this.options;
    const fits = !endLength || lengthOf(graph.words[id]!) === endLength;
    return fits && this.isFree(id, repeats, backwards ? "first" : "last");
  }

  private take(grown: readonly WordId[]): AnyChain {
    this.limit = this.words.work + PATIENCE;
    return this.chainOf(this.words.take(grown));
  }

  private chainOf(ladder: string[]): AnyChain {
    const [from, to] = [ladder[0]!, ladder.at(-1)!];
    const { moves, include } = this.options;
    const chain = { from, to, steps: ladder.length - 1, ladder, moves: [...moves] };
    return include.includes(to) ? { ...chain, hideLast: true } : chain;
  }
}
