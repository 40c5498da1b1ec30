// The words of one length, sorted and without duplicates.

import { compareWords, lettersOf } from "./word.js";

export class SortedWords {
  readonly length: number;
  readonly words: readonly string[];
  /** Beside each word; missing if none of them has a frequency. */
  private readonly frequencies: ArrayLike<number> | undefined;
  private letterSets: Int32Array | undefined;

  /** For words that are already in order. */
  constructor(length: number, words: readonly string[], frequencies?: ArrayLike<number>) {
    this.length = length;
    this.words = words;
    this.frequencies = frequencies;
  }

  /** For words in any order, whose array it may take over. `frequencies` runs beside them, and may stop short. */
  static sort(length: number, words: string[], frequencies: readonly number[]): SortedWords {
    if (frequencies.length === 0) return new SortedWords(length, sortedSet(words, length));
    const sorted = new SortedWords(length, sortedSet(words.slice(), length));
    const highest = new Float64Array(sorted.words.length);
    for (let i = 0; i < frequencies.length; i++) {
      const index = sorted.indexOf(words[i]!);
      highest[index] = Math.max(highest[index]!, frequencies[i]!);
    }
    return new SortedWords(length, sorted.words, highest);
  }

  /** The word's place, or -1. */
  indexOf(word: string): number {
    let low = 0;
    let high = this.words.length - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      const order = compareWords(this.words[middle]!, word);
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  /** 0 for a word with no frequency. */
  frequencyAt(index: number): number {
    return this.frequencies === undefined ? 0 : this.frequencies[index]!;
  }

  where(keep: (word: string) => boolean): SortedWords {
    const kept = (_: unknown, index: number): boolean => keep(this.words[index]!);
    const frequencies = this.frequencies && Array.from(this.frequencies).filter(kept);
    return new SortedWords(this.length, this.words.filter(kept), frequencies);
  }

  /** With these words of its length too. A new one has no frequency. */
  with(words: readonly string[]): SortedWords {
    if (words.every((word) => this.indexOf(word) >= 0)) return this;
    return SortedWords.sort(this.length, [...this.words, ...words], Array.from(this.frequencies ?? []));
  }

  without(words: readonly string[]): SortedWords {
    const gone = new Set(words.filter((word) => this.indexOf(word) >= 0));
    return gone.size === 0 ? this : this.where((word) => !gone.has(word));
  }

  /** A sieve for the neighbours of an unlisted word: no move loses more than one letter, or gains more. */
  indexesResembling(word: string): number[] {
    this.letterSets ??= Int32Array.from(this.words, letterSet);
    const sets = this.letterSets;
    const own = letterSet(word);
    const indexes: number[] = [];
    for (let i = 0; i < sets.length; i++) {
      const lost = own & ~sets[i]!;
      const gained = ~own & sets[i]!;
      if (((lost & (lost - 1)) | (gained & (gained - 1))) === 0) indexes.push(i);
    }
    return indexes;
  }
}

/** A bit for each letter that the word uses. Letters may share a bit. */
function letterSet(word: string): number {
  return lettersOf(word).reduce((set, letter) => set | (1 << letter.codePointAt(0)!), 0);
}

/** In place, since copies of a huge list would stay in memory until the next full collection. */
function sortedSet(words: string[], length: number): readonly string[] {
  if (isRising(words, length)) return words;
  // The built-in order is much faster, and is right where there are no surrogates.
  words.sort(words.every((word) => word.length === length) ? undefined : compareWords);
  let kept = 1;
  for (const word of words) if (word !== words[kept - 1]) words[kept++] = word;
  words.length = kept;
  return words;
}

/** By the built-in order, and so only of words with a unit to each letter. */
function isRising(words: readonly string[], length: number): boolean {
  for (let i = 0; i < words.length; i++) {
    if (words[i]!.length !== length || (i > 0 && words[i - 1]! >= words[i]!)) return false;
  }
  return true;
}
