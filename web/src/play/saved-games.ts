// Where games are kept in the browser.

import { isOver } from "../../../src/game/game.js";
import { type Game, restoreGame, viewGame } from "../../../src/game.js";
import { type DailyRequest, dailyOf, dailyRequest } from "../../../src/jobs/play/daily.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import type { LanguageBasics } from "../../../src/languages/language.js";
import type { LinkedPuzzle } from "../links.js";
import { keysLike, load, type Reader, save } from "../storage.js";
import { isLive } from "./streak.js";
import { daysNow } from "./use-today.js";

export interface SavedGame extends Game {
  /** A daily that was not begun while it was its day anywhere. */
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

export function isGameKey(key: string): boolean {
  return /^(\w\w:)?(game|daily):/.test(key);
}

/** In every language. */
export function gameKeys(): string[] {
  return keysLike("").filter(isGameKey);
}

export function readGame(data: Partial<Record<keyof SavedGame, unknown>>): SavedGame | undefined {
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

/** The stored ends may be damaged. If its answer shows that the game is this puzzle's, they are mended. */
function readerFor({ request: { from, to, moves } }: Puzzle): Reader<SavedGame> {
  return (data) => {
    const game = readGame({ ...data, from, to, moves });
    const isOwn =
      (data.from === from && data.to === to) || (game?.answer[0] === from && game.answer.at(-1) === to);
    return isOwn ? game : undefined;
  };
}

/** A daily's words may have been played as any other puzzle, before they were known as that daily's. */
export function loadGame(puzzle: Puzzle): SavedGame | undefined {
  const saved = load(keyOf(puzzle), readerFor(puzzle));
  const plain =
    saved || !puzzle.daily ? undefined : load(keyOf({ ...puzzle, daily: undefined }), readerFor(puzzle));
  return plain ? { ...plain, offDay: true } : saved;
}

/** `anew` is for a game that starts over. */
export function saveGame(puzzle: Puzzle, game: Game, language: LanguageBasics, anew = false): void {
  const before = loadGame(puzzle);
  const offDay =
    before && !anew ? before.offDay : puzzle.daily && !isLive(puzzle.daily.number, daysNow(language));
  const best = anew && before ? bestOf(before) : before?.best;
  save(keyOf(puzzle), readGame({ ...game, offDay, best, playedAt: Date.now() })!, readerFor(puzzle));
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
    const stored = load(key, readGame);
    if (!stored) continue;
    const number = Number(key.slice(`${prefix}daily:`.length));
    const daily =
      key.startsWith(`${prefix}daily:`) && Number.isInteger(number) && dailyRequest(number, language);
    const puzzle = daily
      ? { request: daily, daily }
      : puzzleOf({ ...stored, language: today.language }, today, language);
    const game = loadGame(puzzle);
    if (game) games.set(keyOf(puzzle), { ...puzzle, game });
  }
  return [...games.values()].sort((a, b) => (b.game.playedAt ?? 0) - (a.game.playedAt ?? 0));
}

export function dailiesIn(games: readonly Played[]): Map<number, SavedGame> {
  return new Map(games.flatMap(({ daily, game }) => (daily ? [[daily.number, game]] : [])));
}
