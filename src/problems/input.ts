// What the problems' inputs have in common.

import { WordLadderError } from "../core/errors.js";
import { quote } from "../core/text.js";
import { MAX_LETTERS } from "../core/words/word.js";

/** A list of words, and the ends to join through it. */
export interface WordSet {
  words: string[];
  pairs: [from: string, to: string][];
}

/** Input that does not fit a problem's form. Whoever knows the problem adds an example. */
export class Misfit extends WordLadderError {
  constructor(line: number, complaint: string) {
    super("invalid-list", `Line ${line}: ${complaint}`);
  }
}

export function checkWord(text: string, line: number): string {
  if (text.length > MAX_LETTERS)
    throw new Misfit(line, `${quote(text)} has more than ${MAX_LETTERS} letters.`);
  if (/^[\p{L}\p{M}\d]+$/u.test(text)) return text;
  throw new Misfit(line, `${quote(text)} is not a word.`);
}
