// All that is built in for one language. The rules know none of it: jobs join the two.

import type { Lexicon } from "../core/words/lexicon.js";
import type { Dailies } from "../game/daily.js";

/** The built-in word lists. Each holds the one before. */
export type Vocabulary = "kids" | "common" | "standard" | "all";

export const VOCABULARIES: readonly Vocabulary[] = ["kids", "common", "standard", "all"];

/** Those that serve when the user chose none: the common words, and then wider ones. */
export function fromCommon(vocabularies: readonly Vocabulary[]): Vocabulary[] {
  return vocabularies.slice(vocabularies.indexOf("common"));
}

/** The word lengths that a job needs; `undefined` is all of them. */
export type Lengths = readonly number[] | undefined;

/** The part that is small and needs no loading, so a page can hold it without bundling the words. */
export interface LanguageBasics {
  /** As a message calls it. */
  name: string;
  letters: {
    /** The letters of its word games, as rows of a keyboard. */
    keys: readonly string[];
    /** What a player typed, in those letters. */
    fold(text: string): string;
  };
  dailies: Dailies;
}

/** Ends that belong together: any two of a topic's words, or set pairs. */
export type Theme = {
  /** {FROM} and {TO} stand for the two ends. */
  caption: string;
} & ({ words: string[] } | { pairs: [from: string, to: string][] });

/** The words that one phonics lesson teaches, and all that its pupils can read by then. */
export interface PhonicsSet {
  own: ReadonlySet<string>;
  readable: ReadonlySet<string>;
}

export interface Language extends LanguageBasics {
  /** Narrowest first. Every language has `common` and `all`. */
  vocabularies: readonly Vocabulary[];
  loadWords(options: { vocabulary: Vocabulary; sensitive: boolean; lengths: Lengths }): Promise<Lexicon>;
  /** The clues written for children, which are the ones fit for a classroom. */
  loadWrittenClues(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  /** Those, and a dictionary's for other words. */
  loadClues(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  loadThemes(): Promise<ReadonlyMap<string, Theme>>;
  /** In teaching order. */
  loadPhonics(): Promise<ReadonlyMap<string, PhonicsSet>>;
}
