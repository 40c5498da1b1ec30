// A stored game holds its own par, answer and rungs, so no later word list can invalidate it.

import { MOVES, type Move, stepBetween } from "../core/words/moves.js";
import { checkMoves } from "../core/words/rules.js";
import { lengthOf, MAX_LETTERS } from "../core/words/word.js";
import { HINT_LEVELS } from "../puzzle/hint.js";
import { type Game, newGame } from "./game.js";

/**
 * Reads back a game that was stored as JSON and parsed. Of a damaged one it keeps the rungs up to the
 * first that does not fit. It gives nothing for what is no game.
 *
 * @example
 * const game = restoreGame(JSON.parse(localStorage.getItem("game") ?? "null"));
 */
export function restoreGame(data: unknown): Game | undefined {
  const { from, to, moves, avoid, par, answer, rungs, hints, hintLevel, gaveUp, everyday, earlier } =
    fieldsOf(data);
  const named = wordsOf(moves) ?? [];
  if (!isWord(from) || !isWord(to) || countOf(par) === 0) return undefined;
  if (named.length === 0 || !named.every((move) => MOVES.includes(move as Move))) return undefined;

  const game = newGame({
    from,
    to,
    moves: checkMoves(named),
    avoid: wordsOf(avoid) ?? [],
    par: countOf(par),
    answer: wordsOf(answer) ?? [],
    everyday: wordsOf(everyday),
    earlier: earlier === "gave-up" || earlier === "won" ? earlier : undefined,
  });
  return {
    ...game,
    rungs: fittingRungs(game, Array.isArray(rungs) ? rungs : []),
    hints: countOf(hints),
    hintLevel: Math.min(countOf(hintLevel), HINT_LEVELS),
    gaveUp: gaveUp === true,
  };
}

/** They are not replayed, since the rules under which they were played may have allowed more than today's. */
function fittingRungs({ from, to, moves }: Game, stored: readonly unknown[]): Game["rungs"] {
  const tips = { top: from, bottom: to };
  const rungs: Game["rungs"][number][] = [];
  for (const { word, end } of stored.map(fieldsOf)) {
    if (!isWord(word) || (end !== "top" && end !== "bottom") || !stepBetween(tips[end], word, moves)) break;
    tips[end] = word;
    rungs.push({ word, end });
  }
  return rungs;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function isWord(value: unknown): value is string {
  return typeof value === "string" && /^\S+$/.test(value) && lengthOf(value) <= MAX_LETTERS;
}

function wordsOf(value: unknown): string[] | undefined {
  return Array.isArray(value) && value.every(isWord) ? [...value] : undefined;
}

function countOf(value: unknown): number {
  return Number.isInteger(value) ? Math.max(0, value as number) : 0;
}
