// "In which order do these words make a ladder?"

import { order } from "../../core/search/order.js";
import { type Move, stepBetween } from "../../core/words/moves.js";
import { isPattern } from "../../core/words/slots.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { tiersOf, widenedTo } from "../words/widen-vocabulary.js";
import type { WordSource } from "../words/word-source.js";
import { peek } from "./peek.js";

/** Why some words make no ladder. `ends` have one neighbour among them. */
export type NoOrder =
  | { cause: "apart"; groups: string[][] }
  | { cause: "many-ends"; ends: string[] }
  | { cause: "no-way" }
  | { cause: "no-filling" };

export type Ordered =
  { found: true; ladders: Iterable<string[]>; widenedTo?: Vocabulary } | { found: false; why: NoOrder };

export function orderWords(words: readonly string[], moves: readonly Move[]): Ordered {
  const ladders = peek(order(words, { moves }))?.all;
  if (ladders) return { found: true, ladders };
  const groups = groupsOf(words, moves);
  if (groups.length > 1) return { found: false, why: { cause: "apart", groups } };
  const ends = words.filter((word) => words.filter((other) => stepBetween(word, other, moves)).length === 1);
  return { found: false, why: ends.length > 2 ? { cause: "many-ends", ends } : { cause: "no-way" } };
}

/** Some of the rungs are patterns. The vocabulary widens as it does for a solve. */
export async function orderWithBlanks(
  source: WordSource,
  rungs: readonly string[],
  moves: readonly Move[],
): Promise<Ordered> {
  for (const { vocabulary, load } of tiersOf(source)) {
    const lexicon = await load([...new Set(rungs.filter(isPattern).map(lengthOf))]);
    const ladders = peek(order(rungs, { moves, lexicon }))?.all;
    if (ladders) return { found: true, ladders, widenedTo: widenedTo(source, vocabulary) };
  }
  return { found: false, why: { cause: "no-filling" } };
}

/** The groups that moves join. Words that make a ladder are one group. */
function groupsOf(words: readonly string[], moves: readonly Move[]): string[][] {
  let groups: string[][] = [];
  for (const word of words) {
    const joined = groups.filter((group) => group.some((other) => stepBetween(word, other, moves)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), word]];
  }
  return groups;
}
