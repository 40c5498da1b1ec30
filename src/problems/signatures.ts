// The contest problems under their own signatures and conventions.

import { ladders, solve } from "../core/search/solve.js";
import { createLexicon } from "../core/words/lexicon.js";
import { toWord } from "../core/words/word.js";

/** TopCoder "WordPuzzle": a step changes one letter or swaps any two. */
export class WordPuzzle {
  /** The lexicographically smallest of the shortest sequences, both ends included, or `[]`. */
  getConversions(dictionary: readonly string[], source: string, target: string): string[] {
    const solution = solve(createLexicon(dictionary), source, target, {
      moves: ["change", "swap"],
      prefer: "alphabetical",
    });
    return solution.found ? solution.ladder.map(asGiven([...dictionary, target, source])) : [];
  }
}

/** Programmers 43163: the fewest steps, or 0 if there is no way or `target` is not in `words`. */
export function wordTransformation(begin: string, target: string, words: readonly string[]): number {
  return stepsToListed(begin, target, words) ?? 0;
}

/** LeetCode 127: the words in a shortest ladder, or 0 if there is none or `end` is not in `words`. */
export function ladderLength(begin: string, end: string, words: readonly string[]): number {
  return (stepsToListed(begin, end, words) ?? -1) + 1;
}

/** LeetCode 126: every shortest ladder, or `[]` if there is none or `end` is not in `words`. */
export function findLadders(begin: string, end: string, words: readonly string[]): string[][] {
  const lexicon = createLexicon(words);
  const all = ladders(lexicon, begin, end);
  const spell = asGiven([...words, end, begin]);
  return lexicon.has(end) ? Array.from(all, (ladder) => ladder.map(spell)) : [];
}

/** LeetCode 433: the fewest mutations, or -1 if there is no way or a different `end` is not in `bank`. */
export function minMutation(start: string, end: string, bank: readonly string[]): number {
  return stepsToListed(start, end, bank) ?? (toWord(start) === toWord(end) ? 0 : -1);
}

function stepsToListed(from: string, to: string, words: readonly string[]): number | undefined {
  const lexicon = createLexicon(words);
  const solution = solve(lexicon, from, to);
  return solution.found && lexicon.has(to) ? solution.steps : undefined;
}

/** The engine folds case, but a judge expects its own spelling back. Of two spellings, the later counts. */
export function asGiven(words: readonly string[]): (word: string) => string {
  const given = words.filter((text) => text.trim() !== "");
  const spellings = new Map(given.map((text) => [toWord(text), text]));
  return (word) => spellings.get(word) ?? word;
}
