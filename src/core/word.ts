// What a word and a letter are. Nothing here depends on a locale, so every machine agrees.

import { WordLadderError } from "./errors.js";
import { quote } from "./text.js";

export const MAX_LETTERS = 256;

const LETTER = /\P{M}\p{M}*|\p{M}+/gu;
/** Latin, Greek, Cyrillic, kana, Han and Hangul ranges that hold no marks or surrogates. */
const ONE_UNIT_LETTERS = /^[!-\u02ff\u0370-\u0482\u3041-\u3098\u309b-\ua66e\uac00-\ud7a3]*$/;

/** Whether a word is just a to z. Most are, and they need no further work. */
export function isPlain(word: string): boolean {
  for (let i = 0; i < word.length; i++) {
    const code = word.charCodeAt(i);
    if (code < 97 || code > 122) return false;
  }
  return true;
}

/** A word's letters: each is one character with its combining marks. */
export function lettersOf(word: string): string[] {
  return ONE_UNIT_LETTERS.test(word) ? word.split("") : (word.match(LETTER) ?? []);
}

export function lengthOf(word: string): number {
  return isPlain(word) || ONE_UNIT_LETTERS.test(word) ? word.length : lettersOf(word).length;
}

/** Trimmed, lower-cased and composed, but not checked. */
export function fold(text: string): string {
  return text.trim().toLowerCase().normalize("NFC");
}

/** The word that a caller's text stands for. Throws if it is not one. */
export function toWord(text: unknown): string {
  if (typeof text !== "string") {
    throw new WordLadderError("invalid-word", `A word must be a string, not ${quote(text)}.`);
  }
  const plain = isPlain(text);
  const word = plain ? text : fold(text);
  if (word === "") throw new WordLadderError("invalid-word", "A word is empty. Give it at least one letter.");
  if (!plain && /\s/.test(word)) {
    throw new WordLadderError("invalid-word", `${quote(text)} holds white space. Give one word at a time.`);
  }
  if (word.length > MAX_LETTERS && lengthOf(word) > MAX_LETTERS) {
    throw new WordLadderError(
      "too-large",
      `${quote(text)} is too long. Use words of at most ${MAX_LETTERS} letters.`,
    );
  }
  return word;
}

/** Alphabetical order, by code point. JavaScript's own `<` misplaces letters beyond U+FFFF. */
export function compareWords(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const x = a.charCodeAt(i);
    const y = b.charCodeAt(i);
    if (x !== y) return x < 0xd800 || y < 0xd800 ? x - y : surrogatesLast(x) - surrogatesLast(y);
  }
  return a.length - b.length;
}

function surrogatesLast(unit: number): number {
  return unit < 0xe000 ? unit + 0x2000 : unit - 0x800;
}
