// What to know about a maker's file of puzzles.

import { quote } from "../core/text.js";
import { namedMoves } from "../core/words/leaps.js";
import type { FileFindings } from "../jobs/sheet/open.js";
import { LANGUAGES } from "../languages/codes.js";
import type { SheetFault } from "../worksheet/faults.js";
import type { SheetFile } from "../worksheet/file/read.js";
import { listed } from "./faults.js";

/** What to change in the file, if the fault is an illegal step. */
export function adviceOnLine(fault: SheetFault, { ladders }: SheetFile): string {
  if (fault.kind !== "illegal-step") return "";
  const { needed, move, at, puzzle } = fault;
  if (needed)
    return ` To allow this one, give the puzzle "moves": ${JSON.stringify(namedMoves([...move.moves, needed]))}.`;
  return at === 1 && ladders[puzzle!]!.bare ? " If this line is a title, put # before it." : "";
}

export function describeFile(file: SheetFile, { foreign, assumed }: FileFindings): string[] {
  const { name } = LANGUAGES[file.language ?? "en"];
  const notes = [
    ...(file.heading === "damaged"
      ? [
          'The line that starts "# sheet:" is not valid JSON, so its title, options and spelling words are not used.',
        ]
      : []),
    ...file.unread.map(
      (name) =>
        `The line that starts "# sheet:" has a ${quote(name)} that cannot be used. Check its name and its value.`,
    ),
    ...file.unsolved.map((line) => `Line ${line} is a pair with no ladder, so it was left out.`),
    ...file.ladders.flatMap(({ line, strayClues }) =>
      strayClues.map((word) => `Line ${line} has a clue for ${quote(word)}, which is not in its ladder.`),
    ),
    ...foreign.map(
      (line) =>
        `Line ${line} does not look ${name}, so it gets no built-in clues. Give it "clues" of its own.`,
    ),
  ];
  if (!assumed) return notes;
  return notes.concat(
    assumed.length > 0
      ? `Built-in ${name} clues were added for ${listed(assumed)}. If a ladder is in another language, give it "clues" of its own.`
      : `Par and other answers are counted in ${name} words, so they do not hold for a ladder in another language.`,
  );
}
