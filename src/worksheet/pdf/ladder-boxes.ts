// The letter boxes of a ladder.

import type { SheetSentences } from "../../languages/sentences.js";
import { LISTEN } from "../pictures.js";
import type { Row } from "../rows.js";
import { MARK_WIDTH, SOUND_BOX, widestRow } from "../rows.js";
import type { Sheet, SheetPuzzle } from "../sheet.js";
import { type Block, type Mark, moved, stack, widthOf } from "./marks.js";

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
/** Of a box's side. */
const LINK_DEPTH = 0.2;
/** 15 mm, at which every picture was looked at. */
const SMALLEST_PICTURE = 42;
const PICTURE_GAP = 8;

/** In boxes of a letter. */
export function widthInBoxes(rows: readonly Row[]): number {
  return widestRow(rows) * (rows.some(({ graphemes }) => graphemes) ? SOUND_BOX : 1);
}

export function ladderWidth({ rows, scale }: Placed): number {
  return widthInBoxes(rows) * scale.box;
}

/** What a row needs under its boxes. */
export function linkRoom({ boxes }: Row, side: number): number {
  return boxes.some(({ linked }) => linked) ? LINK_DEPTH * side : 0;
}

export function bareLadder(placed: Placed): Block {
  const [width, { box }] = [ladderWidth(placed), placed.scale];
  return stack(
    placed.rows.map((row) => ({
      width,
      height: box + linkRoom(row, box) + ROW_GAP,
      marks: boxMarks(row, box),
    })),
  );
}

/** Each word's picture stands before its boxes. The ear is smaller, so that it is not taken for one. */
export function picturedLadder(placed: Placed): Block {
  const { box } = placed.scale;
  const side = Math.max(SMALLEST_PICTURE, box);
  const width = side + PICTURE_GAP + ladderWidth(placed);
  const rows = placed.rows.map((row): Block => {
    const marks = moved(boxMarks(row, box), side + PICTURE_GAP, (side - box) / 2);
    const inset = row.picture === LISTEN ? side / 5 : 0;
    if (row.picture)
      marks.push({ kind: "picture", x: inset, y: inset, side: side - 2 * inset, name: row.picture });
    return { width, height: Math.max(side, (side + box) / 2 + linkRoom(row, box)) + 2 * ROW_GAP, marks };
  });
  return stack(rows);
}

/** A box for each letter or grapheme. Only a word that is given or solved has its letters, but any has its marks. */
export function boxMarks({ boxes, blank, solved, graphemes }: Row, side: number): Mark[] {
  const marks: Mark[] = [];
  const width = side * (graphemes ? SOUND_BOX : 1);
  let x = 0;
  for (const { letter, mark, fresh, linked } of boxes) {
    marks.push({ kind: "box", x, y: 0, width, side, look: !blank ? "given" : fresh ? "marked" : "blank" });
    const middle = x + width / 2;
    const size = side * Math.min(0.7, 1.8 / letter.length);
    if (!blank || solved)
      marks.push(
        graphemes
          ? { kind: "grapheme", x: middle, y: side * 0.72, text: letter, size }
          : centred(letter, x, side, side),
      );
    if (linked) marks.push({ kind: "link", x: middle, y: side, width: 2 * width, depth: LINK_DEPTH * side });
    x += width;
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
