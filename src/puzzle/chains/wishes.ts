import type { ChainStep } from "../../core/words/leaps.js";
import type { Earlier, OnSheet } from "../dealt.js";

/** Steps that spelling alone does not show. They take the place of the moves. */
export interface Links {
  neighbors(word: string): readonly string[];
  /** For two words that are a step apart. */
  step(from: string, to: string): ChainStep | undefined;
  boxes(word: string): number;
}

/** What a maker wants that a lexicon cannot say. */
export interface Wishes {
  /** The words that have a clue fit to print. */
  clued?: (word: string) => boolean;
  /** The words that a young child knows. */
  easy?: (word: string) => boolean;
  /** The words of a lesson. At least half of each chain's words, and of its rungs, are these. */
  focus?: (word: string) => boolean;
  /** Ends may have any length, unless the options give one. */
  anyLength?: boolean;
  /** How many chains will be taken, if that is known. */
  count?: number;
  sheet?: OnSheet;
  earlier?: Earlier;
  links?: Links;
  /** The included words must all be on one chain. */
  together?: boolean;
  /** Hears what share of the included words has been looked at. */
  onProgress?(done: number): void;
}
