// All of a file's words end here: as entries, as skipped text counted under a reason, or in a part that is
// named as left out. No other step may drop one.

import { series } from "../core/text.js";
import { fold, lengthOf, MAX_LETTERS, simpleLettersEnd } from "../core/words/word.js";
import type { ListNote } from "./advice.js";
import { entryOf, isWord, LINE_IN_CELL, linesOf } from "./lines.js";
import { MAX_ENTRIES, tooManyEntries } from "./refusals.js";
import type { Skipped } from "./types.js";

/** Takes a word as it was written: all letters, but not yet folded. */
export interface AddWord {
  (word: string, frequency?: number): void;
  /** A quicker way for a word of simple letters, by its place in the text. */
  at?(text: string, start: number, end: number): void;
}

const EXAMPLES = 3;
const NAMED_PARTS = 12;
const CAPITAL = /^[\p{Lu}\p{Lt}]/u;

export class Tally {
  /** Entries taken, with any duplicates. */
  taken = 0;
  readonly skipped: Skipped[] = [];
  private readonly guesses = new Map<string, ListNote>();
  private readonly leftOut = new Set<string>();
  private seen = 0;
  private readonly add: AddWord;
  private readonly skipCapitalized: boolean;

  constructor(add: AddWord, skipCapitalized = false) {
    this.add = add;
    this.skipCapitalized = skipCapitalized;
  }

  /** Takes each line of a cell if it is all letters, and counts it as skipped if not. */
  entry(cell: string, frequency?: number): void {
    const isBare = isWord(cell);
    const text = isBare ? cell : entryOf(cell);
    if (isBare || isWord(text)) this.word(text, frequency);
    else if (text.includes(LINE_IN_CELL)) for (const line of linesOf(text)) this.entry(line, frequency);
    else if (text !== "") this.skip("not-letters", text);
  }

  /** Counts the lines from here on that are a word of simple letters, or one like "cat's". Gives the start of the first other. */
  plainLines(text: string, from: number): number {
    const addAt = this.skipCapitalized ? undefined : this.add.at;
    for (let start = from; ; ) {
      const end = simpleLettersEnd(text, start);
      if (!addAt || end === start || end - start > MAX_LETTERS) return start;
      if (text.charCodeAt(end) === 10) {
        if (++this.seen > MAX_ENTRIES) throw tooManyEntries();
        this.taken++;
        addAt(text, start, end);
        start = end + 1;
      } else if (text.startsWith("'s\n", end)) {
        this.skip("not-letters", text.slice(start, end + 2));
        start = end + 3;
      } else return start;
    }
  }

  private word(word: string, frequency?: number): void {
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

  /** Names a part of the file that holds no entries, such as "the definitions". */
  leaveOut(part: string): void {
    if (this.leftOut.size <= NAMED_PARTS)
      this.leftOut.add(this.leftOut.size < NAMED_PARTS || this.leftOut.has(part) ? part : "more");
  }

  /** Of several guesses of one kind, the user hears the first. */
  guess(kind: string, note: ListNote): void {
    if (!this.guesses.has(kind)) this.guesses.set(kind, note);
  }

  get notes(): ListNote[] {
    const parts = this.leftOut.size > 0 ? [`Left out ${series([...this.leftOut], "and")}.`] : [];
    return [...parts, ...this.guesses.values()];
  }
}

function isTooLong(word: string): boolean {
  if (word.length <= MAX_LETTERS) return false;
  // The first test spares us splitting a line of megabytes into its letters.
  return word.length > 16 * MAX_LETTERS || lengthOf(fold(word)) > MAX_LETTERS;
}
