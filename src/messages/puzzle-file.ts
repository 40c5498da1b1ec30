// What is wrong in a maker's file of puzzles.

import { printable, quote } from "../core/text.js";
import type { FileFindings } from "../jobs/sheet/open-puzzle-file.js";
import type { BadStep } from "../worksheet/file/read.js";
import { listed } from "./clues.js";
import { describeIllegalMove } from "./moves.js";

export function describeBadStep(place: string, { move, typed, needed, mayBeTitle }: BadStep): string {
  if (move.fault === "same-word") return `${place}: ${quote(typed)} comes twice in a row. Remove one.`;
  const fix = needed
    ? ` To allow this one, give the puzzle "moves": ${JSON.stringify([...move.moves, needed])}.`
    : "";
  return `${place}: ${printable(describeIllegalMove(move))}${fix}${mayBeTitle ? " If this line is a title, put # before it." : ""}`;
}

export function describeFileFindings({
  unsolved,
  strayClues,
  language,
  foreign,
  assumed,
}: FileFindings): string[] {
  const notes = [
    ...unsolved.map((place) => `${place} is a pair with no ladder, so it was left out.`),
    ...strayClues.map(
      ({ place, word }) => `${place} has a clue for ${quote(word)}, which is not in its ladder.`,
    ),
    ...foreign.map(
      (place) =>
        `${place} does not look ${language}, so it gets no built-in clues. Give it "clues" of its own.`,
    ),
  ];
  if (!assumed) return notes;
  return notes.concat(
    assumed.length > 0
      ? `Built-in ${language} clues were added for ${listed(assumed)}. If a ladder is in another language, give it "clues" of its own.`
      : `Par and other answers are counted in ${language} words, so they do not hold for a ladder in another language.`,
  );
}
