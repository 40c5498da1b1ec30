// What the menus offer.

import type { ChainMove } from "../../src/core/words/leaps.js";
import type { Vocabulary } from "../../src/english.js";
import type { Difficulty, Move } from "../../src/index.js";
import { LANGUAGES, type LanguageCode } from "../../src/languages/codes.js";

export const MOVE_CHOICES: [Move, string][] = [
  ["change", "Change a letter"],
  ["swap", "Swap two letters"],
  ["add-remove", "Add or remove a letter"],
  ["anagram", "Rearrange the letters"],
];

export const MOVE_NAMES = new Map<ChainMove, string>([
  ...MOVE_CHOICES,
  ["leap", "Leaps"],
  ["sound", "Sounds"],
]);

export const VOCABULARY_CHOICES: [Vocabulary, string][] = [
  ["kids", "Kids"],
  ["common", "Common"],
  ["standard", "Standard"],
  ["all", "All"],
];

export function vocabulariesOf(code: LanguageCode = "en"): [Vocabulary, string][] {
  return VOCABULARY_CHOICES.filter(([vocabulary]) => LANGUAGES[code].vocabularies.includes(vocabulary));
}

export const LENGTH_CHOICES: [number, string][] = [3, 4, 5, 6].map((length) => [length, `${length} letters`]);

export const DIFFICULTY_CHOICES: [Difficulty | undefined, string][] = [
  [undefined, "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export function valuesOf<T>(choices: readonly (readonly [T, string])[]): T[] {
  return choices.map(([value]) => value);
}

/** For the names of themes and phonics lessons. */
export function choiceOf(name: string): [string, string] {
  return [name, name === "cvc" ? "CVC" : name[0]!.toUpperCase() + name.slice(1).replaceAll("-", " ")];
}
