// A puzzle with no number or grade, as a book or an editor's page takes it.

import { sheetSentences } from "../../languages/sheet-sentences.js";
import { type Row, rowsOf } from "../rows.js";
import { captionOf, hasWrittenClues, isPictured, type Sheet, type SheetPuzzle } from "../sheet.js";
import { bareLadder, ladderWidth, type Placed, picturedLadder, type Scale } from "./ladder-boxes.js";
import { type Block, paragraph, space, stack } from "./marks.js";
import { cluesApart, cluesBeside, ownRule, wordBank } from "./puzzle-block.js";

export function placedAt(
  sheet: Sheet,
  puzzle: SheetPuzzle,
  scale: Scale,
  rows: Row[] = rowsOf(sheet, puzzle),
): Placed {
  return { sheet, puzzle, rows, scale, number: 0, say: sheetSentences(sheet.language) };
}

/** The least width in which it is still easy to read. */
export function narrowest(placed: Placed): number {
  const { sheet, scale } = placed;
  if (isPictured(sheet)) return picturedLadder(placed).width;
  return ladderWidth(placed) + (hasWrittenClues(sheet) ? scale.clue * (sheet.shuffle ? 21 : 13) : 0);
}

export function barePuzzle(placed: Placed, width: number): Block {
  const { sheet, puzzle, scale } = placed;
  const heading = stack([
    paragraph(captionOf(sheet, puzzle), { size: scale.clue, bold: true }, width),
    paragraph(ownRule(placed), { size: scale.clue - 1 }, width),
  ]);
  return stack([heading, space(heading.height > 0 ? 4 : 0), bodyOf(placed, width), wordBank(placed, width)]);
}

function bodyOf(placed: Placed, width: number): Block {
  if (isPictured(placed.sheet)) return picturedLadder(placed);
  if (!placed.sheet.showClues) return bareLadder(placed);
  return placed.sheet.shuffle ? cluesApart(placed, width) : cluesBeside(placed, width);
}
