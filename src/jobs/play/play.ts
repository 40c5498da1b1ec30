// The game's rules joined to a source of words, with what a front end needs to explain each outcome.

import type { IllegalMove } from "../../core/words/illegal-move.js";
import type { Move } from "../../core/words/moves.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { End } from "../../game/game.js";
import { faultOfMove, type Refusal } from "../../game/play-or-refuse-move.js";
import { type Game, type GameWords, playWord, startGame, takeHint, viewGame } from "../../game.js";
import { CLUE_LEVEL } from "../../puzzle/hint.js";
import { type Misspelling, misspellings } from "../solve/advice.js";
import { type Findings, solveLadder } from "../solve/solve.js";
import { cluesFor } from "../words/clues.js";
import type { LanguageGuess } from "../words/guess-language.js";
import { lengthsFor } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

/** What a hint has told so far, about the way on from a word. */
export interface Told {
  from: string;
  level: number;
  stepsLeft: number;
  move?: Move;
  positions?: number[];
  /** For `add-remove`, from the level that names the move. */
  adding?: boolean;
  word?: string;
  clue?: string;
  languageGuess?: LanguageGuess;
}

/** A hint in a game. It is `hidden` if the only way on needs a word that hints never show. */
export type PlayersHint =
  (Told & { abovePar: boolean }) | { undo: End; word: string } | { hidden: true; stepsLeft: number };

/** Why two ends make no game, though they have a ladder. */
export interface TooClose {
  same: boolean;
}

/** Why a word was not played. `target` is the last word, typed too early. */
export type Refused =
  | { reason: "several-words" }
  | { reason: Exclude<Refusal, "illegal-move"> | "target"; word: string }
  | { reason: "illegal-move"; move: IllegalMove };

function wordsFor(source: WordSource, { from, moves }: LadderRequest): Promise<GameWords> {
  return source.forGame(lengthsFor([from], moves));
}

export type Start =
  | { ok: true; game: Game; misspelt: Misspelling[] }
  | { ok: false; reason: "no-ladder"; findings: Findings }
  | ({ ok: false; reason: "too-close" } & TooClose);

export async function setUpGame(source: WordSource, request: LadderRequest): Promise<Start> {
  const { from, to, moves, avoid } = request;
  const start = startGame(await wordsFor(source, request), from, to, { moves, avoid });
  if (start.ok) return { ...start, misspelt: await misspellings(source, [from, to]) };
  if (start.reason === "too-close") return { ok: false, reason: "too-close", same: from === to };
  return {
    ok: false,
    reason: "no-ladder",
    findings: await solveLadder(source, request, { advice: "if-stuck" }),
  };
}

export type Turn = { ok: true; game: Game } | { ok: false; refusal: Refused };

export async function tryWord(source: WordSource, game: Game, text: string): Promise<Turn> {
  const word = source.language.letters.fold(text);
  const turn = playWord(await wordsFor(source, game), game, word);
  if (turn.ok) return turn;
  const { reason } = turn;
  if (reason === "illegal-move") return { ok: false, refusal: { reason, move: faultOfMove(game, word) } };
  if (reason === "repeated" && word === game.to) return { ok: false, refusal: { reason: "target", word } };
  return { ok: false, refusal: /\s/.test(word) ? { reason: "several-words" } : { reason, word } };
}

/** Takes the next hint. */
export async function askHint(source: WordSource, before: Game): Promise<{ game: Game; hint: PlayersHint }> {
  const words = await wordsFor(source, before);
  const { game, hint } = takeHint(words, before);
  const { top, bottom } = viewGame(game);
  const from = top.at(-1)!;
  if ("undo" in hint) return { game, hint: { ...hint, word: hint.undo === "top" ? from : bottom[0]! } };
  if (game.hintLevel === 0) return { game, hint: { hidden: true, stepsLeft: hint.stepsLeft } };
  const level = game.hintLevel;
  // Whether a letter is added or removed shows only in the word, so this looks a level ahead.
  const ahead =
    hint.move === "add-remove"
      ? (hint.word ?? (takeHint(words, game).hint as { word: string }).word)
      : undefined;
  const adding = ahead !== undefined && lengthOf(ahead) > lengthOf(from);
  const given = { ...hint, from, level, adding, abovePar: isAbovePar(game) };
  // Clues load only at the level that gives one.
  if (level < CLUE_LEVEL) return { game, hint: given };
  const clue = (await cluesFor(source, [hint.word!])).get(hint.word!);
  return { game, hint: { ...given, clue, languageGuess: await source.languageGuess() } };
}

/** Whether the way that hints take from the first word is. */
function isAbovePar({ answer, everyday = [], par }: Game): boolean {
  return Math.max(answer.length, everyday.length) - 1 > par;
}

/** The hint that has been taken for this position, if one has. */
export async function currentHint(source: WordSource, game: Game): Promise<PlayersHint | undefined> {
  return game.hintLevel > 0
    ? (await askHint(source, { ...game, hintLevel: game.hintLevel - 1 })).hint
    : undefined;
}
