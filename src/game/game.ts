// The state of a game. It is plain data, and every action returns a new state, so that every front end
// plays by the same rules, and a game can be stored as it is.

import { WordLadderError } from "../core/errors.js";
import { checkChoice } from "../core/options.js";
import { quote } from "../core/text.js";
import { type Move, stepBetween } from "../core/words/moves.js";

export type End = "top" | "bottom";

const ENDS: readonly End[] = ["top", "bottom"];

/** Plain JSON. Store it as it is, and read it back with `restoreGame`. */
export interface Game {
  readonly from: string;
  readonly to: string;
  readonly moves: readonly Move[];
  readonly avoid: readonly string[];
  /** The fewest steps over every accepted word. */
  readonly par: number;
  /** A ladder to show at the end. It is at par, unless that takes a word that may not be shown. */
  readonly answer: readonly string[];
  /** The words that stand, in the order of play, and the end of the ladder that each was added to. */
  readonly rungs: readonly { readonly word: string; readonly end: End }[];
  /** Hints taken in the whole game, and how far they have gone for the present position. */
  readonly hints: number;
  readonly hintLevel: number;
  readonly gaveUp: boolean;
  /** There if the plainest words miss par: their shortest ladder, which is empty if they have none. */
  readonly everyday?: readonly string[];
  /** There if it is being played again, after the answer was shown. */
  readonly earlier?: "gave-up" | "won";
}

type Setup = Omit<Game, "rungs" | "hints" | "hintLevel" | "gaveUp">;

/** A game is stored as it is, so it takes these fields of the setup, in this order, and no others. */
export function newGame({ from, to, moves, avoid, par, answer, everyday, earlier }: Setup): Game {
  const unplayed = { rungs: [], hints: 0, hintLevel: 0, gaveUp: false };
  return {
    from,
    to,
    moves,
    avoid,
    par,
    answer,
    ...unplayed,
    ...(everyday && { everyday }),
    ...(earlier && { earlier }),
  };
}

export interface GameView {
  status: "playing" | "won" | "gave-up";
  /** The two halves, each read downwards: `top` starts with `from`, and `bottom` ends with `to`. */
  top: string[];
  bottom: string[];
  /** Those on the ladder so far. The one that closes the gap counts once the game is won. */
  steps: number;
  par: number;
}

/**
 * What to draw. Once the game is won, the two halves joined are the ladder.
 *
 * @example
 * viewGame(game); // { status: "playing", top: ["cold", "cord"], bottom: ["warm"], steps: 1, par: 4 }
 */
export function viewGame(game: Game): GameView {
  const { from, to, moves, rungs, par, gaveUp } = checkGame(game);
  const at = (end: End): string[] => rungs.filter((rung) => rung.end === end).map(({ word }) => word);
  const top = [from, ...at("top")];
  const bottom = [...at("bottom").reverse(), to];
  const joined = stepBetween(top[top.length - 1]!, bottom[0]!, moves) !== undefined;
  const status = gaveUp ? "gave-up" : joined ? "won" : "playing";
  return { status, top, bottom, steps: rungs.length + Number(status === "won"), par };
}

function checkGame(game: Game): Game {
  if (Array.isArray(game?.rungs)) return game;
  throw new WordLadderError(
    "invalid-option",
    `Expected a game, not ${quote(game)}. Take it from the "game" field of what startGame, playWord or takeHint returns.`,
  );
}

export function isOver(game: Game): boolean {
  return viewGame(game).status !== "playing";
}

/** Takes back the newest word at that end; with no end, the newest of all. A finished game stays as it is. */
export function undo(game: Game, end?: End): Game {
  if (end !== undefined) checkChoice("end", end, ENDS);
  if (isOver(game)) return game;
  const newest = game.rungs.filter((rung) => rung.end === (end ?? rung.end)).pop();
  return newest ? { ...game, rungs: game.rungs.filter((rung) => rung !== newest), hintLevel: 0 } : game;
}

/** A finished game stays as it is. */
export function giveUp(game: Game): Game {
  return isOver(game) ? game : { ...game, gaveUp: true };
}

/** The same puzzle from the start. It remembers that its answer has been seen. */
export function playAgain(game: Game): Game {
  const { status } = viewGame(game);
  const earlier = status === "playing" || game.earlier === "gave-up" ? game.earlier : status;
  return newGame({ ...game, earlier });
}
