// What play needs before any words have loaded: the day's puzzle.

import { checkRules, type LadderRequest } from "../../core/words/rules.js";
import { type Daily, type Day, dailyNumbered, dayOf, numberOn } from "../../game/daily.js";
import { type LanguageCode, unlessEnglish } from "../../languages/codes.js";
import type { LanguageBasics } from "../../languages/language.js";

/** `language` is missing for English. */
export type DailyRequest = Daily & LadderRequest & { day: Day; language?: LanguageCode };

/** Somewhere on Earth it is up to this many days later. */
const DAYS_AHEAD = 2;

export function dailyOn(day: Day, language: LanguageBasics): DailyRequest {
  return dailyRequest(numberOn(language.dailies, day), language);
}

export function dailyRequest(number: number, { code, dailies }: LanguageBasics): DailyRequest {
  return {
    ...dailyNumbered(dailies, number),
    ...checkRules(undefined),
    day: dayOf(dailies, number),
    language: unlessEnglish(code),
  };
}

/** The latest daily that a puzzle is, if anyone can have had that daily by today. */
export function dailyOf(
  { from, to, moves, avoid }: LadderRequest,
  today: number,
  language: LanguageBasics,
): DailyRequest | undefined {
  const { pairs } = language.dailies;
  const first = pairs.indexOf(`${from} ${to}`) + 1;
  if (first === 0 || moves.join() !== "change" || avoid.length > 0) return undefined;
  const number = first + Math.floor((today + DAYS_AHEAD - first) / pairs.length) * pairs.length;
  // A clock that is set before the first day still has a today and a yesterday.
  return number >= Math.min(1, today - 1) ? dailyRequest(number, language) : undefined;
}
