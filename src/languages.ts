// "word-ladder/languages"

import { checkChoice, checkFlag, checkKnownOptions, checkOptions } from "./core/options.js";
import type { Lexicon } from "./core/words/lexicon.js";
import { toWord } from "./core/words/word.js";
import { type Daily, type Day, dailyNumbered, numberOn } from "./game/daily.js";
import type { GameWords } from "./game/start.js";
import { checkLanguage, LANGUAGES, type LanguageCode } from "./languages/codes.js";
import type { ClueOptions } from "./languages/english/clues.js";
import type { EnglishOptions } from "./languages/english/words.js";
import { checkLength, fromCommon, type Language, VOCABULARIES } from "./languages/language.js";
import { languageOf } from "./languages/load.js";

export type { LanguageCode };

/**
 * Loads a built-in language, with frequencies. Its words are in the letters of its word games: see `foldLetters`.
 *
 * @example
 * const spanish = await loadLanguage("es", { lengths: [4] });
 */
export async function loadLanguage(code: LanguageCode, options: EnglishOptions = {}): Promise<Lexicon> {
  const language = await checked(code, options, ["vocabulary", "lengths", "sensitive"]);
  return language.loadWords({
    vocabulary: checkChoice("vocabulary", options.vocabulary ?? "common", VOCABULARIES),
    sensitive: checkFlag("sensitive", options.sensitive),
    lengths: options.lengths,
  });
}

/**
 * Loads the words that "word-ladder/game" plays with.
 *
 * @example
 * startGame(await loadLanguageGame("es", { lengths: [4] }), "gato", "pata");
 */
export async function loadLanguageGame(code: LanguageCode, options: ClueOptions = {}): Promise<GameWords> {
  const language = await checked(code, options, ["lengths"]);
  const { lengths } = options;
  const [accepted, ...shown] = await Promise.all([
    language.loadWords({ vocabulary: "all", sensitive: true, lengths }),
    ...fromCommon(language.vocabularies).map((vocabulary) =>
      language.loadWords({ vocabulary, sensitive: false, lengths }),
    ),
  ]);
  return { accepted, shown };
}

/** Loads the language's puzzle of a calendar date, the same in every version. Months count from 1. */
export async function loadLanguageDaily(code: LanguageCode, day: Day): Promise<Daily> {
  const { dailies } = await languageOf(checkLanguage(code));
  return dailyNumbered(dailies, numberOn(dailies, day));
}

/** Loads a clue, in the language, for each word that has one. */
export async function loadLanguageClues(
  code: LanguageCode,
  options: ClueOptions = {},
): Promise<ReadonlyMap<string, string>> {
  return (await checked(code, options, ["lengths"])).loadClues(options.lengths);
}

/** Loads the true spelling of each word that has another than its letters: "león" for "leon". */
export async function loadLanguageSpellings(
  code: LanguageCode,
  options: ClueOptions = {},
): Promise<ReadonlyMap<string, string>> {
  return (await checked(code, options, ["lengths"])).loadSpellings(options.lengths);
}

/** A typed word as the language's lexicon holds it: "leon" for "León". */
export function foldLetters(code: LanguageCode, word: string): string {
  return LANGUAGES[checkLanguage(code)].letters.fold(toWord(word));
}

function checked(code: LanguageCode, options: ClueOptions, known: readonly string[]): Promise<Language> {
  checkOptions(options, "{ lengths: [4] }");
  checkKnownOptions(options, known);
  const card = LANGUAGES[checkLanguage(code)];
  for (const length of Array.isArray(options.lengths) ? options.lengths : []) checkLength(card, length);
  return languageOf(code);
}
