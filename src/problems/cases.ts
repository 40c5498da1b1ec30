// Test cases for a student's own solution: the traps first, then random inputs up to the statement's limits.

import { countLadders } from "../core/search/solve.js";
import { createLexicon, type Lexicon } from "../core/words/lexicon.js";
import type { WordSet } from "./input.js";
import { answerAll, type Constraints, type Judge } from "./judges.js";
import { EMPTY_LIST, SAME_ENDS, SWAP_TRAPS, TRAPS } from "./traps.js";

export interface Case {
  input: string;
  output: string;
}

/** Yields the items in random order, and leaves them so. */
type Shuffle = <T>(items: T[]) => Iterable<T>;

/** Far from the words of the traps that need them. */
const FILLERS = ["ddd", "ddc"];
const SMALL_CASES = 20;
/** No trap has more words than this, or longer ones. */
const SMALL = { words: 8, length: 4 };

/** Smallest first. The first twenty do not depend on how many follow. */
export function makeCases(judge: Judge, count: number, shuffle: Shuffle): Case[] {
  const maker = new SetMaker(judge.constraints, shuffle);
  const inOrder = (inputs: WordSet[][]): Case[] =>
    inputs
      .map((sets) => ({ input: judge.write(sets), output: answerAll(judge, sets).text }))
      .sort((a, b) => a.input.length - b.input.length);
  const small = maker.traps().map((set) => [set]);
  while (small.length < SMALL_CASES) small.push(maker.random(0));
  const large = Math.max(0, count - SMALL_CASES);
  const rest = Array.from({ length: large }, (_, i) => maker.random((i + 1) / large));
  return [...inOrder(small), ...inOrder(rest)].slice(0, count);
}

class SetMaker {
  private readonly limits: Constraints;
  private readonly shuffle: Shuffle;

  constructor(limits: Constraints, shuffle: Shuffle) {
    this.limits = limits;
    this.shuffle = shuffle;
  }

  traps(): WordSet[] {
    const { swaps, sameEnds, words } = this.limits;
    const traps = [
      ...TRAPS.map((trap) => this.disguised(trap, swaps)),
      ...(swaps ? SWAP_TRAPS : []).map((trap) => this.disguised(trap)),
      ...[...(sameEnds ? [SAME_ENDS] : []), ...(words[0] === 0 ? [EMPTY_LIST] : [])].map((trap) =>
        this.disguised(trap),
      ),
    ];
    return traps
      .map(([from, to, ...list]) => this.setOf(list, [[from!, to!]]))
      .filter((set) => this.isAllowed(createLexicon(set.words), set.pairs[0]!));
  }

  /** `size` runs from 0, a trap's, to 1, the statement's limit. */
  random(size: number): WordSet[] {
    const { length, words, several } = this.limits;
    const between = (least: number, most: number): number => Math.round(least * (most / least) ** size);
    const count = size === 0 ? SMALL.words : between(SMALL.words + 1, words[1]);
    const wordLength = between(Math.max(SMALL.length, length[0]), length[1]);
    return Array.from({ length: several === "sets" ? 2 : 1 }, () => this.grown(count, wordLength));
  }

  /** In other letters of the same order, and padded to the limits. With letters of its own in each place, no swap helps. */
  private disguised(trap: readonly string[], lettersPerPlace = false): string[] {
    const letters = [...this.shuffle([...this.limits.letters])];
    const lettersAt = (place: number): string[] =>
      letters
        .slice(lettersPerPlace ? 4 * place : 0)
        .slice(0, 4)
        .sort();
    const padding = Array.from({ length: this.limits.length[0] - trap[0]!.length }, () =>
      this.pick(letters),
    ).join("");
    const listed = this.setOf(trap.slice(2), [[trap[0]!, trap[1]!]]).words.length;
    const words = [...trap, ...FILLERS.slice(0, Math.max(0, this.limits.words[0] - listed))];
    return words.map(
      (word) => [...word].map((letter, place) => lettersAt(place)["abcd".indexOf(letter)]).join("") + padding,
    );
  }

  /** Each word is a step from an earlier one. A few are then left out, so that some ends have no way. */
  private grown(count: number, length: number): WordSet {
    const { letters, swaps, several, ends, ladders } = this.limits;
    const alphabet = [...this.shuffle([...letters])].slice(
      0,
      Math.max(3, Math.ceil((8 * count) ** (1 / length))),
    );
    const places = Array.from({ length }, (_, place) => place);
    const made = new Set([places.map(() => this.pick(alphabet)).join("")]);
    const recent = [...made];
    const spare = ladders?.[0] ? 0 : Math.floor(count / 8);
    while (made.size < count + spare + (ends === "listed" ? 0 : ends ? 2 : 1)) {
      const word = [...this.pick(recent)];
      const [i, j] = [this.pick(places), this.pick(places)];
      if (swaps && this.pick([true, false, false])) [word[i], word[j]] = [word[j]!, word[i]!];
      else word[i] = this.pick(alphabet);
      made.add(word.join(""));
      // Growing from the latest words makes long ladders.
      if (recent.push(word.join("")) > 6) recent.shift();
    }
    const [from = "", ...others] = made;
    const gone = new Set([...this.shuffle(others.slice(1, -1))].slice(0, spare));
    const list = others.filter((word) => !gone.has(word));
    // The farthest targets first, but not all of them, since each costs a search. The nearest is always allowed.
    const targets = list
      .filter((_, i) => i >= list.length - 3 || Number.isInteger(Math.log2(i + 1)))
      .reverse();
    const pairs = targets.map((to): [string, string] => [from, to]);
    const lexicon = createLexicon([from, ...list]);
    return this.setOf(
      [...this.shuffle(list)],
      pairs.filter((pair) => this.isAllowed(lexicon, pair)).slice(0, several ? 3 : 1),
    );
  }

  private setOf(list: readonly string[], pairs: WordSet["pairs"]): WordSet {
    const { ends } = this.limits;
    const words =
      ends === "listed"
        ? [...new Set([...list, ...pairs.flat()])]
        : list.filter((word) => !ends || !pairs[0]!.includes(word));
    return { words, pairs };
  }

  private isAllowed(lexicon: Lexicon, pair: [string, string]): boolean {
    const { ladders } = this.limits;
    const count = ladders ? countLadders(lexicon, ...pair) : 0;
    return !ladders || (count >= ladders[0] && count <= ladders[1]);
  }

  private pick<T>(items: readonly T[]): T {
    const [item] = this.shuffle([...items]);
    return item!;
  }
}
