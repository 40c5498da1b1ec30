// Every reader hands what it finds to a tally, the one place that says what counts as a word.

import { fold, lengthOf, MAX_LETTERS } from "../core/words/word.js";
import type { ListNote } from "./advice.js";
import { isWord } from "./lines.js";
import { MAX_ENTRIES, tooManyEntries } from "./refusals.js";
import type { Skipped } from "./types.js";

/** Takes a word as it was written: all letters, but not yet folded. */
export type AddWord = (word: string, frequency?: number) => void;

const EXAMPLES = 3;
const CAPITAL = /^[\p{Lu}\p{Lt}]/u;

export class Tally {
  /** Entries taken, with any duplicates. */
  taken = 0;
  readonly skipped: Skipped[] = [];
  readonly notes: ListNote[] = [];
  private seen = 0;
  private readonly add: AddWord;
  private readonly skipCapitalized: boolean;

  constructor(add: AddWord, skipCapitalized = false) {
    this.add = add;
    this.skipCapitalized = skipCapitalized;
  }

  /** Takes an entry if it is all letters, and counts it as skipped if not. */
  entry(text: string, frequency?: number): void {
    if (isWord(text)) this.word(text, frequency);
    else if (text !== "") this.skip("not-letters", text);
  }

  /** Takes an entry that is known to be all letters. */
  word(word: string, frequency?: number): void {
    if (isTooLong(word)) this.skip("too-long", word);
    else if (this.skipCapitalized && CAPITAL.test(word)) this.skip("capitalized", word);
    else {
      if (++this.seen > MAX_ENTRIES) throw tooManyEntries();
      this.taken++;
      this.add(word, frequency);
    }
  }

  skip(reason: Skipped["reason"], text: string): void {
    if (reason !== "title" && reason !== "comment" && ++this.seen > MAX_ENTRIES) throw tooManyEntries();
    let group = this.skipped.find((other) => other.reason === reason);
    if (!group) {
      group = { reason, count: 0, examples: [] };
      this.skipped.push(group);
    }
    if (group.count++ < EXAMPLES) group.examples.push(text.slice(0, 80));
  }
}

function isTooLong(word: string): boolean {
  if (word.length <= MAX_LETTERS) return false;
  // The first test spares us splitting a line of megabytes into its letters.
  return word.length > 16 * MAX_LETTERS || lengthOf(fold(word)) > MAX_LETTERS;
}
