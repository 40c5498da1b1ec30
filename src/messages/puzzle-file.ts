// What is wrong in a maker's file of puzzles.

import { printable, quote } from "../core/text.js";
import type { BadStep } from "../worksheet/puzzle-file.js";
import { describeIllegalMove } from "./moves.js";
import type { StrayClue } from "./outcomes.js";

export function describeBadStep(place: string, { move, typed, needed }: BadStep): string {
  if (move.fault === "same-word") return `${place}: ${quote(typed)} comes twice in a row. Remove one.`;
  const fix = needed
    ? ` To allow this one, give the puzzle "moves": ${JSON.stringify([...move.moves, needed])}.`
    : "";
  return `${place}: ${printable(describeIllegalMove(move))}${fix}`;
}

export function describeStrayClue({ place, word }: StrayClue): string {
  return `${place} has a clue for ${quote(word)}, which is not in its ladder.`;
}
