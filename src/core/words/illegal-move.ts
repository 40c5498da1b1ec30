// What is wrong with a step that no allowed move makes.

import { type ChainMove, plainMoves } from "./leaps.js";
import { differences, type Move, stepBetween } from "./moves.js";
import type { SoundFault } from "./sounds.js";
import { lettersOf } from "./word.js";

type Fault =
  | { fault: "same-word" }
  /** It is a letter longer or shorter, as the moves allow, but the other letters differ too. */
  | { fault: "more-than-resized" }
  /** Not even a leap makes it. */
  | { fault: "too-few-kept" }
  | SoundFault
  | { fault: "length"; before: number; after: number }
  | { fault: "changes" | "rearranges"; letters: number };

export type IllegalMove = { previous: string; word: string; moves: readonly Move[] } & Fault;

/** For two words that no allowed move joins. */
export function illegalMove(previous: string, word: string, moves: readonly ChainMove[]): IllegalMove {
  return { previous, word, moves: plainMoves(moves), ...faultOf(previous, word, moves) };
}

function faultOf(previous: string, word: string, moves: readonly ChainMove[]): Fault {
  if (word === previous) return { fault: "same-word" };
  if (moves.includes("leap")) return { fault: "too-few-kept" };
  const [before, after] = [lettersOf(previous), lettersOf(word)];
  if (before.length === after.length) {
    const fault = stepBetween(previous, word, ["anagram"]) ? "rearranges" : "changes";
    return { fault, letters: differences(before, after).length };
  }
  return Math.abs(before.length - after.length) === 1 && moves.includes("add-remove")
    ? { fault: "more-than-resized" }
    : { fault: "length", before: before.length, after: after.length };
}
