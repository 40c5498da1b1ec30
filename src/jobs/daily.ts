// What play needs before any words have loaded: the day's puzzle, and the keys to type it with.

import { checkRules, type LadderRequest } from "../core/words/rules.js";
import { writtenLetters } from "../core/words/word.js";
import { type Daily, type Day, dailyPuzzle } from "../game/daily.js";
import { englishBasics } from "../languages/english/basics.js";
import type { LanguageBasics } from "../languages/language.js";

export type DailyRequest = Daily & LadderRequest;

export function dailyOn(day: Day, language: LanguageBasics = englishBasics): DailyRequest {
  return { ...dailyPuzzle(language.dailies, day), ...checkRules(undefined) };
}

export function keyboardRows(language: LanguageBasics = englishBasics): string[][] {
  return language.letters.keys.map(writtenLetters);
}
