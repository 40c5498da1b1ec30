// The pages of a book: their mirrored margins, their heads and their numbers.

import { paperSize, type Room } from "../paper.js";
import { type Mark, moved, type Style, widthOf } from "../pdf/marks.js";
import type { Sheet } from "../sheet.js";

/** Twice what a printer may trim away. */
const OUTER = 36;
const HEAD = 34;
const FOOT = 22;

export interface Page {
  /** A page with a head has a number too. */
  head?: string;
  marks: Mark[];
}

/** A thicker book hides more in its spine. Each is 1/4 inch over the least that print-on-demand services ask for. */
export function gutterFor(pages: number): number {
  return 45 + 9 * [150, 300, 500, 700].filter((most) => pages > most).length;
}

/** Between the head and the page's number. */
export function roomIn(sheet: Sheet, gutter: number): Room {
  const { width, height } = paperSize(sheet.paper)!;
  return { width: width - OUTER - gutter, height: height - 2 * OUTER - HEAD - FOOT };
}

/** The first page is a right-hand one, so its gutter is on the left. */
export function bound(sheet: Sheet, pages: readonly Page[], gutter: number): Mark[][] {
  const { width, height } = roomIn(sheet, gutter);
  return pages.map(({ head, marks }, index) => {
    const isRight = index % 2 === 0;
    const outermost = (text: string, y: number, style: Style): Mark => ({
      kind: "text",
      x: isRight ? width - widthOf(text, style) : 0,
      y,
      text,
      style,
    });
    const furniture: Mark[] = head
      ? [
          outermost(head, 12, { size: 14, bold: true }),
          { kind: "rule", x: 0, y: 19, width, dotted: false },
          outermost(`${index + 1}`, HEAD + height + FOOT - 2, { size: 9 }),
        ]
      : [];
    return moved([...furniture, ...moved(marks, 0, HEAD)], isRight ? gutter : OUTER, OUTER);
  });
}
