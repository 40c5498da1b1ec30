// What people call the columns of a word list.

import { isWord } from "./lines.js";

/** What a heading says its column holds. A `group` is one of several columns of words, such as "Week 2". */
export type Role = "word" | "count" | "other" | "language" | "group";

const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);

const WORD = anyOf(`
  words? wordlist dictionary headwords? wordforms? lemmas? terms? tokens? entry entries spellings? vocab
  vocabulary ngram unigram wort wörter mots? palabras? palavras? parola parole woord ord słowo слово`);
const COUNT = anyOf(`
  \\w*freq\\w* \\w*counts? cnt occurr?ences? hits total uses usage zipf weight score popularity probability
  million häufigkeit anzahl fréquence frecuencia`);
const OTHER = anyOf(`
  rank ranking rang id index idx no nr num number # row line position order len length letters syllables
  points level grade year page date definitions? def meanings? gloss clues? hints? translations? examples?
  sentences? synonyms? antonyms? notes? comments? description pos type class category topic theme tags?
  source language lang difficulty pronunciation ipa plural gender status author bedeutung définition`);
const LANGUAGE = anyOf("english french german spanish italian dutch latin deutsch français español englisch");
const GROUP = anyOf(`
  week unit list lesson group set day easy medium hard nouns verbs adjectives answers? guesses
  (?:mon|tues|wednes|thurs|fri|satur|sun)day`);

function partsOf(heading: string): string[] {
  const spaced = heading.slice(0, 80).replace(/([a-z])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}#]+/gu) ?? [];
}

/** Reads the words of a short heading: "Word count" is a count, but "Letter count" and "Word rank" are not. */
export function roleOf(heading: string): Role | undefined {
  const parts = partsOf(heading);
  const has = (names: RegExp): boolean => parts.some((part) => names.test(part));
  if (parts.length > 3 || /^(?:an?|the|to) | \w+[.!]$/i.test(heading)) return undefined;
  if (parts.join(" ") === "part of speech") return "other";
  if (has(OTHER) || (has(COUNT) && has(/^(?:letter|syllable|vowel|char|character)$/))) return "other";
  if (has(COUNT) || /^n$/i.test(heading)) return "count";
  if (has(WORD)) return "word";
  if (has(LANGUAGE)) return "language";
  return has(GROUP) ? "group" : undefined;
}

/** Whether a heading is just "word" or the like, perhaps with a number. */
export function namesWords(heading: string): boolean {
  const parts = partsOf(heading);
  return parts.length === 1 && WORD.test(parts[0]!);
}

/** Whether these cells can only be a row of headings. */
export function isHeader(cells: readonly string[]): boolean {
  const roles = cells.filter(Boolean).map(roleOf);
  if (roles.length < 2 || roles.includes(undefined)) return false;
  if (roles.includes("word")) return !roles.includes("group") || roles.length > 2;
  // "easy,hard" may as well be two words.
  return (
    roles.every((role) => role === "language") ||
    (roles.every((role) => role === "group") && !cells.every(isWord))
  );
}

/** "Week 2", "Unit 10:" and the like. */
export function isSection(text: string): boolean {
  return /^[A-Z][a-zA-Z]+ \d{1,3}:?$/.test(text) && /^(?:group|other)$/.test(roleOf(text) ?? "");
}
