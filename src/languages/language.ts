// All that is built in for one language. The rules know none of it: jobs join the two.

import { WordLadderError } from "../core/errors.js";
import { plural, series } from "../core/text.js";
import type { Lexicon } from "../core/words/lexicon.js";
import type { Dailies } from "../game/daily.js";
import type { LanguageCard, LanguageCode, Vocabulary } from "./codes.js";

export const VOCABULARIES: readonly Vocabulary[] = ["kids", "common", "standard", "all"];

/** Those that serve when the user chose none: the common words, and then wider ones. */
export function fromCommon(vocabularies: readonly Vocabulary[]): Vocabulary[] {
  return vocabularies.slice(vocabularies.indexOf("common"));
}

/** The word lengths that a job needs; `undefined` is all of them. */
export type Lengths = readonly number[] | undefined;

/** The part that is small and needs no loading, so a page can hold it without bundling the words. */
export interface LanguageBasics extends LanguageCard {
  code: LanguageCode;
  dailies: Dailies;
  /** What the app must fetch to have it offline, beyond what it always holds. */
  files: readonly string[];
}

export function checkVocabulary({ name, vocabularies }: LanguageCard, vocabulary: Vocabulary): void {
  if (vocabularies.includes(vocabulary)) return;
  throw new WordLadderError(
    "invalid-option",
    `${name} has no "${vocabulary}" vocabulary. Choose ${series(vocabularies, "or")}.`,
  );
}

export function hasLength({ lengths }: LanguageCard, length: number): boolean {
  return !lengths || !(length < lengths[0] || length > lengths[1]);
}

export function checkLength(card: LanguageCard, length: number): void {
  if (hasLength(card, length)) return;
  throw new WordLadderError(
    "invalid-option",
    `Built-in ${card.name} has no words of ${plural(length, "letter")}. Choose ${card.lengths!.join(" to ")}, or use a word list of your own.`,
  );
}

/** Ends that belong together: any two of a topic's words, or set pairs. */
export type Theme = {
  /** {FROM} and {TO} stand for the two ends. */
  caption: string;
} & ({ words: string[] } | { pairs: [from: string, to: string][] });

/** What a sheet of spelling words needs to know, beyond the vocabularies. */
export interface SchoolWords {
  /** The words that a young child knows, if the language tells them apart. */
  easy?: ReadonlySet<string>;
  /** Clues by true spelling, for words that have a capital or a mark: "it's" is not "its". */
  marked: ReadonlyMap<string, string>;
}

export interface Language extends LanguageBasics {
  loadWords(options: { vocabulary: Vocabulary; sensitive: boolean; lengths: Lengths }): Promise<Lexicon>;
  /** The clues written for children, which are the ones fit for a classroom. */
  loadWrittenClues(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  /** Those, and a dictionary's for other words. */
  loadClues(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  /** Short and witty, as in a crossword. */
  loadAdultClues?(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  /** Of the words that are not written just as their tiles are. */
  loadSpellings(lengths: Lengths): Promise<ReadonlyMap<string, string>>;
  loadSchoolWords(): Promise<SchoolWords>;
  loadThemes(): Promise<ReadonlyMap<string, Theme>>;
}
