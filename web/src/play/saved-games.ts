// Where games are kept in the browser, and the streak that the dailies make.

import { type Game, isWon } from "../../../src/game/game.js";
import { restoreGame } from "../../../src/game/restore.js";
import type { LadderRequest } from "../../../src/jobs/input.js";
import { load, save } from "../storage.js";

/** A daily game is kept by its number, since the table of dailies starts over in the end. */
export function gameKey({ from, to, moves, avoid }: LadderRequest, daily?: number): string {
  return daily === undefined ? `game:${from} ${to} ${moves} ${avoid.toSorted()}`.trim() : dailyKey(daily);
}

function dailyKey(number: number): string {
  return `daily:${number}`;
}

export function loadGame(key: string): Game | undefined {
  return load(key, restoreGame);
}

export function saveGame(key: string, game: Game): boolean {
  return save(key, game, restoreGame);
}

/** The days in a row with the daily solved, up to today or, while today's is still open, yesterday. */
export function streakOn(today: number): number {
  const todays = loadGame(dailyKey(today));
  if (todays?.gaveUp) return 0;
  let streak = todays && isWon(todays) ? 1 : 0;
  for (let day = today - 1; ; day--) {
    const game = loadGame(dailyKey(day));
    if (!game || !isWon(game)) return streak;
    streak++;
  }
}
