// The word lists of the benchmark: a real one, and some built to break solvers.

import { readFileSync } from "node:fs";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import wordListPath from "word-list";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

export function wordList(): string[] {
  return readFileSync(wordListPath, "utf8").split("\n");
}

export function allFourLetterStrings(): string[] {
  const pairs = ALPHABET.flatMap((a) => ALPHABET.map((b) => a + b));
  return pairs.flatMap((a) => pairs.map((b) => a + b));
}

/** Each is a neighbour of all the others. */
export function cjkClique(): string[] {
  return Array.from({ length: 20_000 }, (_, i) => `一${String.fromCodePoint(0x4e01 + i)}`);
}

/** From all a to all b there are two ways through each pair of letters: 2^60 shortest ladders. */
export function diamondChain(): string[] {
  const diamonds = Array.from({ length: 60 }, (_, done) =>
    ["ab", "ba", "bb"].map((middle) => "bb".repeat(done) + middle + "aa".repeat(59 - done)),
  );
  return ["a".repeat(120), ...diamonds.flat()];
}

/** Fifty-letter anagrams, each one swap from the one before. */
export function anagrams(count: number): string[] {
  const random = xoroshiro128plus(50);
  const letters = [...ALPHABET, ...ALPHABET].slice(0, 50);
  const words = new Set<string>();
  while (words.size < count) {
    const [i, j] = [uniformInt(random, 0, 49), uniformInt(random, 0, 49)];
    [letters[i], letters[j]] = [letters[j]!, letters[i]!];
    words.add(letters.join(""));
  }
  return [...words];
}

const picker = xoroshiro128plus(1879);
picker.jump();

/** At random, but the same in every run. */
export const pick = (words: readonly string[]): string => words[uniformInt(picker, 0, words.length - 1)]!;
