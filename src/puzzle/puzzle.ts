import { solve } from "../core/search/solve.js";
import type { Lexicon, WordStore } from "../core/words/lexicon.js";
import type { Move } from "../core/words/moves.js";
import { rarityOf } from "../core/words/rarity.js";
import type { CheckedRules } from "../core/words/rules.js";
import { lengthOf, lettersOf } from "../core/words/word.js";
import { type Difficulty, difficultyOf } from "./difficulty.js";

export interface Puzzle {
  from: string;
  to: string;
  /** Par: the fewest steps over every accepted word. */
  steps: number;
  /** A par ladder, in words of the lexicon alone. */
  ladder: string[];
  difficulty: Difficulty;
  moves: Move[];
}

/** The best ladder between two ends, graded. It is fair only if no accepted word beats it. */
export function puzzleOf(
  lexicon: Lexicon,
  from: string,
  to: string,
  rules: CheckedRules,
): Puzzle | undefined {
  const solution = solve(lexicon, from, to, rules);
  if (!solution.found) return undefined;
  const { steps, ladder } = solution;
  const difficulty = difficultyOf(lettersOf(from), lettersOf(to), steps, rules.moves);
  return { from, to, steps, ladder, difficulty, moves: [...rules.moves] };
}

/** Of this many puzzles drawn at random, the one with the most familiar rungs is dealt. */
export const DRAWS = 4;

export function rarityOfRungs(store: WordStore, ladder: readonly string[]): number {
  return ladder.slice(1, -1).reduce((sum, word) => sum + rarityOfWord(store, word), 0);
}

export function rarityOfWord(store: WordStore, word: string): number {
  const sorted = store.ofLength(lengthOf(word));
  const index = sorted.indexOf(word);
  return rarityOf(index < 0 ? 0 : sorted.frequencyAt(index));
}
