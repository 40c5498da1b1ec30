// Where games are kept in the browser.

import { isOver } from "../../../src/game/game.js";
import { type Game, restoreGame, viewGame } from "../../../src/game.js";
import { type DailyRequest, dailyOf, dailyRequest } from "../../../src/jobs/play/daily.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import type { LanguageBasics } from "../../../src/languages/language.js";
import type { LinkedPuzzle } from "../links.js";
import { keysLike, load, save } from "../storage.js";
import { todaysDaily } from "./use-today.js";

export interface SavedGame extends Game {
  /** A daily that was not begun on its day. */
  offDay?: true;
  /** How well it had been won before it was played again. */
  best?: "solved" | "par";
  playedAt?: number;
}

/** A puzzle, and the daily that it is, if it is one. */
export interface Puzzle {
  request: LinkedPuzzle;
  daily: DailyRequest | undefined;
}

export function puzzleOf(request: LinkedPuzzle, today: DailyRequest, language: LanguageBasics): Puzzle {
  return { request, daily: dailyOf(request, today.number, language) };
}

/** Each language has its own games, and so its own record and streak. */
const prefixOf = (language: LanguageCode | undefined): string => (language ? `${language}:` : "");

/** A daily is kept by its number, since the table of dailies starts over in the end. */
export function keyOf({ request, daily }: Puzzle): string {
  const { from, to, moves, avoid } = request;
  const key = daily ? `daily:${daily.number}` : `game:${from} ${to} ${moves} ${[...avoid].sort()}`.trim();
  return prefixOf(request.language) + key;
}

function readGame(data: Partial<Record<keyof SavedGame, unknown>>): SavedGame | undefined {
  const game = restoreGame(data);
  const { offDay, best, playedAt } = data;
  return (
    game && {
      ...game,
      ...(offDay === true && { offDay }),
      ...((best === "solved" || best === "par") && { best }),
      ...(typeof playedAt === "number" && { playedAt }),
    }
  );
}

/** A daily's words may have been played as any other puzzle, before they were known as that daily's. */
export function loadGame(puzzle: Puzzle): SavedGame | undefined {
  const saved = load(keyOf(puzzle), readGame);
  const plain = saved || !puzzle.daily ? undefined : load(keyOf({ ...puzzle, daily: undefined }), readGame);
  return plain ? { ...plain, offDay: true } : saved;
}

/** `anew` is for a game that starts over. Returns whether it will survive a reload. */
export function saveGame(puzzle: Puzzle, game: Game, language: LanguageBasics, anew = false): boolean {
  const before = loadGame(puzzle);
  const offDay =
    before && !anew ? before.offDay : puzzle.daily && puzzle.daily.number !== todaysDaily(language).number;
  const best = anew && before ? bestOf(before) : before?.best;
  return save(keyOf(puzzle), readGame({ ...game, offDay, best, playedAt: Date.now() })!, readGame);
}

/** A replay does not count for par, since its answer had been shown. */
export function bestOf(game: SavedGame): SavedGame["best"] {
  const { status, steps, par } = viewGame(game);
  return game.best ?? (status !== "won" ? undefined : steps <= par && !game.earlier ? "par" : "solved");
}

export function isUnderWay(game: Game | undefined): boolean {
  return game !== undefined && !isOver(game) && game.rungs.length + game.hints > 0;
}

export interface Played extends Puzzle {
  game: SavedGame;
}

/** The latest first. */
export function allGames(today: DailyRequest, language: LanguageBasics): Played[] {
  const games = new Map<string, Played>();
  const prefix = prefixOf(today.language);
  // A daily comes last, so that it outranks a plain game of the same words.
  for (const key of [...keysLike(`${prefix}game:`), ...keysLike(`${prefix}daily:`)]) {
    const game = load(key, readGame);
    if (!game) continue;
    const number = Number(key.slice(`${prefix}daily:`.length));
    const request = { ...game, language: today.language };
    const puzzle =
      key.startsWith(`${prefix}daily:`) && Number.isInteger(number)
        ? { request, daily: dailyRequest(number, language) }
        : puzzleOf(request, today, language);
    games.set(keyOf(puzzle), { ...puzzle, game: loadGame(puzzle) ?? game });
  }
  return [...games.values()].sort((a, b) => (b.game.playedAt ?? 0) - (a.game.playedAt ?? 0));
}
