// What a caller may ask of the chain maker, and what the defaults come to.

import { WordLadderError } from "../../core/errors.js";
import {
  checkArray,
  checkKnownOptions,
  checkOptions,
  checkStepRange,
  type StepRange,
} from "../../core/options.js";
import { grouped, quote } from "../../core/text.js";
import { type ChainMove, checkChainMoves, plainMoves } from "../../core/words/leaps.js";
import type { WordStore } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import type { Rules } from "../../core/words/rules.js";
import { toWord } from "../../core/words/word.js";
import { type Basics, checkBasics, FEWEST_STEPS } from "../generate-options.js";

export interface ChainOptions<Step = Move> extends Omit<Rules, "moves"> {
  /** The moves allowed, in any mix. `"leap"` replaces a run of letters, as from talk to chalk. Default: `["change"]`. */
  moves?: readonly Step[];
  /** The same seed gives the same chains on every machine, within a version. */
  seed: string;
  /** Default: 6 to 8 steps, and never more than 25. With a fixed end, the range gives way if it must. */
  minSteps?: number;
  maxSteps?: number;
  /** The letters in each end. Default: 4, or those of `from`, `to` or the included words. */
  length?: number;
  /** Start every chain at this word. */
  from?: string;
  /** End every chain at this word. */
  to?: string;
  /** Words to place after the first, in as few chains as serve. They need not be listed. */
  include?: readonly string[];
}

export const UNPLACED = [
  "no-neighbours",
  "one-neighbour",
  "length",
  "out-of-reach",
  "no-chain",
  "no-room",
  "same-letters",
  "too-long",
] as const;

/** An included word that no chain holds, and why. */
export interface Unplaced {
  word: string;
  reason: (typeof UNPLACED)[number];
}

export const MAX_CHAIN_STEPS = 25;
export const MAX_INCLUDED = 500;
const USUAL_STEPS: StepRange = { minSteps: 6, maxSteps: 8 };
const OPTIONS: readonly (keyof ChainOptions)[] = [
  "seed",
  "minSteps",
  "maxSteps",
  "length",
  "from",
  "to",
  "include",
  "moves",
  "avoid",
];

export interface CheckedChainOptions extends Omit<Basics, "moves"> {
  moves: ChainMove[];
  /** Each number of steps that is wanted, fewest first. */
  steps: number[];
  /** The others, nearest to those first. */
  otherSteps: number[];
  stepsAsked: boolean;
  include: string[];
}

export function checkChainOptions(store: WordStore, options: ChainOptions<ChainMove>): CheckedChainOptions {
  checkOptions(options, '{ seed: "monday" }');
  checkKnownOptions(options, OPTIONS);
  const moves = checkChainMoves(options.moves);
  const basics = { ...checkBasics(store, { ...options, moves: plainMoves(moves) }), moves };
  const { from, to, avoid } = basics;
  if (from !== undefined && from === to)
    throw invalid("A chain needs two different ends. Change one of them.");

  const include = [...new Set(checkArray("include", options.include ?? [], '["ship", "fish"]').map(toWord))];
  checkIncludedCount(include);
  for (const word of include) {
    const clash = word === from || word === to ? "an end" : avoid.includes(word) && "avoided";
    if (clash) throw invalid(`${quote(word)} cannot be both included as a rung and ${clash}. Keep one.`);
  }
  return { ...basics, ...stepsOf(options), include };
}

export function checkIncludedCount({ length }: readonly string[]): void {
  if (length <= MAX_INCLUDED) return;
  throw new WordLadderError(
    "too-large",
    `At most ${MAX_INCLUDED} words can be included, not ${grouped(length)}. Split the list.`,
  );
}

/** The words that the maker named. */
export function ownWords({
  from,
  to,
  include = [],
}: Pick<ChainOptions, "from" | "to" | "include">): string[] {
  return [...new Set([from, to, ...include])].filter((word) => word !== undefined);
}

function stepsOf(
  options: ChainOptions<ChainMove>,
): Pick<CheckedChainOptions, "steps" | "otherSteps" | "stepsAsked"> {
  const stepsAsked = checkStepRange(options) !== undefined;
  const least = Math.max(
    FEWEST_STEPS,
    options.minSteps ?? Math.min(USUAL_STEPS.minSteps, options.maxSteps ?? Infinity),
  );
  const open = Math.min(MAX_CHAIN_STEPS, Math.max(USUAL_STEPS.maxSteps, least + 2));
  const most = options.maxSteps === Infinity ? MAX_CHAIN_STEPS : (options.maxSteps ?? open);
  if (least > most || most > MAX_CHAIN_STEPS) {
    throw invalid(
      `A chain has from ${FEWEST_STEPS} to ${MAX_CHAIN_STEPS} steps. Ask for a number in that range.`,
    );
  }
  const all = Array.from({ length: MAX_CHAIN_STEPS - FEWEST_STEPS + 1 }, (_, i) => FEWEST_STEPS + i);
  const outside = (steps: number): number => Math.max(0, least - steps, steps - most);
  return {
    steps: all.filter((steps) => outside(steps) === 0),
    otherSteps: all.filter((steps) => outside(steps) > 0).sort((a, b) => outside(a) - outside(b)),
    stepsAsked,
  };
}

function invalid(message: string): WordLadderError {
  return new WordLadderError("invalid-option", message);
}
