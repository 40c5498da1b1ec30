// What a word and a letter are. Nothing here depends on a locale, so every machine agrees.

import { WordLadderError } from "../errors.js";
import { quote } from "../text.js";

export const MAX_LETTERS = 256;

const LETTER = /\P{M}\p{M}*|\p{M}+/gu;
/** Hangul jamo are left out, since they compose with each other, and sigma, whose form depends on its place. */
const LONE_LETTER = /(?![\u1100-\u11ffσς])\p{L}/u;

/** By UTF-16 unit, filled in as they are met: 1 if it is plain, -1 if not. */
const plainUnits = new Int8Array(0x10000);

/** Whether each unit of a word is a letter that is already folded. Most words are so, and need no more work. */
export function isPlain(word: string): boolean {
  for (let i = 0; i < word.length; i++) {
    const unit = word.charCodeAt(i);
    if (unit >= 97 && unit <= 122) continue;
    plainUnits[unit] ||= LONE_LETTER.test(word[i]!) && fold(word[i]!) === word[i] ? 1 : -1;
    if (plainUnits[unit]! < 0) return false;
  }
  return true;
}

/** By UTF-16 unit, filled in as they are met: 1 if it is a letter that folds to a plain one, -1 if not. */
const simpleUnits = new Int8Array(0x10000);

/** Where a run of such letters ends. Its length is that of its word, so it need not be cut out or folded to know that. */
export function simpleLettersEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const kind = simpleUnits[text.charCodeAt(at)]!;
    if (kind !== 1 && (kind < 0 || !learnIfSimple(text[at]!))) return at;
  }
  return text.length;
}

function learnIfSimple(unit: string): boolean {
  const isSimple = LONE_LETTER.test(unit) && fold(unit).length === 1 && isPlain(fold(unit));
  simpleUnits[unit.charCodeAt(0)] = isSimple ? 1 : -1;
  return isSimple;
}

/** A word's letters as they are written: each is one character with its combining marks. */
export function writtenLetters(word: string): string[] {
  return isPlain(word) ? word.split("") : (word.match(LETTER) ?? []);
}

/** The word with each letter in one form, whatever its place: Greek writes σ as ς at the end. */
export function levelled(word: string): string {
  return word.includes("ς") ? word.replaceAll("ς", "σ") : word;
}

/** A word's letters as moves compare them. */
export function lettersOf(word: string): string[] {
  return writtenLetters(levelled(word));
}

export function lengthOf(word: string): number {
  return isPlain(word) ? word.length : writtenLetters(word).length;
}

/** Trimmed, lower-cased and composed, but not checked. The same letters always give the same spelling. */
export function fold(text: string): string {
  const word = text.trim().toLowerCase().normalize("NFC");
  if (!/σ|ς|\u0307/.test(word)) return word;
  // Lower-casing Σ picks the form that its place calls for. Lower-casing İ leaves a dot that i already has.
  return word
    .replace(/[σς]/g, "Σ")
    .toLowerCase()
    .replace(/i\u0307+/g, "i")
    .normalize("NFC");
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

/** The marks that a word may hold between its letters, or after them: can't, well-known, Mr. */
const MARKS = /['.-]/g;

/** A mark is no letter, so it takes no box and no step counts it. */
export function withoutMarks(word: string): string {
  return plainMarks(word).replace(MARKS, "");
}

/** Whether a text is letters, with marks only where a word has them: can't, girls', well-known, Mr. */
export function isSpelling(text: string): boolean {
  return /^([\p{L}\p{M}]+(['-][\p{L}\p{M}]+)*'?|(Mrs?|Ms|Dr)\.)$/iu.test(plainMarks(text));
}

/** Word processors curl an apostrophe, and have hyphens of their own. */
export function plainMarks(text: string): string {
  return text.replace(/[’‘ʼ´`′]/g, "'").replace(/[\u2010\u2011]/g, "-");
}

/** The runs of letters in any text, folded. Unlike `toWord`, it refuses nothing. */
export function wordsInText(text: string): string[] {
  return text.split(/[^\p{L}\p{M}]+/u).map(fold);
}

/** The words of a caller's array, which must hold at least one. */
export function toWords(texts: readonly string[], what: string, example: string): string[] {
  if (Array.isArray(texts) && texts.length > 0) return Array.from(texts, toWord);
  throw new WordLadderError("invalid-list", `Give ${what} as an array of words, such as ${example}.`);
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
