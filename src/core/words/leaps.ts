// The steps of a chain: the four moves, and the leap. A leap replaces one run of letters by another, and at
// least two letters stay. Nearly any two words are a few leaps apart, so a ladder with leaps has no par.

import { WordLadderError } from "../errors.js";
import { checkArray, checkChoice } from "../options.js";
import { MOVES, type Move, stepBetween } from "./moves.js";
import { checkMoves } from "./rules.js";
import { lettersOf } from "./word.js";

/** A `sound` step needs each word's units, so `chainStep` cannot judge it: see sounds.ts. */
export type ChainMove = Move | "leap" | "sound";

export const LETTER_MOVES: readonly ChainMove[] = [...MOVES, "leap"];
export const CHAIN_MOVES: readonly ChainMove[] = [...LETTER_MOVES, "sound"];
export const FEWEST_KEPT = 2;
/** These are leaps of one letter, so allowing leaps allows them. */
const SHORT_LEAPS: readonly Move[] = ["change", "add-remove"];

export interface ChainStep {
  move: ChainMove;
  /** As in a `Step`. A leap's are those of its new letters. */
  positions: number[];
}

/** The letters that differ between two words. Those before and after them stay. */
export interface Run {
  start: number;
  removed: number;
  added: number;
}

/** The shortest such run. Where it could lie in several places, an end of the word comes first: re + run. */
export function runBetween(from: readonly string[], to: readonly string[]): Run {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  const start = tail === shorter && head < shorter ? 0 : head;
  const kept = Math.min(shorter, head + tail);
  return { start, removed: from.length - kept, added: to.length - kept };
}

export function chainStep(from: string, to: string, moves: readonly ChainMove[]): ChainStep | undefined {
  const step = stepBetween(from, to, plainMoves(moves));
  if (step || !moves.includes("leap")) return step;
  const [a, b] = [lettersOf(from), lettersOf(to)];
  const { start, removed, added } = runBetween(a, b);
  if (removed + added === 0 || a.length - removed < FEWEST_KEPT) return undefined;
  return { move: "leap", positions: Array.from({ length: added }, (_, i) => start + i) };
}

/** Those that the solver knows, or the nearest to them. */
export function plainMoves(moves: readonly ChainMove[]): Move[] {
  const leaps = !hasPar(moves);
  return MOVES.filter((move) => moves.includes(move) || (leaps && SHORT_LEAPS.includes(move)));
}

export function hasPar(moves: readonly ChainMove[]): boolean {
  return !moves.includes("leap") && !moves.includes("sound");
}

/** As a maker would name them: without those that a leap brings. */
export function namedMoves(moves: readonly ChainMove[]): ChainMove[] {
  return moves.filter(
    (move) => move === "leap" || !moves.includes("leap") || !SHORT_LEAPS.includes(move as Move),
  );
}

/** In the order of `CHAIN_MOVES`, with those that a leap brings. */
export function checkChainMoves(moves: readonly unknown[] = ["change"]): ChainMove[] {
  const given = checkArray("moves", moves, '["change", "leap"]').map((move) =>
    checkChoice("move", move, CHAIN_MOVES),
  );
  if (given.length > 0 && given.every((move) => move === "sound")) return ["sound"];
  if (given.includes("sound"))
    throw new WordLadderError("invalid-option", '"sound" goes with no other move.');
  return given.includes("leap") ? [...plainMoves(given), "leap"] : checkMoves(given);
}
