// The parts that a child can see in a word: smaller words, prefixes, suffixes and its rime. The affixes are
// learned from the list, as what often turns one of its words into another, so any language has them.

import { lettersOf } from "../../core/words/word.js";

/** A shorter word inside another is there by chance. */
export const SHORTEST_PART = 3;
const LONGEST_AFFIX = 4;
/** An affix is on at least this share of the list's words, and on this many. */
const AFFIX_SHARE = 1 / 700;
const FEWEST_AFFIXED = 4;
/** Of Latin, Greek and Cyrillic, once an accent is split off. */
const VOWEL = /^[aeiouyæøœıαεηιουωаеиоуыэюяіє]/;

export function isVowel(letter: string): boolean {
  return VOWEL.test(letter.normalize("NFD"));
}

/** What lies on each side of a place where a word comes apart. */
export interface Cut {
  at: number;
  head: "word" | "affix";
  tail: "word" | "affix";
}

export class WordParts {
  private readonly words: ReadonlySet<string>;
  private readonly prefixes: Set<string>;
  private readonly suffixes: Set<string>;

  constructor(words: ReadonlySet<string>) {
    this.words = words;
    const [before, after]: [string[], string[]] = [[], []];
    for (const word of words) {
      for (let size = 1; size <= LONGEST_AFFIX && word.length - size > SHORTEST_PART; size++) {
        if (size > 1 && words.has(word.slice(size))) before.push(word.slice(0, size));
        if (words.has(word.slice(0, -size))) after.push(word.slice(-size));
      }
    }
    const least = Math.max(FEWEST_AFFIXED, words.size * AFFIX_SHARE);
    // A longer one is less likely to be there by chance.
    const affixes = (found: string[]): Set<string> =>
      new Set([
        ...frequent(found, least),
        ...frequent(
          found.filter(({ length }) => length > 2),
          Math.max(FEWEST_AFFIXED, least / 2),
        ),
      ]);
    [this.prefixes, this.suffixes] = [affixes(before), affixes(after)];
  }

  /** bath|tub, un|safe, dropp|ed. */
  cutsOf(letters: readonly string[]): Cut[] {
    const cuts: Cut[] = [];
    const word = letters.join("");
    let start = letters[0]!;
    for (let at = 2; at < letters.length - 1; at++) {
      start += letters[at - 1];
      const rest = word.slice(start.length);
      const tail = this.suffixes.has(rest) ? "affix" : this.isPart(rest) && "word";
      if (!tail) continue;
      if (tail === "word" && this.prefixes.has(start)) cuts.push({ at, head: "affix", tail });
      else if (tail === "affix" ? this.isStem(start) : this.isPart(start))
        cuts.push({ at, head: "word", tail });
    }
    return cuts;
  }

  /** Whether two words are one stem with different endings: arrive and arrived, dropped and dropping. */
  areForms(a: string, b: string): boolean {
    if (a[0] !== b[0] || a[1] !== b[1]) return false;
    const [first, second] = [lettersOf(a), lettersOf(b)];
    for (let at = 1; at <= first.length && first[at - 1] === second[at - 1]; at++) {
      if (at < 2 || (at < SHORTEST_PART && at < Math.min(first.length, second.length) - 1)) continue;
      const isEnding = (letters: string[]): boolean => this.isEnding(letters.slice(at), letters[at - 1]!);
      if (isEnding(first) && isEnding(second)) return true;
    }
    return false;
  }

  /** A suffix, perhaps after a doubled letter or a vowel that has changed; or that vowel alone, or nothing. */
  private isEnding([next, ...rest]: string[], last: string): boolean {
    if (next === undefined || this.suffixes.has(next + rest.join(""))) return true;
    return rest.length === 0
      ? isVowel(next)
      : (next === last || isVowel(next)) && this.suffixes.has(rest.join(""));
  }

  private isPart(text: string): boolean {
    return text.length >= SHORTEST_PART && this.words.has(text);
  }

  /** A word as it is spelt before a suffix: talk, smil(e), drop(p), happ(i). */
  private isStem(text: string): boolean {
    const spellings = [text, `${text}e`, text.replace(/(.)\1$/u, "$1"), text.replace(/i$/, "y")];
    return text.length >= SHORTEST_PART && spellings.some((word) => this.isPart(word));
  }
}

export function frequent(items: readonly string[], least: number): Set<string> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Set([...counts].filter(([, count]) => count >= least).map(([item]) => item));
}
