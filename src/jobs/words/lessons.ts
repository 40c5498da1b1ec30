// Themes, phonics sets and letters: the ways in which a teacher narrows the words.

import { WordLadderError } from "../../core/errors.js";
import { checkChoice } from "../../core/options.js";
import { quote } from "../../core/text.js";
import type { Lexicon } from "../../core/words/lexicon.js";
import { needsResizing } from "../../core/words/moves.js";
import { fold, lengthOf, lettersOf } from "../../core/words/word.js";
import type { PhonicsSet, Theme } from "../../languages/language.js";
import type { Pair } from "../../puzzle/dealt.js";
import type { Basics } from "../../puzzle/generate-options.js";
import { seededShuffle } from "../../puzzle/random.js";
import type { PuzzleRequest } from "../../worksheet/request.js";
import type { WordSource } from "./word-source.js";

export type Lesson = Pick<PuzzleRequest, "theme" | "phonics" | "letters">;

/** A lesson in phonics or letters is for the narrowest vocabulary, unless the teacher chose other words. */
export function sourceForLesson(source: WordSource, { phonics, letters }: Lesson): WordSource {
  return source.automatic && (phonics ?? letters) !== undefined
    ? source.withVocabulary(source.language.vocabularies[0])
    : source;
}

export async function themeOf({ language }: WordSource, { theme }: Lesson): Promise<Theme | undefined> {
  return theme === undefined ? undefined : pick(language.name, "theme", theme, await language.loadThemes());
}

export async function phonicsOf(
  { language }: WordSource,
  { phonics }: Lesson,
): Promise<PhonicsSet | undefined> {
  return phonics === undefined
    ? undefined
    : pick(language.name, "phonics set", phonics, await language.loadPhonics());
}

function pick<T>(language: string, what: string, name: string, choices: ReadonlyMap<string, T>): T {
  if (choices.size === 0)
    throw new WordLadderError(
      "invalid-option",
      `${language} has no ${what}s. Leave that out, or give words of your own to include.`,
    );
  return choices.get(checkChoice(what, fold(name), [...choices.keys()]))!;
}

/** Whether a word keeps to the lesson's letters. */
export function spelledWith({ language }: WordSource, { letters }: Lesson): (word: string) => boolean {
  if (letters === undefined) return () => true;
  const taught = new Set(lettersOf(language.letters.fold(letters).replace(/[\s,]/g, "")));
  if (taught.size > 0 && [...taught].every((letter) => /\p{L}/u.test(letter))) {
    return (word) => lettersOf(word).every((letter) => taught.has(letter));
  }
  throw new WordLadderError(
    "invalid-option",
    `Give each letter taught so far, as in satpinmd, not ${quote(letters)}.`,
  );
}

export function themeWords(theme: Theme): string[] {
  return "words" in theme ? theme.words : theme.pairs.flat();
}

/** The theme's pairs that the lexicon, the ends and the length allow, in the seed's order. */
export function themePairs(theme: Theme, lexicon: Lexicon, request: Basics): Pair[] {
  const { from, to, endLength, moves, avoid } = request;
  const listed = (word: string): boolean => lexicon.has(word) && !avoid.includes(word);
  const words = "words" in theme ? theme.words.filter(listed) : [];
  const pairs: Pair[] =
    "pairs" in theme
      ? theme.pairs
      : words.flatMap((a) => words.filter((b) => b !== a).map((b) => [a, b] as const));
  const fits = (word: string, fixed: string | undefined): boolean =>
    fixed === undefined
      ? listed(word) && (!endLength || lengthOf(word) === endLength)
      : word === fixed && lexicon.has(word);
  const allowed = pairs.filter(([a, b]) => fits(a, from) && fits(b, to) && !needsResizing(a, b, moves));
  return [...seededShuffle(request.seed)(allowed)];
}

export function themeCaption({ caption }: Theme, from: string, to: string): string {
  return caption.replace("{FROM}", from.toUpperCase()).replace("{TO}", to.toUpperCase());
}

export async function themeNames({ language }: WordSource): Promise<string[]> {
  return [...(await language.loadThemes()).keys()];
}

export async function phonicsNames({ language }: WordSource): Promise<string[]> {
  return [...(await language.loadPhonics()).keys()];
}
