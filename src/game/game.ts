// The state of a game. It is plain data, and every action returns a new state, so the terminal and
// the page play by the same rules, and a game can be stored as it is.

import { stepBetween } from "../core/words/moves.js";
import type { LadderRequest } from "../core/words/rules.js";
import { HINT_LEVELS } from "../puzzle/hint.js";

export interface Game extends Readonly<LadderRequest> {
  /** The fewest steps over every accepted word. */
  readonly par: number;
  /** The ladder to show at the end. It is at par, unless only sensitive words reach that. */
  readonly answer: readonly string[];
  /** The words played, in order, and the end of the ladder that each was added to. */
  readonly rungs: readonly { readonly word: string; readonly end: "top" | "bottom" }[];
  /** Hints taken in the whole game, and how far they have gone for the present position. */
  readonly hints: number;
  readonly hintLevel: number;
  readonly gaveUp: boolean;
}

export type GameSetup = LadderRequest & Pick<Game, "par" | "answer">;

/** A game is stored as it is, so it takes these fields of the setup, in this order, and no others. */
export function newGame({ from, to, moves, avoid, par, answer }: GameSetup): Game {
  return { from, to, moves, avoid, par, answer, rungs: [], hints: 0, hintLevel: 0, gaveUp: false };
}

/** The two parts of the ladder, each read downwards. */
export function halves(game: Game): { top: string[]; bottom: string[] } {
  const at = (end: string): string[] => game.rungs.filter((rung) => rung.end === end).map(({ word }) => word);
  return { top: [game.from, ...at("top")], bottom: [...at("bottom").reverse(), game.to] };
}

/** The words on either side of the gap. */
export function tips(game: Game): [top: string, bottom: string] {
  const { top, bottom } = halves(game);
  return [top.at(-1)!, bottom[0]!];
}

/** The words that may not be played. An end is never one of them. */
export function avoidedIn({ from, to, avoid }: Game): string[] {
  return avoid.filter((word) => word !== from && word !== to);
}

export function isWon(game: Game): boolean {
  return stepBetween(...tips(game), game.moves) !== undefined;
}

export function isOver(game: Game): boolean {
  return game.gaveUp || isWon(game);
}

/** The steps in the ladder, counting the one that closes the gap. */
export function stepsTaken(game: Game): number {
  return game.rungs.length + 1;
}

export function undo(game: Game): Game {
  if (isOver(game) || game.rungs.length === 0) return game;
  return { ...game, rungs: game.rungs.slice(0, -1), hintLevel: 0 };
}

/** Raises the hint for this position by a level. Asking again at the last level costs nothing. */
export function takeHint(game: Game): Game {
  if (isOver(game) || game.hintLevel === HINT_LEVELS) return game;
  return { ...game, hints: game.hints + 1, hintLevel: game.hintLevel + 1 };
}

export function giveUp(game: Game): Game {
  return isOver(game) ? game : { ...game, gaveUp: true };
}
