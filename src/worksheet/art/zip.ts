// All of a sheet's artwork and its table, in one archive.

import { type Zippable, zipSync } from "fflate";
import { artOf } from "../rows.js";
import type { Sheet } from "../sheet.js";
import type { Supplies } from "../supplies.js";
import { svgArtist } from "./svg.js";
import { writeTable } from "./table.js";

export async function writeZip(sheet: Sheet, supplies: Supplies): Promise<Uint8Array> {
  const draw = await svgArtist(sheet, supplies);
  const files: Zippable = { "puzzles.csv": await writeTable(sheet) };
  for (const [index, puzzle] of sheet.puzzles.entries()) {
    const number = `${index + 1}`.padStart(3, "0");
    files[`puzzle-${number}.svg`] = draw(puzzle, false);
    files[`answer-${number}.svg`] = draw(puzzle, true);
  }
  if (artOf(sheet).names.length > 0)
    files["pictures-licence.txt"] = await supplies.read("data/pictures-licence.txt");
  // With no date, the same sheet is the same bytes. The format has none before 1980.
  return zipSync(files, { mtime: supplies.date ?? new Date(1980, 0, 2) });
}
