// The streak, worked out from the dailies that were played and from the clock.

import { viewGame } from "../../../src/game.js";
import type { SavedGame } from "./saved-games.js";

/** Numbers of dailies: the player's own day, and the earliest and the latest that it is anywhere on Earth. */
export interface Days {
  today: number;
  earliest: number;
  latest: number;
}

/** A daily counts if it is begun while this holds. */
export function isLive(number: number, { earliest, latest }: Days): boolean {
  return number >= earliest && number <= latest;
}

function isLost(game: SavedGame): boolean {
  return game.gaveUp || game.earlier === "gave-up";
}

export function keepsStreak(game: SavedGame): boolean {
  return viewGame(game).status === "won" && !game.offDay && !isLost(game);
}

/** `current` is the longest run that no day since has broken. A day that can still count breaks nothing. */
export function streaksOf(
  dailies: ReadonlyMap<number, SavedGame>,
  days: Days,
): { current: number; best: number } {
  const { today } = days;
  const counted = [...dailies].filter(([, game]) => !game.offDay);
  const kept = counted.flatMap(([number, game]) => (keepsStreak(game) ? number : []));
  const runs = new Map<number, number>();
  for (const number of kept.sort((a, b) => a - b)) runs.set(number, (runs.get(number - 1) ?? 0) + 1);

  function mayCount(number: number): boolean {
    const game = dailies.get(number);
    if (game && isLost(game)) return false;
    // An earlier daily may count once it is finished, but only yesterday's game holds a streak until then.
    return number >= today || (number === today - 1 && game !== undefined && !game.offDay);
  }

  let current = 0;
  // A friend's link, or a journey west, may have put the player ahead of their own day.
  const ahead = counted.map(([number]) => number).filter((number) => isLive(number, days));
  for (let number = Math.max(today, ...ahead); runs.has(number) || mayCount(number); number--)
    current = Math.max(current, runs.get(number) ?? 0);
  return { current, best: Math.max(0, ...runs.values()) };
}

/** The streak that giving up on this daily would end, or 0. */
export function streakAtStake(
  dailies: ReadonlyMap<number, SavedGame>,
  days: Days,
  number: number,
  game: SavedGame,
): number {
  const { current } = streaksOf(dailies, days);
  const after = streaksOf(new Map(dailies).set(number, { ...game, gaveUp: true }), days).current;
  return after < current ? current : 0;
}
