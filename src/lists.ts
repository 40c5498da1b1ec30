// "word-ladder/lists": reads a word list as people save it.

import { WordLadderError } from "./core/errors.js";
import { quote } from "./core/text.js";
import type { Entry } from "./core/words/lexicon.js";
import { fold } from "./core/words/word.js";
import { ListRefusal } from "./lists/advice.js";
import { decode } from "./lists/decode.js";
import { checkListOptions, readWordList } from "./lists/read.js";
import { badList } from "./lists/refusals.js";
import type { ListOptions, WordList } from "./lists/types.js";
import type { Setting } from "./messages/controls.js";
import { describeListNote } from "./messages/list-advice.js";

export type { ListFormat, ListOptions, Skipped, WordList } from "./lists/types.js";

/**
 * Reads the bytes or text of a word list: a word per line, CSV, JSON and more. Entries that are not all
 * letters are skipped and counted. A file that is ambiguous, or holds no words, throws `WordLadderError`.
 *
 * @example
 * parseWordList("Word,Count\nCold,2500\nice cream,7").entries; // [{ word: "cold", frequency: 2500 }]
 */
export function parseWordList(input: Uint8Array | string, options: ListOptions = {}): WordList {
  if (typeof input !== "string" && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1)) {
    throw badList(`Give a word list as a string or a Uint8Array, not ${quote(input)}.`);
  }
  const entries: Entry[] = [];
  // One Map holds fewer keys than a list may have words.
  const seen = Array.from({ length: 16 }, () => new Map<string, Entry>());
  const add = (text: string, frequency?: number): void => {
    const word = fold(text);
    const known = seen[(word.charCodeAt(0) + word.charCodeAt(word.length - 1)) % seen.length]!;
    let entry = known.get(word);
    if (!entry) {
      entry = { word };
      known.set(word, entry);
      entries.push(entry);
    }
    if (frequency !== undefined) entry.frequency = Math.max(frequency, entry.frequency ?? 0);
  };
  try {
    checkListOptions(options);
    const { format, encoding, skipped, notes } = readWordList(decode(input, options.encoding), options, add);
    const sentences = notes.map((note) => describeListNote(note, optionName));
    return { entries, format, ...(encoding && { encoding }), skipped, notes: sentences };
  } catch (error) {
    throw error instanceof ListRefusal
      ? new WordLadderError(error.code, describeListNote(error.advice, optionName))
      : error;
  }
}

/** A program's controls are its options. */
function optionName(setting: Setting, ...values: (string | number)[]): string {
  if (values.length === 0) return `\`${setting}\``;
  return `\`${setting}: ${JSON.stringify(setting === "columns" ? values : values[0])}\``;
}
