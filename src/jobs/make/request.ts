// What a maker may ask for, whether it ends up as puzzles or as chains.

import { type ChainMove, checkChainMoves, plainMoves } from "../../core/words/leaps.js";
import { type CheckedRules, checkRules } from "../../core/words/rules.js";
import { fold, toWord } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import type { Lengths } from "../../languages/language.js";
import { wordsToldBy } from "../../languages/told-words.js";
import type { AnyChain } from "../../puzzle/chains/chain-maker.js";
import { ownWords, type Unplaced } from "../../puzzle/chains/options.js";
import { type Earlier, earlierOf, type OnSheet, type Pair } from "../../puzzle/dealt.js";
import { DIFFICULTIES, type Difficulty } from "../../puzzle/difficulty.js";
import type { Unfit } from "../../puzzle/fair-pairs.js";
import { DEFAULT_LENGTH } from "../../puzzle/generate-options.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { PuzzleRequest, Remedy } from "../../worksheet/request.js";
import type { Sheet } from "../../worksheet/sheet.js";
import { isShuffled } from "../../worksheet/sheet.js";
import { lengthsFor } from "../words/word-lengths.js";

/** Why two fixed ends give nothing. */
export type RefusedEnds = { from: string; to: string } & (Unfit | { reason: "too-far"; steps: number });

/** Some ladders of one kind. */
export interface BatchRequest extends Omit<PuzzleRequest, "difficulty"> {
  /** `rising` deals easy, medium and hard in equal parts, in that order. */
  difficulty?: Difficulty | "rising";
  /** The ends of earlier puzzles. */
  exclude?: readonly Pair[];
  moves?: readonly ChainMove[];
  seed: string;
  /** Missing if the maker did not say. */
  count?: number;
  /** In their true spellings. */
  include?: readonly string[];
}

/** Words that a maker has chosen need a chain: a fair puzzle through them would be luck. */
export function wantsChains({ chain, include, phonics, letters }: Omit<BatchRequest, "seed">): boolean {
  return chain === true || [include, phonics, letters].some((choice) => choice !== undefined);
}

/** Its rules as the solver knows them, which is without leaps. */
export function plainRules({ moves, avoid }: Pick<BatchRequest, "moves" | "avoid">): CheckedRules {
  return checkRules({ moves: plainMoves(checkChainMoves(moves)), avoid });
}

/** How many to make. Included words take as many chains as they need, which is `undefined`. */
export function countOf(request: BatchRequest, usual: number): number | undefined {
  const { count, include, from, to } = request;
  if (count !== undefined || include) return count;
  if (request.difficulty === "rising") return Math.max(usual, DIFFICULTIES.length);
  return (wantsChains(request) ? (from ?? to) : from && to) ? 1 : usual;
}

/** The word lengths that its ladders can hold. `named` are the words of its theme or lesson, if it has one. */
export function lengthsOf(request: BatchRequest, named?: readonly string[]): Lengths {
  const own = ownWords(request).map(toWord);
  const anyEnds = request.length === undefined && (request.from ?? request.to) === undefined;
  const { moves } = plainRules(request);
  const lengths = lengthsFor([...own, ...(anyEnds ? (named ?? []) : [])], moves);
  return lengths && [...new Set([...lengths, request.length ?? (lengths[0] || DEFAULT_LENGTH)])];
}

/** What the caller wants of a batch, beyond what its maker asked for. */
export interface Preferences {
  usualCount?: number;
  /** The sheet that the ladders are to stand on. */
  sheet?: Sheet;
  /** Words with good clues come first. */
  clued?: boolean;
  /** The included words must all be on one chain. */
  together?: boolean;
  /** It is only a trial, so a long search is given up. */
  hurried?: boolean;
  /** The settings that the maker can change, if not all can be. Advice keeps to these. */
  settings?: readonly (keyof Remedy)[];
  /** Hears what share of the included words has been looked at. */
  onProgress?(done: number): void;
  /** Hears each ladder as it is dealt, since a large batch takes a while. */
  onDealt?(made: Made): void;
}

export type Made = (Puzzle | AnyChain) & {
  caption?: string;
  spellings?: Record<string, string>;
  /** With sound steps: each word's graphemes. */
  units?: string[][];
};

/** The ladders that a request gives, before they are counted. */
export interface Deal {
  ladders: AsyncIterable<Made> | Iterable<Made>;
  /** Why two fixed ends gave none. */
  refusal?: RefusedEnds;
  /** The steps that two fixed ends take by an avoided word, if that is fewer. */
  beatenIn?: number;
  unplaced?: Unplaced[];
  widenedTo?: Vocabulary;
}

export function earlierIn(request: BatchRequest): Earlier | undefined {
  return request.exclude && earlierOf(request.exclude, ownWords(request).map(fold));
}

/** A sheet as a dealer sees it. `clues` are those that new words would get. */
export function onSheet(sheet: Sheet, request: BatchRequest, clues: ReadonlyMap<string, string>): OnSheet {
  const edits = new Map(sheet.edits.map(({ word, text }) => [word, text]));
  const told = new Map<string, Set<string>>();
  return {
    ladders: sheet.puzzles.map(({ ladder }) => ladder.map(fold)),
    rejected: sheet.rejected.map((ladder) => ladder.map(fold)),
    own: ownWords(request).map(fold),
    oneOrder: isShuffled(sheet) ? { lastShown: !sheet.hideLast } : undefined,
    tells(word, other) {
      if (!told.has(word))
        told.set(word, wordsToldBy(edits.get(word) ?? clues.get(word) ?? "", sheet.language));
      return told.get(word)!.has(other);
    },
  };
}
