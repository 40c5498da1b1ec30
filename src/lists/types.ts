import type { Entry } from "../core/words/lexicon.js";
import type { ListNote } from "./advice.js";

export const FORMATS = ["lines", "words", "definitions", "csv", "json", "knuth"] as const;

export type ListFormat = (typeof FORMATS)[number];

export interface ListOptions {
  /** The list's shape. Default: found from the text. */
  format?: ListFormat;
  /** The columns (in JSON, the keys) that hold the words and their counts: headings, or numbers from 1. */
  columns?: readonly (string | number)[];
  /** Any name that `TextDecoder` knows. Default: found from the bytes. */
  encoding?: string;
  /** Leaves out entries that begin with a capital, such as the names in a system dictionary. */
  skipCapitalized?: boolean;
}

export interface Skipped {
  reason: "not-letters" | "too-long" | "capitalized" | "title" | "comment";
  count: number;
  /** The first few, as written, but cut if they are long. */
  examples: string[];
}

export interface WordList {
  /** Each word once, lower-cased and composed, in the order of the file. */
  entries: Entry[];
  format: ListFormat;
  /** Missing if the input was already text. */
  encoding?: string;
  skipped: Skipped[];
  /** Sentences about any guess that the user should check. */
  notes: string[];
}

/** How a list was read. */
export interface Report extends Omit<WordList, "entries" | "format" | "notes"> {
  /** What was read, in words: "a word per line". */
  shape: string;
  /** Entries taken, with any duplicates. */
  taken: number;
  notes: ListNote[];
}
