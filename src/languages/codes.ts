// The built-in languages, and the little about each that is needed before any of it has loaded.

import { checkChoice } from "../core/options.js";
import { englishLetters } from "./english/letters.js";
import { frenchLetters } from "./french/letters.js";
import { germanLetters } from "./german/letters.js";
import type { Letters } from "./letters.js";
import { spanishLetters } from "./spanish/letters.js";

/** The built-in word lists. Each holds the one before. */
export type Vocabulary = "kids" | "common" | "standard" | "all";

export type LanguageCode = "en" | "es" | "de" | "fr";

export interface LanguageCard {
  /** As a message calls it, and as its speakers do. */
  name: string;
  ownName: string;
  /** For a visitor whose browser is in this language. */
  offer: string;
  letters: Letters;
  /** Narrowest first. Every language has `common` and `all`. */
  vocabularies: readonly Vocabulary[];
  /** Of its shortest and longest words, unless it has every length. */
  lengths?: readonly [least: number, most: number];
  hasLessons?: true;
  /** A capital then tells one word from another: Essen, essen. */
  capitalNouns?: true;
  example: { from: string; to: string };
}

const SHORT_WORDS = { vocabularies: ["common", "all"], lengths: [3, 6] } as const;

export const LANGUAGES: Record<LanguageCode, LanguageCard> = {
  en: {
    name: "English",
    ownName: "English",
    offer: "Play in English",
    letters: englishLetters,
    vocabularies: ["kids", "common", "standard", "all"],
    hasLessons: true,
    example: { from: "cold", to: "warm" },
  },
  es: {
    ...SHORT_WORDS,
    name: "Spanish",
    ownName: "Español",
    offer: "Jugar en español",
    letters: spanishLetters,
    example: { from: "gato", to: "luna" },
  },
  de: {
    ...SHORT_WORDS,
    name: "German",
    ownName: "Deutsch",
    offer: "Auf Deutsch spielen",
    letters: germanLetters,
    capitalNouns: true,
    example: { from: "kalt", to: "warm" },
  },
  fr: {
    ...SHORT_WORDS,
    name: "French",
    ownName: "Français",
    offer: "Jouer en français",
    letters: frenchLetters,
    example: { from: "chat", to: "loup" },
  },
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** Of a value that may be anything. */
export const knownLanguage = (value: unknown): LanguageCode | undefined =>
  LANGUAGE_CODES.find((code) => code === value);

export const checkLanguage = (code: unknown): LanguageCode => checkChoice("language", code, LANGUAGE_CODES);

/** Links, files and stored things name no language for English, as they did before there were others. */
export const unlessEnglish = (code: LanguageCode | undefined): LanguageCode | undefined =>
  code === "en" ? undefined : code;
