// The key of a sheet of sound steps is what its teacher says aloud.

import { differenceOf } from "../../core/words/sounds.js";
import { scriptLine } from "../../languages/english/sound-sentences.js";
import type { SheetPuzzle } from "../sheet.js";
import { unitsIn } from "../steps.js";
import { type Block, paragraph, stack } from "./marks.js";

export function scriptBlock(puzzle: SheetPuzzle, number: number, size: number, width: number): Block {
  const { ladder } = puzzle;
  const lines = ladder.slice(1).map((word, i) => {
    const from = unitsIn(puzzle, ladder[i]!)!;
    return paragraph(
      scriptLine(ladder[i]!, word, differenceOf(from, unitsIn(puzzle, word)!), from),
      { size },
      width,
    );
  });
  return stack([paragraph(`${number}. ${ladder.join(" → ")}`, { size, bold: true }, width), ...lines]);
}
