// A Hunspell dictionary lists stems, and its .aff file the endings that each takes.

import { decode } from "./decode.js";
import { checkHasWords } from "./read.js";
import { type AddWord, Tally } from "./tally.js";
import type { ListOptions, Report } from "./types.js";

const SHAPE = "a Hunspell dictionary, with every form that its .aff file allows";

export interface Affixes {
  /** The text of the .aff file. */
  rules: string;
  formsOf(stem: string): Iterable<string>;
}

export function readHunspell(dic: Uint8Array, affixes: Affixes, options: ListOptions, add: AddWord): Report {
  const declared = /^SET\s+(?:microsoft-)?(\S+)/m.exec(affixes.rules)?.[1];
  const { text, encoding, note } = decode(dic, options.encoding ?? declared);
  // The first line is a count, and indented lines are comments.
  const stems = text
    .split("\n")
    .filter((line, i) => /^[^\s#]/.test(line) && !(i === 0 && /^\d+\b/.test(line)));
  const tally = new Tally(add, options.skipCapitalized);
  for (const stem of stems) {
    // Expanding would cut "ice cream" at its space. What follows a tab or "po:" is grammar.
    const entry = stem.split(/\t| +\w\w:|\//, 1)[0]!.trim();
    for (const word of entry.includes(" ") ? [entry] : affixes.formsOf(stem)) tally.entry(word);
  }
  checkHasWords(tally, SHAPE);
  return { shape: SHAPE, taken: tally.taken, encoding, skipped: tally.skipped, notes: note ? [note] : [] };
}
