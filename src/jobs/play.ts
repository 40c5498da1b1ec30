// The parts of a game that need words: setting it up, judging a move, and finding a hint.
// A chosen vocabulary only picks the puzzle: every word may be played, and hints draw on them all.

import { fewestSteps } from "../core/search/solve.js";
import type { LadderRequest } from "../core/words/rules.js";
import { lengthOf } from "../core/words/word.js";
import { avoidedIn, type Game, isOver, newGame, takeHint, tips } from "../game/game.js";
import { playWord, type Turn } from "../game/play-or-refuse-move.js";
import type { Findings, GameHint, Misspelling, TooClose } from "../messages/outcomes.js";
import { FEWEST_STEPS } from "../puzzle/generate-options.js";
import { misspellings } from "./advice.js";
import { findHint, hintLadder } from "./hint.js";
import { solveLadder } from "./solve.js";
import { lengthsFor } from "./word-lengths.js";
import type { WordSource } from "./word-source.js";

export type Start =
  | { ok: true; game: Game; misspelt: Misspelling[] }
  | { ok: false; reason: "no-ladder"; findings: Findings }
  | ({ ok: false; reason: "too-close" } & TooClose);

export async function startGame(source: WordSource, request: LadderRequest): Promise<Start> {
  const par = fewestSteps(await source.accepted(lengthsFor([request.from], request.moves)), request);
  if (par === undefined) {
    return {
      ok: false,
      reason: "no-ladder",
      findings: await solveLadder(source, request, { advice: "if-stuck" }),
    };
  }
  if (par < FEWEST_STEPS) return { ok: false, reason: "too-close", par };
  const answer = (await hintLadder(source.withVocabulary(undefined), request)) ?? [];
  return {
    ok: true,
    game: newGame({ ...request, par, answer }),
    misspelt: await misspellings(source, [request.from, request.to]),
  };
}

export async function tryWord(source: WordSource, game: Game, text: string): Promise<Turn> {
  const word = source.language.letters.fold(text);
  // Most refusals need no word list, and so no download of one.
  const turn = playWord(game, word);
  if (!turn.ok || isOver(game) || (await source.accepted([lengthOf(word)])).has(word)) return turn;
  return { ok: false, refusal: { reason: "not-a-word", word } };
}

/** The way across the gap, from the top, as far as the player has asked for it. */
export async function currentHint(source: WordSource, game: Game): Promise<GameHint> {
  const [from, to] = tips(game);
  const gap = { ...game, from, to, avoid: avoidedIn(game) };
  const given = await findHint(source.withVocabulary(undefined), gap, game.hintLevel);
  if (!given.hint.found) return { stuck: true, undo: game.rungs.length > 0 };
  return { ...given, abovePar: game.answer.length - 1 > game.par };
}

/** Takes the next hint. Being told to undo is free. */
export async function askHint(source: WordSource, before: Game): Promise<{ game: Game; hint: GameHint }> {
  const game = takeHint(before);
  const hint = await currentHint(source, game);
  return { game: "stuck" in hint ? before : game, hint };
}
