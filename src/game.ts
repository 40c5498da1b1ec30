// "word-ladder/game": the rules of the game. They are pure and synchronous, and load no words.

import { type Day, dailyNumbered, numberOn } from "./game/daily.js";
import { ENGLISH_DAILIES } from "./languages/english/dailies.js";

export { type Game, giveUp, undo, viewGame } from "./game/game.js";
export { type GameHint, takeHint } from "./game/hints.js";
export { playWord } from "./game/play-or-refuse-move.js";
export { restoreGame } from "./game/restore.js";
export { type GameWords, startGame } from "./game/start.js";

/**
 * The English puzzle of a calendar date, the same in every version. Its words have four letters or five.
 *
 * @example
 * dailyPuzzle({ year: 2026, month: 12, day: 21 }); // { number: 1, from: "song", to: "game" }
 */
export function dailyPuzzle(day: Day): { number: number; from: string; to: string } {
  return dailyNumbered(ENGLISH_DAILIES, numberOn(ENGLISH_DAILIES, day));
}
