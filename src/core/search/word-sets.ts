// The ways to fill the patterns among some words that are to be put in order.

import { WordLadderError } from "../errors.js";
import type { WordStore } from "../words/lexicon.js";
import { type Move, stepBetween } from "../words/moves.js";
import { isPattern, matcherOf } from "../words/slots.js";
import { compareWords } from "../words/word.js";
import { neighbors } from "./solve.js";

const MOST_PATTERNS = 3;
const MOST_SETS = 200_000;

/** Each set in alphabetical order, and so are the sets. Those that plainly make no ladder are left out. */
export function wordSets(store: WordStore, rungs: readonly string[], moves: readonly Move[]): string[][] {
  const [patterns, given] = [rungs.filter(isPattern), rungs.filter((rung) => !isPattern(rung))];
  if (given.length === 0 || patterns.length > MOST_PATTERNS) {
    throw new WordLadderError(
      "invalid-list",
      `Give at least one whole word to order, and at most ${MOST_PATTERNS} with blanks.`,
    );
  }
  const found = new Map<string, Set<string>>();
  function beside(word: string): Set<string> {
    if (!found.has(word))
      found.set(
        word,
        new Set([
          ...neighbors(store, word, { moves }),
          ...given.filter((other) => stepBetween(word, other, moves)),
        ]),
      );
    return found.get(word)!;
  }

  const tried = new Set<string>();
  const sets = new Set<string>();
  // A ladder hangs together, so some pattern always lies beside a word that is known by now.
  function grow(filled: readonly string[], open: readonly string[]): void {
    const key = `${[...filled].sort()} ${open}`;
    if (tried.has(key)) return;
    if (tried.add(key).size > MOST_SETS)
      throw new WordLadderError(
        "too-large",
        "The blanks can be filled in too many ways. Give more of their letters.",
      );
    const words = [...given, ...filled];
    const links = words.map((word) => words.filter((other) => beside(word).has(other)).length);
    // Each word has two neighbours, but for the ends. A word still to come can give two.
    const lacking = links.reduce((sum, count) => sum + Math.max(0, 2 - count), 0);
    if (lacking > 2 + 2 * open.length) return;
    if (open.length === 0) sets.add(words.sort(compareWords).join("\n"));
    for (const [i, pattern] of open.entries()) {
      const fitting = [...new Set(words.flatMap((word) => [...beside(word)]))].filter(matcherOf(pattern));
      const others = open.filter((_, j) => j !== i);
      for (const word of fitting) if (!words.includes(word)) grow([...filled, word], others);
    }
  }
  grow([], patterns);
  return [...sets].sort(compareWords).map((set) => set.split("\n"));
}
