// A saved game holds its own par, answer and rungs, so no later word list can invalidate it.

import { checkMoves } from "../../../src/core/options.js";
import { stepBetween } from "../../../src/core/words/moves.js";
import { type Game, HINT_LEVELS, isWon, newGame, tips } from "../../../src/game/game.js";
import type { LadderRequest } from "../../../src/jobs/solve.js";
import { isRecord, isStrings, load, save } from "../storage.js";

/** A daily game is kept by its number, since the table of dailies starts over in the end. */
export function gameKey({ from, to, moves, avoid }: LadderRequest, daily?: number): string {
  return daily === undefined ? `game:${from} ${to} ${moves} ${avoid.toSorted()}`.trim() : dailyKey(daily);
}

function dailyKey(number: number): string {
  return `daily:${number}`;
}

/** Of a damaged game, keeps the rungs up to the first that makes no sense. */
function readGame(data: Record<string, unknown>): Game | undefined {
  const { from, to, moves, avoid, par, answer, rungs, hints, hintLevel, gaveUp } = data;
  if (typeof from !== "string" || typeof to !== "string" || typeof par !== "number" || !isStrings(moves)) {
    return undefined;
  }
  const words = (value: unknown): string[] => (isStrings(value) ? value : []);
  let game = newGame({ from, to, moves: checkMoves(moves), avoid: words(avoid), par, answer: words(answer) });
  for (const rung of Array.isArray(rungs) ? rungs : []) {
    const { word, end } = isRecord(rung) ? rung : { word: undefined, end: undefined };
    if (typeof word !== "string" || (end !== "top" && end !== "bottom")) break;
    if (!stepBetween(tips(game)[end === "top" ? 0 : 1], word, game.moves)) break;
    game = { ...game, rungs: [...game.rungs, { word, end }] };
  }
  const count = (value: unknown): number => (Number.isInteger(value) ? Math.max(0, value as number) : 0);
  return {
    ...game,
    hints: count(hints),
    hintLevel: Math.min(count(hintLevel), HINT_LEVELS),
    gaveUp: gaveUp === true,
  };
}

export function loadGame(key: string): Game | undefined {
  return load(key, readGame);
}

export function saveGame(key: string, game: Game): boolean {
  return save(key, game, readGame);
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
