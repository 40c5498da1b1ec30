// The four moves, and which of them joins two given words.

import { lengthOf, lettersOf } from "./word.js";

/**
 * `change` one letter; `swap` any two letters, adjacent or not; `add-remove` one letter;
 * `anagram` rearranges them all.
 */
export type Move = "change" | "swap" | "add-remove" | "anagram";

export const MOVES: readonly Move[] = ["change", "swap", "add-remove", "anagram"];

/** What each move does. A rule asks this table, rather than naming a move. */
const DOES: Record<Move, { resizes: boolean }> = {
  change: { resizes: false },
  swap: { resizes: false },
  "add-remove": { resizes: true },
  anagram: { resizes: false },
};

/** Whether any of these moves changes a word's length. */
export function resizes(moves: readonly Move[]): boolean {
  return moves.some((move) => DOES[move].resizes);
}

/** These moves, and the one that changes a length. */
export function withResizing(moves: readonly Move[]): Move[] {
  return MOVES.filter((move) => moves.includes(move) || DOES[move].resizes);
}

export interface Step {
  move: Move;
  /** The letters that move, from 0. For `add-remove` the index is into the longer word. */
  positions: number[];
}

/** The allowed move that turns one word into the other, if there is one. */
export function stepBetween(from: string, to: string, moves: readonly Move[]): Step | undefined {
  const a = lettersOf(from);
  const b = lettersOf(to);
  if (a.length !== b.length) {
    if (!moves.includes("add-remove")) return undefined;
    const position = a.length > b.length ? extraLetter(a, b) : extraLetter(b, a);
    return position === undefined ? undefined : { move: "add-remove", positions: [position] };
  }
  const positions = differences(a, b);
  if (positions.length === 0) return undefined;
  if (positions.length === 1) return moves.includes("change") ? { move: "change", positions } : undefined;
  const move = positions.length === 2 && moves.includes("swap") ? "swap" : "anagram";
  return moves.includes(move) && missingLetters(a, b) === 0 ? { move, positions } : undefined;
}

/** The words differ in length, and no allowed move changes a length. */
export function needsResizing(from: string, to: string, moves: readonly Move[]): boolean {
  return lengthOf(from) !== lengthOf(to) && !resizes(moves);
}

/** The positions at which two words of one length differ. */
export function differences(a: readonly string[], b: readonly string[]): number[] {
  const positions: number[] = [];
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) positions.push(i);
  return positions;
}

/** How many of the `wanted` letters are not among those `held`, in any order. */
export function missingLetters(held: readonly string[], wanted: readonly string[]): number {
  const spare = [...held];
  let missing = 0;
  for (const letter of wanted) {
    const at = spare.indexOf(letter);
    if (at < 0) missing++;
    else spare[at] = "";
  }
  return missing;
}

function extraLetter(longer: readonly string[], shorter: readonly string[]): number | undefined {
  if (longer.length !== shorter.length + 1) return undefined;
  let position = 0;
  while (position < shorter.length && longer[position] === shorter[position]) position++;
  return shorter.every((letter, i) => i < position || letter === longer[i + 1]) ? position : undefined;
}

/** The most letters of any word on a ladder of these steps, since a step adds one at most. */
export function longestWord(fromLength: number, toLength: number, steps: number): number {
  return Math.max(fromLength, toLength, Math.floor((fromLength + toLength + steps) / 2));
}
