// What a caller may ask of the puzzle generator, and what the defaults come to.

import { WordLadderError } from "../core/errors.js";
import {
  checkChoice,
  checkFlag,
  checkOptions,
  checkStepRange,
  checkWhole,
  type StepRange,
} from "../core/options.js";
import { printable, quote } from "../core/text.js";
import type { Lexicon, WordStore } from "../core/words/lexicon.js";
import { resizes } from "../core/words/moves.js";
import { type CheckedRules, checkRules, type Rules } from "../core/words/rules.js";
import { lengthOf, toWord } from "../core/words/word.js";
import { DIFFICULTIES, type Difficulty } from "./difficulty.js";

export interface GenerateOptions extends Rules {
  /** The same seed gives the same puzzles on every machine, within a version. */
  seed: string;
  /** Every word that a player may type. Par is counted over these. Default: the lexicon itself. */
  accepted?: Lexicon;
  /** The letters in each end. Default: 4, or those of `from` or `to`. */
  length?: number;
  /** Default: 4 to 6 steps, or more if long words must be hard; 3 or more once the length or difficulty leaves no such puzzle. Never under 2. */
  minSteps?: number;
  maxSteps?: number;
  difficulty?: Difficulty;
  /** Only puzzles with just one par ladder over all accepted words. */
  unique?: boolean;
  /** Start every puzzle at this word. */
  from?: string;
  /** End every puzzle at this word. */
  to?: string;
}

export const DEFAULT_LENGTH = 4;
export const USUAL_STEPS: StepRange = { minSteps: 4, maxSteps: 6 };
/** With fewer there is no word to find, and so no puzzle and no game. */
export const FEWEST_STEPS = 2;
const FEWEST_UNASKED = 3;

/** What puzzles and chains have in common. */
export interface Basics extends CheckedRules {
  seed: string;
  from: string | undefined;
  to: string | undefined;
  /** Of the word that a search starts from. */
  startLength: number;
  /** Of the other end; any, if the moves can change it and the caller does not mind. */
  endLength: number | undefined;
}

export interface CheckedGenerateOptions extends Basics {
  steps: StepRange;
  /** The range to turn to when `steps` has run out, if the caller set none. */
  widerSteps: StepRange | undefined;
  /** Whether that may happen even after the usual range has given some puzzles. */
  demanding: boolean;
  difficulty: Difficulty | undefined;
  unique: boolean;
  /** Set if the lexicons stop at this length. Ends are then passed over if a longer word could spoil their puzzle. */
  longest?: number;
  /** Give up much sooner. */
  hurried?: boolean;
  /** Good ends matter more than fresh rungs or the usual steps, as they do in a long series. */
  choosy?: boolean;
}

export function checkGenerateOptions(store: WordStore, options: GenerateOptions): CheckedGenerateOptions {
  checkOptions(options, '{ seed: "monday" }');
  const { difficulty } = options;
  const basics = checkBasics(store, options);
  const { startLength } = basics;
  const asked = checkStepRange(options);
  const fewest = options.minSteps ?? Math.min(FEWEST_UNASKED, asked?.maxSteps ?? Infinity);
  return {
    ...basics,
    steps: asked
      ? { minSteps: Math.max(FEWEST_STEPS, fewest), maxSteps: asked.maxSteps }
      : usualSteps(startLength, difficulty),
    widerSteps: asked ? undefined : { minSteps: FEWEST_UNASKED, maxSteps: Infinity },
    demanding: difficulty !== undefined || startLength !== DEFAULT_LENGTH,
    difficulty: difficulty === undefined ? undefined : checkChoice("difficulty", difficulty, DIFFICULTIES),
    unique: checkFlag("unique", options.unique),
  };
}

/** A hard puzzle has three detours, and so few long words make one in six steps that every batch would hold them. */
function usualSteps(length: number, difficulty: Difficulty | undefined): StepRange {
  return difficulty === "hard" && length > DEFAULT_LENGTH
    ? { ...USUAL_STEPS, maxSteps: length + 5 }
    : USUAL_STEPS;
}

export function checkBasics(
  store: WordStore,
  options: Pick<GenerateOptions, keyof Rules | "seed" | "from" | "to" | "length">,
): Basics {
  const { seed } = options;
  if (typeof seed !== "string") {
    throw new WordLadderError(
      "invalid-option",
      `seed must be a string such as "monday", not ${quote(seed)}.`,
    );
  }
  const rules = checkRules(options);
  const [from, to] = [options.from, options.to].map((end) => (end === undefined ? end : toWord(end)));
  const fixed = from ?? to;
  const length = options.length === undefined ? undefined : checkWhole("length", options.length, 1);
  const startLength = fixed === undefined ? (length ?? usualLength(store)) : lengthOf(fixed);
  const resizing = resizes(rules.moves);
  const endLength = from && to ? lengthOf(to) : length;
  if (!resizing && [length, endLength].some((letters) => (letters ?? startLength) !== startLength)) {
    throw new WordLadderError(
      "invalid-option",
      printable(
        `${fixed} has ${startLength} letters, and these moves keep it so. Match the lengths, or allow add-remove.`,
      ),
    );
  }
  return { ...rules, seed, from, to, startLength, endLength };
}

/** Four letters; in a list with no such words, the length that has most. */
function usualLength(store: WordStore): number {
  if (store.lengths().includes(DEFAULT_LENGTH)) return DEFAULT_LENGTH;
  return store.byLength().sort((a, b) => b.words.length - a.words.length)[0]?.length ?? DEFAULT_LENGTH;
}
