// The moves, and what is wrong with a step.

import { plural, series } from "../core/text.js";
import type { IllegalMove } from "../core/words/illegal-move.js";
import type { Move } from "../core/words/moves.js";
import type { Refused } from "./outcomes.js";

const MOVE_PHRASES: Record<Move, string> = {
  change: "change one letter",
  swap: "swap two letters",
  "add-remove": "add or remove a letter",
  anagram: "rearrange the letters",
};

/** "change one letter or swap two letters". */
export function describeMoves(moves: readonly Move[]): string {
  const phrases = moves.map((move) => MOVE_PHRASES[move]);
  return phrases.length > 2 || moves.includes("add-remove") ? phrases.join(", or ") : series(phrases, "or");
}

export function describeIllegalMove(move: IllegalMove): string {
  const { previous, word, moves } = move;
  const rule = `Each step must ${describeMoves(moves)}.`;
  switch (move.fault) {
    case "same-word":
      return `${word} is where you already are. Now ${describeMoves(moves)}.`;
    case "more-than-resized":
      return `${word} is not just ${previous} with a letter added or removed. ${rule}`;
    case "length":
      return `${word} has ${plural(move.after, "letter")}, and ${previous} has ${move.before}. ${rule}`;
    default:
      return `${word} ${move.fault} ${plural(move.letters, "letter")} of ${previous}. ${rule}`;
  }
}

export function describeRefusal(refusal: Refused): string {
  switch (refusal.reason) {
    case "several-words":
      return "Type one word at a time.";
    case "not-a-word":
      return `${refusal.word} is not in the word list.`;
    case "avoided":
      return `${refusal.word} is not allowed in this puzzle.`;
    case "repeated":
      return `${refusal.word} is already on the ladder.`;
    case "target":
      return `${refusal.word} is already on the ladder. The two halves join by themselves, once they are one move apart.`;
    case "over":
      return "The game is over.";
    case "illegal-move":
      return describeIllegalMove(refusal.move);
  }
}
