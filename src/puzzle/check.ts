import { solve } from "../core/search/solve.js";
import { type Lexicon, storeOf } from "../core/words/lexicon.js";
import { stepBetween } from "../core/words/moves.js";
import { checkRules, type Rules } from "../core/words/rules.js";
import { toWords } from "../core/words/word.js";

/**
 * `par` is the fewest steps between the same ends, and `unlisted` is there if an end is not in the lexicon.
 * `index` is that of the first word at fault.
 */
export type Verdict =
  | { valid: true; steps: number; par: number; unlisted?: string[] }
  | { valid: false; index: number; reason: "not-a-word" | "illegal-move" };

/**
 * Judges a player's ladder. Its ends need not be listed, and it may revisit a word.
 * An avoided word counts as `not-a-word`.
 *
 * @example
 * check(lexicon, ["cat", "cot", "dog"]); // { valid: false, index: 2, reason: "illegal-move" }
 */
export function check(lexicon: Lexicon, ladder: readonly string[], rules?: Rules): Verdict {
  const store = storeOf(lexicon);
  const words = toWords(ladder, "the ladder", '["cat", "cot"]');
  const checked = checkRules(rules);
  const from = words[0]!;
  const to = words.at(-1)!;
  const isStep = (a: string, b: string): boolean => stepBetween(a, b, checked.moves) !== undefined;
  const fault = firstFault(words, (word) => store.has(word), checked.avoid, isStep);
  if (fault) return fault;
  const best = solve(lexicon, from, to, checked);
  const steps = words.length - 1;
  const { unlisted } = best;
  return {
    valid: true,
    steps,
    par: best.found ? best.steps : steps,
    ...(unlisted.length > 0 && { unlisted }),
  };
}

export type Invalid = Extract<Verdict, { valid: false }>;

export function firstFault(
  words: readonly string[],
  isWord: (word: string) => boolean,
  avoid: readonly string[],
  isStep: (from: string, to: string) => boolean,
): Invalid | undefined {
  for (let index = 1; index < words.length; index++) {
    const word = words[index]!;
    const avoided = avoid.includes(word) && word !== words[0] && word !== words.at(-1);
    if (index < words.length - 1 && (avoided || !isWord(word)))
      return { valid: false, index, reason: "not-a-word" };
    if (!isStep(words[index - 1]!, word)) return { valid: false, index, reason: "illegal-move" };
  }
  return undefined;
}
