// The marks that make up a page, and how text is fitted to a width. Lengths are in points (1/72 inch),
// from the top left.

import { writtenLetters } from "../../core/words/word.js";
import { tidy } from "../characters.js";
import { IN_FONTS } from "../generated/fonts.js";

export interface Style {
  size: number;
  bold?: boolean;
}

export type Mark =
  /** `y` is the baseline. */
  | { kind: "text"; x: number; y: number; text: string; style: Style }
  /** Centred on `x`, in a beginner's type. */
  | { kind: "grapheme"; x: number; y: number; text: string; size: number }
  | { kind: "picture"; x: number; y: number; side: number; name: string }
  /** A curve under the boxes, from a vowel to its e. */
  | { kind: "link"; x: number; y: number; width: number; depth: number }
  | { kind: "box"; x: number; y: number; width: number; side: number; look: "blank" | "given" | "marked" }
  /** A QR code: rows of squares, true for black. It is a link too. */
  | { kind: "code"; x: number; y: number; square: number; rows: boolean[][]; link: string }
  | { kind: "rule"; x: number; y: number; width: number; dotted: boolean };

/** Marks that stay together, placed from the block's own corner. */
export interface Block {
  width: number;
  height: number;
  marks: Mark[];
}

const LEADING = 1.22;

export function widthOf(text: string, { size, bold }: Style): number {
  let width = 0;
  for (const character of text) width += IN_FONTS.get(character)?.[bold ? "bold" : "regular"] ?? 1;
  return width * size;
}

export function moved(marks: readonly Mark[], x: number, y: number): Mark[] {
  return marks.map((mark) => ({ ...mark, x: mark.x + x, y: mark.y + y }));
}

/** Blocks one above the other. */
export function stack(blocks: readonly Block[]): Block {
  const whole: Block = { width: 0, height: 0, marks: [] };
  for (const { width, height, marks } of blocks) {
    whole.marks.push(...moved(marks, 0, whole.height));
    whole.width = Math.max(whole.width, width);
    whole.height += height;
  }
  return whole;
}

export function space(height: number): Block {
  return { width: 0, height, marks: [] };
}

/** Blocks in order, as many to a page or a column as fit. */
export function inHeights(blocks: readonly Block[], height: number, gap: number): Block[][] {
  const parts: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    used += gap + block.height;
    if (used <= height) parts.at(-1)!.push(block);
    else {
      parts.push([block]);
      used = block.height;
    }
  }
  return parts;
}

/** Rows one above the other. Spare room widens the gaps between them, up to `widest`. */
export function spread(rows: readonly Block[], height: number, widest: number): Block {
  const spare = height - rows.reduce((sum, row) => sum + row.height, 0);
  const gap = Math.min(widest, spare / Math.max(1, rows.length - 1));
  return stack(rows.flatMap((row) => [row, space(gap)]));
}

/** Text wrapped to a width. No text takes no room. */
export function paragraph(text: string, style: Style, width: number): Block {
  const lines = wrap(tidy(text), (line) => widthOf(line, style) <= width);
  const pitch = style.size * LEADING;
  return {
    width,
    height: lines.length * pitch,
    marks: lines.map((line, i) => ({
      kind: "text",
      x: 0,
      y: i * pitch + style.size * 0.95,
      text: line,
      style,
    })),
  };
}

/** Breaks at spaces, and inside a word only if it is wider than a whole line. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    if (line && fits(`${line} ${word}`)) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = "";
    for (const piece of fits(word) ? [word] : writtenLetters(word)) {
      if (line && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
  }
  return line ? [...lines, line] : lines;
}
