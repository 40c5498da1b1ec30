// A sheet as a CSV table, with a row for each word of each ladder.

import { strToU8 } from "fflate";
import Papa from "papaparse";
import { tidy } from "../characters.js";
import { gradeOf } from "../grades.js";
import { isBlank, printedClue, type Sheet } from "../sheet.js";
import { spelt } from "../spellings.js";

export async function writeTable(sheet: Sheet): Promise<Uint8Array> {
  const data = sheet.puzzles.flatMap((puzzle, index) =>
    puzzle.ladder.map((word, at) => [
      index + 1,
      at + 1,
      spelt(puzzle, word),
      tidy(printedClue(sheet, puzzle, word)),
      isBlank(sheet, puzzle, at) ? "no" : "yes",
      gradeOf(puzzle) ?? "",
    ]),
  );
  const fields = ["puzzle", "place", "word", "clue", "shown", "grade"];
  // Excel reads UTF-8 only after a byte order mark. Where it divides cells by semicolons, it must not divide a clue.
  const quotes = (cell: unknown): boolean => String(cell).includes(";");
  return strToU8(`\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: true, quotes })}\r\n`);
}
