// Plays a word, or says why the move is refused.

import { type IllegalMove, illegalMove } from "../core/words/illegal-move.js";
import { differences, stepBetween } from "../core/words/moves.js";
import { lengthOf, lettersOf } from "../core/words/word.js";
import { avoidedIn, type Game, isOver, tips } from "./game.js";

export type Refusal =
  | { reason: "several-words" }
  | { reason: "not-a-word" | "avoided" | "repeated"; word: string }
  | { reason: "illegal-move"; move: IllegalMove };

export type Turn = { ok: true; game: Game } | { ok: false; refusal: Refusal };

/**
 * Adds a word to the end that it fits; to the top if it fits both. A finished game ignores it.
 * Whether the word is listed is the caller's to judge, so a stored game can be replayed without words.
 */
export function playWord(game: Game, word: string): Turn {
  if (/\s/.test(word)) return { ok: false, refusal: { reason: "several-words" } };
  if (isOver(game)) return { ok: true, game };
  const [top, bottom] = tips(game);
  const end = stepBetween(top, word, game.moves) ? "top" : stepBetween(bottom, word, game.moves) && "bottom";
  if (!end) return { ok: false, refusal: whyNeitherEnd(game, word) };
  if (avoidedIn(game).includes(word)) return { ok: false, refusal: { reason: "avoided", word } };
  return { ok: true, game: { ...game, rungs: [...game.rungs, { word, end }], hintLevel: 0 } };
}

function whyNeitherEnd(game: Game, word: string): Refusal {
  const [top, bottom] = tips(game);
  if (word === bottom && word !== game.to) return { reason: "repeated", word };
  // Judge it against the end that the player more likely meant.
  const slips = (tip: string): number =>
    differences(lettersOf(word), lettersOf(tip)).length + Math.abs(lengthOf(word) - lengthOf(tip));
  const meant = word !== bottom && slips(bottom) < slips(top) ? bottom : top;
  return { reason: "illegal-move", move: illegalMove(meant, word, game.moves) };
}
