// The words of one length as numbers, and a table that finds them by hash. Both live only while a graph is built.

import type { SortedWords } from "../words/sorted-words.js";
import { lettersOf } from "../words/word.js";

/** A word's hash is the sum of these, so that masking, moving or dropping a letter is a subtraction. */
export function letterHash(letter: number, position: number): number {
  const mixed = Math.imul((letter << 8) + position + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

export class HashedWords {
  readonly count: number;
  readonly length: number;
  /** Every word's letters, one word after another. */
  readonly letters: Int32Array;
  readonly hashes: Int32Array;

  /** `codes` numbers the letters that are more than one UTF-16 unit; all lengths of one graph share it. */
  constructor(sorted: SortedWords, codes: Map<string, number>) {
    const { words, length } = sorted;
    this.count = words.length;
    this.length = length;
    this.letters = new Int32Array(words.length * length);
    this.hashes = new Int32Array(words.length);
    for (let index = 0; index < words.length; index++) this.spell(index, words[index]!, codes);
  }

  private spell(index: number, word: string, codes: Map<string, number>): void {
    const { letters, length } = this;
    const split = word.length === length ? undefined : lettersOf(word);
    let hash = 0;
    for (let position = 0; position < length; position++) {
      const unit = split ? codeOf(split[position]!, codes) : word.charCodeAt(position);
      // As `levelled` does, but without another pass over the word: ς is σ.
      const letter = unit === 0x3c2 ? 0x3c3 : unit;
      letters[index * length + position] = letter;
      hash = (hash + letterHash(letter, position)) | 0;
    }
    this.hashes[index] = hash;
  }

  letter(word: number, position: number): number {
    return this.letters[word * this.length + position]!;
  }

  /** By position: the start and end of each run of words that are alike before it, and not all alike at it. */
  partingRuns(): number[][] {
    const { letters, length, count } = this;
    const runs = Array.from({ length }, (): number[] => []);
    // The runs that are still going on, each inside the one before.
    const positions = [-1];
    const starts = [0];
    for (let word = 1, at = length; word <= count; word++, at += length) {
      let parting = word === count ? -1 : 0;
      while (parting >= 0 && parting < length - 1 && letters[at + parting] === letters[at + parting - length])
        parting++;
      // Marks, and the two forms of sigma, can put words out of the order of their letters.
      if (parting >= 0 && letters[at + parting]! < letters[at + parting - length]!)
        return runs.map(() => [0, count]);
      let start = word - 1;
      while (positions[positions.length - 1]! > parting) {
        start = starts.pop()!;
        runs[positions.pop()!]!.push(start, word);
      }
      if (positions[positions.length - 1] === parting) continue;
      positions.push(parting);
      starts.push(start);
    }
    return runs;
  }

  sameExcept(a: number, b: number, position: number): boolean {
    const { letters, length } = this;
    for (let i = 0; i < length; i++) {
      if (letters[a * length + i] !== letters[b * length + i] && i !== position) return false;
    }
    return true;
  }

  areAnagrams(a: number, b: number): boolean {
    const ours = this.sorted(a);
    return this.sorted(b).every((letter, i) => letter === ours[i]);
  }

  /** Whether exactly two letters have traded places. */
  areSwapped(a: number, b: number): boolean {
    let first = -1;
    let second = -1;
    for (let i = 0; i < this.length; i++) {
      if (this.letter(a, i) === this.letter(b, i)) continue;
      if (second >= 0) return false;
      if (first < 0) first = i;
      else second = i;
    }
    return (
      second >= 0 &&
      this.letter(a, first) === this.letter(b, second) &&
      this.letter(a, second) === this.letter(b, first)
    );
  }

  /** Whether dropping one letter of `word` leaves the word `rest` of the shorter length. */
  leaves(word: number, dropped: number, shorter: HashedWords, rest: number): boolean {
    for (let i = 0; i < shorter.length; i++) {
      if (shorter.letter(rest, i) !== this.letter(word, i < dropped ? i : i + 1)) return false;
    }
    return true;
  }

  private sorted(word: number): Int32Array {
    return this.letters.slice(word * this.length, (word + 1) * this.length).sort();
  }
}

function codeOf(letter: string, codes: Map<string, number>): number {
  if (letter.length === 1) return letter.charCodeAt(0);
  if (!codes.has(letter)) codes.set(letter, 0x10000 + codes.size);
  return codes.get(letter)!;
}

/** Words by hash. Different words may share one, so callers verify every hit. */
export class WordTable {
  private readonly heads: Int32Array;
  private readonly chain: Int32Array;
  private readonly hashes: Int32Array;
  private readonly shift: number;

  constructor({ count, hashes }: HashedWords) {
    this.shift = Math.clz32(count + 1) - 1;
    this.heads = new Int32Array(2 ** (32 - this.shift)).fill(-1);
    this.chain = new Int32Array(count);
    this.hashes = hashes;
    for (let word = 0; word < count; word++) {
      const slot = hashes[word]! >>> this.shift;
      this.chain[word] = this.heads[slot]!;
      this.heads[slot] = word;
    }
  }

  /** A word with this hash, or -1. */
  first(hash: number): number {
    return this.seek(this.heads[hash >>> this.shift]!, hash);
  }

  /** Another word with the same hash as this one, or -1. */
  next(word: number): number {
    return this.seek(this.chain[word]!, this.hashes[word]!);
  }

  private seek(start: number, hash: number): number {
    let word = start;
    while (word >= 0 && this.hashes[word] !== hash) word = this.chain[word]!;
    return word;
  }
}
