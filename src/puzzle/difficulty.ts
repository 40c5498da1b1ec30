// A puzzle is hard when it forces detours: steps that bring the word no closer to the target's letters.

import { editDistance } from "../core/words/edit-distance.js";
import { differences, type Move, missingLetters } from "../core/words/moves.js";

/** `easy` has no detours, `medium` one or two, `hard` three or more. */
export type Difficulty = "easy" | "medium" | "hard";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export function difficultyOf(
  from: readonly string[],
  to: readonly string[],
  steps: number,
  moves: readonly Move[],
): Difficulty {
  const detours = steps - fewestMoves(from, to, moves);
  return detours === 0 ? "easy" : detours <= 2 ? "medium" : "hard";
}

/**
 * The fewest moves between two words' letters if every string were a word. It is exact, except with
 * `swap` and no `anagram`, where it is a lower bound: it supposes that every swap places two letters.
 */
export function fewestMoves(from: readonly string[], to: readonly string[], moves: readonly Move[]): number {
  const resizing = moves.includes("add-remove");
  // Without `change`, a letter is replaced by removing one and adding another.
  const changeCost = resizing && !moves.includes("change") ? 2 : 1;
  const inPlace = resizing ? editDistance(from, to, changeCost) : differences(from, to).length;
  if (!moves.includes("anagram") && !moves.includes("swap")) return inPlace;

  const lost = missingLetters(to, from);
  const gained = missingLetters(from, to);
  const replacing = changeCost === 1 ? Math.max(lost, gained) : lost + gained;
  if (moves.includes("anagram")) return Math.min(inPlace, replacing + 1);
  return replacing + Math.ceil((inPlace - replacing) / (2 * changeCost));
}
