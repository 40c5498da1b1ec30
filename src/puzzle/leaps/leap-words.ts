// The words that leaps may pass through, and what makes one leap better than another. One letter costs 1.
// A leap is cheap if it keeps a part that a child can see, and dear if it cuts across the word.

import { FEWEST_KEPT, runBetween } from "../../core/words/leaps.js";
import type { WordStore } from "../../core/words/lexicon.js";
import { rarityOf } from "../../core/words/rarity.js";
import { lettersOf } from "../../core/words/word.js";
import type { Wishes } from "../chains/wishes.js";
import { type Cut, frequent, isVowel, SHORTEST_PART, WordParts } from "./word-parts.js";

/** By what a leap keeps: its cost, and that of each letter that comes or goes. */
const LEAP = {
  /** talk, chalk */
  rime: { cost: 1.2, letter: 0.2 },
  /** bath, bathtub; dropped, dropping */
  word: { cost: 1.3, letter: 0.15 },
  /** unsafe, unlock; lifted, hugged */
  affix: { cost: 2.4, letter: 0.3 },
  /** ant, elephant */
  hiddenWord: { cost: 1.8, letter: 0.4 },
  /** delight, tonight */
  ending: { cost: 2.4, letter: 0.55 },
  /** stream, strap */
  onset: { cost: 3, letter: 0.6 },
  /** parents, park */
  letters: { cost: 5.5, letter: 1.1 },
};

const COST = {
  /** Any word that is not the maker's. */
  filler: 1.5,
  /** For a word of middling rarity, and at most twice that. */
  rarity: 0.8,
  hard: 4.5,
  noClue: 9,
  tiny: 2,
  /** An inflection or a function word, which is harder to clue. */
  plain: 0.6,
  /** A change inside a long word is often another spelling of it: favorite, favourite. */
  respelling: 5,
  /** A filler that is the maker's word with another ending asks for that word twice: arrived, arrive. */
  otherForm: 5,
  /** Only the first letter and the last stay: believe, bicycle. */
  bareEnds: 4,
};

/** A leap that costs more keeps nothing that a child would see. */
export const GOOD_LEAP = 5;
/** Of a larger list, only this many of the most familiar words serve. */
const MOST_WORDS = 50_000;
const LONG_WORD = 5;
const FEWEST_IN_PATTERN = 3;

export interface LeapWord {
  id: number;
  word: string;
  letters: string[];
  own: boolean;
  /** Of having it on a ladder at all. */
  cost: number;
  /** Where it comes apart, and where its first vowel is. They are found when first needed. */
  cuts?: Cut[];
  onset?: number;
}

export interface Leap {
  to: LeapWord;
  /** Of the step alone. */
  cost: number;
}

export class LeapWords {
  readonly parts: WordParts;
  readonly byWord = new Map<string, LeapWord>();
  private readonly byEnds = new Map<string, LeapWord[]>();
  private readonly patterns: Set<string>;
  private readonly found = new Map<LeapWord, Leap[]>();

  /** The maker's `own` words need not be listed. */
  constructor(store: WordStore, own: readonly string[], avoid: readonly string[], wishes: Wishes) {
    const { clued = () => true, easy = () => true } = wishes;
    const listed = mostFamiliar(store);
    const middling = listed[listed.length >> 1]?.rarity ?? 1;
    const add = (word: string, isOwn: boolean, cost: number): void => {
      this.byWord.set(word, { id: this.byWord.size, word, letters: lettersOf(word), own: isOwn, cost });
    };
    for (const { word, rarity } of listed) {
      const faults =
        (easy(word) ? 0 : COST.hard) +
        (clued(word) ? 0 : COST.noClue) +
        (word.length < SHORTEST_PART ? COST.tiny : 0) +
        (store.goodEnds?.has(word) === false ? COST.plain : 0);
      add(word, false, COST.filler + COST.rarity * Math.min(2, rarity / middling) + faults);
    }
    this.parts = new WordParts(new Set([...this.byWord.keys(), ...own]));
    this.patterns = frequent(
      own.flatMap((word) => endsOf(lettersOf(word))),
      Math.max(FEWEST_IN_PATTERN, own.length / 4),
    );
    for (const word of avoid) this.byWord.delete(word);
    for (const word of own) add(word, true, 0);
    for (const entry of this.byWord.values()) {
      for (const key of endsOf(entry.letters)) {
        if (!this.byEnds.has(key)) this.byEnds.set(key, []);
        this.byEnds.get(key)!.push(entry);
      }
    }
  }

  /** Every step from a word. First come those that cost least together with the word that they reach. */
  from(word: LeapWord): readonly Leap[] {
    let leaps = this.found.get(word);
    if (!leaps) {
      leaps = this.find(word, Infinity);
      this.found.set(word, leaps);
    }
    return leaps;
  }

  /** Only those that cost under `most` together with their word, which is far quicker. */
  find(word: LeapWord, most: number): Leap[] {
    const reached = new Map<LeapWord, number>();
    for (const key of endsOf(word.letters)) {
      for (const to of this.byEnds.get(key) ?? []) {
        if (to.cost >= most) continue;
        const cost = this.costOf(word, to);
        if (cost + to.cost < most) reached.set(to, cost);
      }
    }
    return [...reached]
      .map(([to, cost]) => ({ to, cost }))
      .sort((a, b) => a.cost + a.to.cost - b.cost - b.to.cost);
  }

  /** The same in both directions. Infinity if there is no such step, or it only adds or drops an -s. */
  costOf(a: LeapWord, b: LeapWord): number {
    const { start, removed, added } = runBetween(a.letters, b.letters);
    const kept = a.letters.length - removed;
    if (removed + added === 0) return Infinity;
    if (start === kept && addsOnlyS(a, b)) return Infinity;
    const inside = start > 0 && start < kept;
    const faults =
      (inside && kept >= LONG_WORD && !(a.own && b.own) ? COST.respelling : 0) +
      (start === kept && this.isOtherForm(a, b) ? COST.otherForm : 0);
    if (removed <= 1 && added <= 1) return 1 + faults;
    if (kept < FEWEST_KEPT) return Infinity;
    const { cost, letter } = LEAP[this.keptPart(a, b, start, kept - start)];
    const bare = inside && kept === FEWEST_KEPT && removed + added > SHORTEST_PART;
    return cost + letter * (removed + added) + faults + (bare ? COST.bareEnds : 0);
  }

  /** A base word is no such form: it helps to see "drop" in "dropping". */
  private isOtherForm(a: LeapWord, b: LeapWord): boolean {
    if (a.own === b.own) return false;
    const [own, filler] = a.own ? [a.word, b.word] : [b.word, a.word];
    return own.length >= LONG_WORD && filler.length >= own.length && this.parts.areForms(own, filler);
  }

  /** The best part among the first `head` letters and the last `tail`, which the two words share. */
  private keptPart(a: LeapWord, b: LeapWord, head: number, tail: number): keyof typeof LEAP {
    const onset = onsetOf(a);
    const rime = a.letters.length - onset;
    if (rime <= tail && rime === b.letters.length - onsetOf(b)) return "rime";
    const partsAt = (place: number): boolean => this.cutsOf(b).some(({ at }) => at === place);
    const shorter = Math.min(a.letters.length, b.letters.length);
    const whole = shorter >= SHORTEST_PART && (head === shorter || tail === shorter);
    let shared: "affix" | undefined;
    for (const cut of this.cutsOf(a)) {
      const rest = a.letters.length - cut.at;
      if (cut.at <= head && (cut.at === b.letters.length || partsAt(cut.at))) {
        if (cut.head === "word") return "word";
        shared = "affix";
      }
      const there = b.letters.length - rest;
      if (rest <= tail && (there === 0 || partsAt(there))) {
        if (cut.tail === "word") return "word";
        shared = "affix";
      }
    }
    if (whole && b.letters.length > shorter) {
      if (partsAt(head === shorter ? shorter : b.letters.length - shorter)) return "word";
    }
    if (whole) return "hiddenWord";
    if (shared || (a.own && b.own && this.isPattern(a.letters, head, tail))) return "affix";
    if (tail >= SHORTEST_PART && a.letters.slice(-tail).some(isVowel)) return "ending";
    return onset >= FEWEST_KEPT && head >= onset && onset === onsetOf(b) ? "onset" : "letters";
  }

  /** What many of the maker's words start or end with is what they are there to teach: didn't, aren't. */
  private isPattern(letters: readonly string[], head: number, tail: number): boolean {
    const [start, end] = endsOf(letters);
    return (
      (head >= FEWEST_KEPT && this.patterns.has(start!)) || (tail >= FEWEST_KEPT && this.patterns.has(end!))
    );
  }

  private cutsOf(entry: LeapWord): Cut[] {
    entry.cuts ??= this.parts.cutsOf(entry.letters);
    return entry.cuts;
  }
}

function onsetOf(entry: LeapWord): number {
  entry.onset ??= entry.letters.findIndex(isVowel);
  return entry.onset;
}

function mostFamiliar(store: WordStore): { word: string; rarity: number }[] {
  const listed = store
    .byLength()
    .flatMap((sorted) => sorted.words.map((word, i) => ({ word, rarity: rarityOf(sorted.frequencyAt(i)) })));
  return listed.sort((a, b) => a.rarity - b.rarity).slice(0, MOST_WORDS);
}

/** Two words that are a step apart share one of these. The shortest words may share just a letter. */
function endsOf(letters: readonly string[]): string[] {
  const [first, last] = [letters[0]!, letters.at(-1)!];
  const short = letters.length <= 2 ? ["short"] : [];
  if (letters.length === 1) return short;
  return [`${first}${letters[1]} `, ` ${letters.at(-2)}${last}`, `${first} ${last}`, ...short];
}

/** That is no step at all, unless the maker wants both words. */
export function addsOnlyS(a: LeapWord, b: LeapWord): boolean {
  const [shorter, longer] = a.word.length < b.word.length ? [a.word, b.word] : [b.word, a.word];
  return !(a.own && b.own) && (longer === `${shorter}s` || longer === `${shorter}es`);
}
