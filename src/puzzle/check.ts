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
  for (let index = 1; index < words.length; index++) {
    const word = words[index]!;
    const avoided = checked.avoid.includes(word) && word !== from && word !== to;
    if (index < words.length - 1 && (avoided || !store.has(word))) {
      return { valid: false, index, reason: "not-a-word" };
    }
    if (!stepBetween(words[index - 1]!, word, checked.moves))
      return { valid: false, index, reason: "illegal-move" };
  }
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
