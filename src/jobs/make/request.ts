// What a maker may ask for, whether it ends up as puzzles or as chains.

import { checkRules } from "../../core/words/rules.js";
import { toWord } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import type { Lengths } from "../../languages/language.js";
import type { Chain } from "../../puzzle/chains/chain-maker.js";
import type { Wishes } from "../../puzzle/chains/chain-words.js";
import { ownWords } from "../../puzzle/chains/options.js";
import type { Unfit } from "../../puzzle/fair-pairs.js";
import { DEFAULT_LENGTH, type GenerateOptions } from "../../puzzle/generate-options.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Lesson } from "../words/lessons.js";
import { lengthsFor } from "../words/word-lengths.js";
import type { LeftOut } from "./deal-chains.js";

/** Why two fixed ends give nothing. */
export type RefusedEnds = { from: string; to: string } & (Unfit | { reason: "too-far"; steps: number });

export interface PuzzleRequest extends Omit<GenerateOptions, "accepted">, Lesson {
  /** Missing if the maker did not say. */
  count?: number;
  chain?: boolean;
  include?: readonly string[];
}

/** Words that a maker has chosen need a chain: a fair puzzle through them would be luck. */
export function wantsChains({ chain, include, phonics, letters }: PuzzleRequest): boolean {
  return chain === true || [include, phonics, letters].some((choice) => choice !== undefined);
}

/** How many to make. Included words take as many chains as they need, which is `undefined`. */
export function countOf(request: PuzzleRequest, usual: number): number | undefined {
  const { count, include, from, to } = request;
  if (count !== undefined || include) return count;
  return (wantsChains(request) ? (from ?? to) : from && to) ? 1 : usual;
}

/** The word lengths that its ladders can hold. `named` are the words of its theme or lesson, if it has one. */
export function lengthsOf(request: PuzzleRequest, named?: readonly string[]): Lengths {
  const own = ownWords(request).map(toWord);
  const anyEnds = request.length === undefined && (request.from ?? request.to) === undefined;
  const { moves } = checkRules(request);
  const lengths = lengthsFor([...own, ...(anyEnds ? (named ?? []) : [])], moves);
  return lengths && [...new Set([...lengths, request.length ?? (lengths[0] || DEFAULT_LENGTH)])];
}

/** What a sheet wants of its ladders. */
export interface Preferences {
  /** Words with good clues come first. */
  clued?: boolean;
  /** Ladders that are already on the sheet, for fair puzzles to keep clear of. */
  beside?: readonly (readonly string[])[];
  /** Only ladders whose rungs fit together in one order. A shortest ladder always does. */
  oneOrder?: Wishes["oneOrder"];
  /** Longer puzzles are passed over. */
  mostSteps?: number;
}

/** The ladders that a request gives, before they are counted. */
export interface Deal {
  ladders: AsyncIterable<Puzzle | Chain> | Iterable<Puzzle | Chain>;
  /** Why two fixed ends gave none. */
  refusal?: RefusedEnds;
  unplaced?: LeftOut[];
  widenedTo?: Vocabulary;
}
