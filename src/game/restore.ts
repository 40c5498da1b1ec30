// A stored game holds its own par, answer and rungs, so no later word list can invalidate it.

import { MOVES, type Move } from "../core/words/moves.js";
import { checkMoves } from "../core/words/rules.js";
import { HINT_LEVELS } from "../puzzle/hint.js";
import { type Game, newGame } from "./game.js";
import { playWord } from "./play-or-refuse-move.js";

/** Replays the rungs by the rules of play. Of a damaged game, keeps those up to the first that is refused. */
export function restoreGame(data: unknown): Game | undefined {
  const { from, to, moves, avoid, par, answer, rungs, hints, hintLevel, gaveUp } = fieldsOf(data);
  if (typeof from !== "string" || typeof to !== "string" || typeof par !== "number") return undefined;
  const named = stringsOf(moves);
  if (named.length === 0 || !named.every((move) => MOVES.includes(move as Move))) return undefined;

  let game = newGame({
    from,
    to,
    moves: checkMoves(named),
    avoid: stringsOf(avoid),
    par,
    answer: stringsOf(answer),
  });
  for (const { word } of Array.isArray(rungs) ? rungs.map(fieldsOf) : []) {
    const turn = typeof word === "string" ? playWord(game, word) : undefined;
    if (!turn?.ok) break;
    game = turn.game;
  }
  return {
    ...game,
    hints: countOf(hints),
    hintLevel: Math.min(countOf(hintLevel), HINT_LEVELS),
    gaveUp: gaveUp === true,
  };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function stringsOf(value: unknown): string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string") ? value : [];
}

function countOf(value: unknown): number {
  return Number.isInteger(value) ? Math.max(0, value as number) : 0;
}
