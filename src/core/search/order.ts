// Puts given words into a ladder. A set of them is a number with a bit for each, so that a table can say
// of every set whether a ladder runs through it, and no order is tried in vain.

import { WordLadderError } from "../errors.js";
import { checkKnownOptions } from "../options.js";
import { quote } from "../text.js";
import { type Lexicon, storeOf } from "../words/lexicon.js";
import { type Move, stepBetween } from "../words/moves.js";
import { checkRules, type Rules } from "../words/rules.js";
import { isPattern } from "../words/slots.js";
import { compareWords, toWords } from "../words/word.js";
import { backtrack } from "./backtrack.js";
import { wordSets } from "./word-sets.js";

export const MAX_ORDERED = 20;

/**
 * Lists the ladders that are made of exactly these words, up to 20 of them, lazily and alphabetically.
 * Of a ladder and its reverse it gives only the first. With a `lexicon`, up to three of the words may be
 * patterns, as in `fill`; the ladders then come set of words by set of words.
 *
 * @example
 * [...order(["dog", "cat", "cog", "cot"])]; // [["cat", "cot", "cog", "dog"]]
 */
export function order(
  words: readonly string[],
  rules?: Pick<Rules, "moves"> & { lexicon?: Lexicon },
): Iterable<string[]> {
  const { moves } = checkRules(rules);
  checkKnownOptions(rules, ["moves", "lexicon"]);
  const store = rules?.lexicon === undefined ? undefined : storeOf(rules.lexicon);
  const isBlank = (word: string): boolean => store !== undefined && isPattern(word);
  const checked = checkWords(words, isBlank);
  if (!checked.some(isBlank)) return orders(checked, moves);
  const sets = wordSets(store!, checked, moves);
  return (function* (): Generator<string[]> {
    for (const set of sets) yield* orders(set, moves);
  })();
}

function checkWords(texts: readonly string[], isBlank: (word: string) => boolean): string[] {
  const words = toWords(texts, "the words to order", '["cot", "cat", "dot"]').sort(compareWords);
  if (words.length > MAX_ORDERED) {
    throw new WordLadderError(
      "too-large",
      `That is ${words.length} words to order. Give at most ${MAX_ORDERED}.`,
    );
  }
  const repeated = words.find((word, i) => word === words[i + 1] && !isBlank(word));
  if (repeated === undefined) return words;
  throw new WordLadderError(
    "invalid-list",
    `${quote(repeated)} is given twice, and no ladder repeats a word. Give it once.`,
  );
}

function* orders(words: readonly string[], moves: readonly Move[]): Generator<string[]> {
  if (words.length === 1) yield [...words];
  const numbers = [...words.keys()];
  const setOf = (some: readonly number[]): number => some.reduce((set, word) => set | (1 << word), 0);
  const neighbors = words.map((a) => setOf(numbers.filter((b) => stepBetween(a, words[b]!, moves))));
  const all = setOf(numbers);
  for (const first of numbers) {
    // A ladder comes before its reverse if it ends on a later word than it starts.
    const starts = startsBySet(neighbors, setOf(numbers.slice(first + 1)));
    function onward(ladder: readonly number[]): number[] {
      const next = ladder.length === 0 ? 1 << first : neighbors[ladder[ladder.length - 1]!]!;
      const leading = next & starts[all ^ setOf(ladder)]!;
      return numbers.filter((word) => leading & (1 << word));
    }
    for (const ladder of backtrack(onward, ({ length }) => length === words.length)) {
      yield ladder.map((word) => words[word]!);
    }
    if (starts[all] === 0) return;
  }
}

/** For each set of words: those from which a ladder runs through all the set, to end on one of the `lasts`. */
function startsBySet(neighbors: readonly number[], lasts: number): Int32Array {
  const starts = new Int32Array(1 << neighbors.length);
  for (let word = 0; word < neighbors.length; word++) starts[1 << word] = lasts & (1 << word);
  for (let set = 1; set < starts.length; set++) {
    if (starts[set] === 0) continue;
    for (let word = 0; word < neighbors.length; word++) {
      const bit = 1 << word;
      if (!(set & bit) && neighbors[word]! & starts[set]!) starts[set | bit]! |= bit;
    }
  }
  return starts;
}
