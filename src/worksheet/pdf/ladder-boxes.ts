// The letter boxes of a ladder.

import type { SheetSentences } from "../../languages/sentences.js";
import type { Row } from "../rows.js";
import { MARK_WIDTH, widestRow } from "../rows.js";
import type { Sheet, SheetPuzzle } from "../sheet.js";
import { type Block, type Mark, stack, widthOf } from "./marks.js";

export interface Scale {
  box: number;
  clue: number;
  move: number;
}

/** A puzzle at one scale, with all that it takes to set it. */
export interface Placed {
  sheet: Sheet;
  puzzle: SheetPuzzle;
  rows: Row[];
  number: number;
  scale: Scale;
  say: SheetSentences;
}

export const ROW_GAP = 3;

export function ladderWidth({ rows, scale }: Placed): number {
  return widestRow(rows) * scale.box;
}

export function bareLadder(placed: Placed): Block {
  const [width, height] = [ladderWidth(placed), placed.scale.box + ROW_GAP];
  return stack(placed.rows.map((row) => ({ width, height, marks: boxMarks(row, placed.scale.box) })));
}

/** A box for each letter. Only a word that is given has its letters, but any has its marks. */
export function boxMarks({ boxes, blank }: Row, side: number): Mark[] {
  const marks: Mark[] = [];
  let x = 0;
  for (const { letter, mark, fresh } of boxes) {
    marks.push({ kind: "box", x, y: 0, side, look: !blank ? "given" : fresh ? "marked" : "blank" });
    if (!blank) marks.push(centred(letter, x, side, side));
    x += side;
    if (!mark) continue;
    marks.push(centred(mark, x, MARK_WIDTH * side, side));
    x += MARK_WIDTH * side;
  }
  return marks;
}

function centred(text: string, x: number, width: number, side: number): Mark {
  const em = widthOf(text, { size: 1, bold: true });
  const size = Math.min(side * 0.62, (width * 0.85) / em);
  return { kind: "text", x: x + (width - em * size) / 2, y: side * 0.72, text, style: { size, bold: true } };
}
