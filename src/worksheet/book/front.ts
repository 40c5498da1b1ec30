// The two pages before a book's puzzles: its title, and its rules with a worked example and the contents.

import { bookSentences } from "../../languages/book-sentences.js";
import { sheetSentences } from "../../languages/sheet-sentences.js";
import type { Room } from "../paper.js";
import { placedAt } from "../pdf/bare-puzzle.js";
import { bareLadder, widthInBoxes } from "../pdf/ladder-boxes.js";
import { type Block, type Mark, moved, paragraph, type Style, space, stack, widthOf } from "../pdf/marks.js";
import { cluesBeside } from "../pdf/puzzle-block.js";
import { type Row, rowsOf } from "../rows.js";
import { newPuzzle, type Sheet, type SheetPuzzle } from "../sheet.js";
import { instructionsOf, titleOf } from "../wording.js";

/** A line of the contents. */
export interface Part {
  name: string;
  about: string;
  page: number;
}

/** One that gives none of the book's puzzles away. Where its steps would break the rules, the first puzzle's first step. */
function exampleOf(sheet: Sheet): SheetPuzzle {
  const [first] = sheet.puzzles;
  if (first && !first.moves.includes("change"))
    return { ...first, ladder: first.ladder.slice(0, 2), hideLast: true };
  const shared = (ladder: string[]): number =>
    sheet.puzzles.filter((puzzle) => puzzle.ladder.filter((word) => ladder.includes(word)).length > 1).length;
  const [rungs] = [...bookSentences(sheet.language).examples].sort(
    (a, b) => shared(Object.keys(a)) - shared(Object.keys(b)),
  );
  const clues = Object.entries(rungs!).map(([word, text]) => ({ word, text, source: "written" as const }));
  return newPuzzle(Object.keys(rungs!), ["change"], { clues });
}

/** With every step spelt out, as for a child. */
function solvedRows(sheet: Sheet, example: SheetPuzzle): Row[] {
  const guided = { ...sheet, book: false, clueKind: undefined, large: true, shuffle: false, hideLast: false };
  return rowsOf(guided, example).map((row) => ({ ...row, solved: true }));
}

function centred(text: string, style: Style, width: number): Block {
  const block = paragraph(text, style, width);
  const marks = block.marks.map((mark) =>
    mark.kind === "text" ? { ...mark, x: (width - widthOf(mark.text, style)) / 2 } : mark,
  );
  return { ...block, marks };
}

/** The first of the blocks that fits, or else the last. */
const fitting = (blocks: Block[], height: number): Block =>
  blocks.find((block) => block.height <= height) ?? blocks.at(-1)!;

export function titlePage(sheet: Sheet, grades: readonly string[], { width, height }: Room): Mark[] {
  const title = titleOf(sheet);
  const example = exampleOf(sheet);
  const rows = solvedRows(sheet, example);
  const box = Math.min(height / 15, width / widthInBoxes(rows));
  const ladder = bareLadder(placedAt(sheet, example, { box, clue: 0, move: 0 }, rows));
  const longest = Math.max(...title.split(" ").map((word) => widthOf(word, { size: 1, bold: true })));
  const sizes = [9, 12, 16, 22].map((part) => Math.min(width / part, width / longest));
  const page = stack([
    fitting(
      sizes.map((size) => centred(title, { size, bold: true }, width)),
      height / 3,
    ),
    space(height / 30),
    centred(bookSentences(sheet.language).puzzles(sheet.puzzles.length), { size: width / 22 }, width),
    space(4),
    centred(grades.join(" · "), { size: width / 28 }, width),
    space(height / 10),
    { ...ladder, marks: moved(ladder.marks, (width - ladder.width) / 2, 0) },
  ]);
  return moved(page.marks, 0, (height - page.height) / 3);
}

export function rulesPage(sheet: Sheet, parts: readonly Part[], { width, height }: Room): Mark[] {
  const [say, { par, steps }] = [bookSentences(sheet.language), sheetSentences(sheet.language)];
  const example = exampleOf(sheet);
  const rows = solvedRows(sheet, example);
  const hasPars = !sheet.showClues && sheet.puzzles.some((puzzle) => puzzle.par !== undefined);

  function inType(size: number): Block {
    const heading = (text: string): Block =>
      stack([space(1.6 * size), paragraph(text, { size: size + 1, bold: true }, width), space(size / 2)]);
    const scale = {
      box: Math.min(2.4 * size, width / 2 / widthInBoxes(rows)),
      clue: size - 0.5,
      move: size - 2,
    };
    return stack([
      paragraph([instructionsOf(sheet), hasPars ? say.par(par(steps(4))) : ""].join(" "), { size }, width),
      heading(say.example),
      cluesBeside(placedAt({ ...sheet, large: false }, example, scale, rows), width),
      heading(say.contents),
      ...parts.map((part) => contentsLine(part, size, width)),
    ]);
  }
  return fitting(
    [16, 14, 13, 12, 11, 10, 9, 8, 7, 6].filter((size) => size <= width / 25).map(inType),
    height,
  ).marks;
}

function contentsLine({ name, about, page }: Part, size: number, width: number): Block {
  const style = { size, bold: true };
  const [start, end] = [widthOf(name, style) + 6, width - widthOf(`${page}`, style)];
  const marks: Mark[] = [
    { kind: "text", x: 0, y: size, text: name, style },
    { kind: "rule", x: start, y: size, width: end - start - 6, dotted: true },
    { kind: "text", x: end, y: size, text: `${page}`, style },
  ];
  return stack([
    { width, height: 1.3 * size, marks },
    paragraph(about, { size: size - 1 }, width),
    space(size / 2),
  ]);
}
