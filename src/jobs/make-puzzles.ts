// Puzzles from a word source, as the front ends ask for them.

import { checkRules } from "../core/options.js";
import { lengthOf, toWord } from "../core/words/word.js";
import { generate, type Puzzle } from "../puzzle/generate.js";
import { DEFAULT_LENGTH, type GenerateOptions } from "../puzzle/generate-options.js";
import type { Lengths, WordSource } from "./word-source.js";

export type PuzzleRequest = Omit<GenerateOptions, "accepted">;

/** The word lengths that puzzles made to this order can hold. */
export function lengthsOfOrder(order: PuzzleRequest): Lengths {
  if (checkRules(order).moves.includes("add-remove")) return undefined;
  const fixed = order.from ?? order.to;
  return [fixed === undefined ? (order.length ?? DEFAULT_LENGTH) : lengthOf(toWord(fixed))];
}

/** Fair puzzles in the source's vocabulary, with par counted over every word that it accepts. */
export async function supplyPuzzles(source: WordSource, order: PuzzleRequest): Promise<Iterable<Puzzle>> {
  const lengths = lengthsOfOrder(order);
  const [shown, accepted] = await Promise.all([source.shown(lengths), source.accepted(lengths)]);
  return generate(shown, { ...order, accepted });
}
