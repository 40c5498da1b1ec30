// Places puzzles on pages, and then the key. It measures and decides; pdf.ts only draws.

import { WordLadderError } from "../../core/errors.js";
import { checkChoice } from "../../core/options.js";
import { MAX_PUZZLES, PAPERS, type Paper, type Sheet } from "../sheet.js";
import { withSpelling } from "../spellings.js";
import type { SheetWording } from "../wording.js";
import { printableSheet } from "./characters.js";
import { type Block, type Mark, moved, paragraph, type Ruler, space, stack } from "./marks.js";
import { puzzleBlock, type Room } from "./puzzle-block.js";

export interface Layout {
  title: string;
  width: number;
  height: number;
  pages: Mark[][];
}

const PAPER_SIZES: Record<Paper, Room> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
/** Clear of the edge that an office printer cannot reach. */
const MARGIN = 36;
const COLUMN_GAP = 22;
const PUZZLE_GAP = 16;
const KEY_GAP = 5;
/** Half a millimetre, so that a tablet can read a photocopy. */
const SMALLEST_SQUARE = 1.44;
const SMALLEST_CODE = 90;

export function layOut(typed: Sheet, wording: SheetWording, ruler: Ruler): Layout {
  const paper = PAPER_SIZES[checkChoice("paper", typed.paper, PAPERS)];
  if (typed.puzzles.length === 0 || typed.puzzles.length > MAX_PUZZLES) {
    throw new WordLadderError("invalid-option", `Give a worksheet from 1 to ${MAX_PUZZLES} puzzles.`);
  }
  const sheet = printableSheet(typed);
  const width = paper.width - 2 * MARGIN;
  const credit = wording.credit(sheet.seed);
  const bottom = paper.height - MARGIN - footer(credit, "", width, ruler).height;

  /** Every page repeats its header, so that it can be handed out alone. */
  function pagesUnder(
    header: Block,
    gap: number,
    blockOf: (index: number, room: Room) => Block,
    last: Block[] = [],
  ): Mark[][] {
    const room = { width, height: bottom - MARGIN - header.height };
    const blocks = sheet.puzzles.map((_, index) => blockOf(index, room));
    return paginate([...sideBySide(blocks, width), ...last], room.height, gap).map((body) =>
      moved(stack([header, body]).marks, MARGIN, MARGIN),
    );
  }

  const pages = [
    ...pagesUnder(
      puzzleHeader(sheet, wording, width, ruler),
      PUZZLE_GAP,
      (index, room) => puzzleBlock(sheet, index, room, wording, ruler),
      sheet.online && [codeBlock(sheet.online, wording, width, ruler)],
    ),
    ...pagesUnder(keyHeader(sheet, wording, width, ruler), KEY_GAP, (index) =>
      keyEntry(sheet, index, wording, width, ruler),
    ),
  ];
  pages.forEach((marks, index) => {
    const pageNumber = wording.pageNumber(index + 1, pages.length);
    marks.push(...moved(footer(credit, pageNumber, width, ruler).marks, MARGIN, bottom));
  });
  return { ...paper, title: sheet.title, pages };
}

function codeBlock(
  { link, code }: NonNullable<Sheet["online"]>,
  wording: SheetWording,
  width: number,
  ruler: Ruler,
): Block {
  const square = Math.max(SMALLEST_SQUARE, SMALLEST_CODE / code.length);
  const side = square * code.length;
  const text = paragraph(wording.scanToPlay, { size: 12, bold: true }, width - side - COLUMN_GAP, ruler);
  const mark: Mark = { kind: "code", x: 0, y: 0, square, rows: code, link };
  return {
    width,
    height: side,
    marks: [mark, ...moved(text.marks, side + COLUMN_GAP, (side - text.height) / 2)],
  };
}

/** Rows of blocks, in order, each with as many as fit. */
function sideBySide(blocks: readonly Block[], width: number): Block[] {
  const rows: Block[] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    if (!row || row.width + COLUMN_GAP + block.width > width) rows.push({ ...block });
    else {
      row.marks = [...row.marks, ...moved(block.marks, row.width + COLUMN_GAP, 0)];
      row.width += COLUMN_GAP + block.width;
      row.height = Math.max(row.height, block.height);
    }
  }
  return rows;
}

/** Fills each page with whole rows, and lets spare room widen the gaps up to threefold. */
function paginate(rows: readonly Block[], height: number, gap: number): Block[] {
  const heightOf = (page: readonly Block[]): number => page.reduce((sum, row) => sum + row.height, 0);
  const pages: Block[][] = [];
  for (const row of rows) {
    const page = pages.at(-1);
    if (page && heightOf(page) + page.length * gap + row.height <= height) page.push(row);
    else pages.push([row]);
  }
  return pages.map((page) => {
    const wider = Math.min(3 * gap, (height - heightOf(page)) / Math.max(1, page.length - 1));
    return stack(page.flatMap((row) => [row, space(wider)]));
  });
}

/** A long title shrinks before it wraps. */
function heading(title: string, width: number, ruler: Ruler): Block {
  const size = [20, 17].find((size) => ruler.width(title, { size, bold: true }) <= width) ?? 14;
  return paragraph(title, { size, bold: true }, width, ruler);
}

function puzzleHeader(sheet: Sheet, wording: SheetWording, width: number, ruler: Ruler): Block {
  const style = { size: 11 };
  const blank = (text: string, x: number, end: number): Mark[] => {
    const start = x + ruler.width(text, style) + 5;
    return [
      { kind: "text", x, y: 20, text, style },
      { kind: "rule", x: start, y: 22, width: end - start, dotted: false },
    ];
  };
  return stack([
    heading(sheet.title, width, ruler),
    {
      width,
      height: 32,
      marks: [...blank(wording.name, 0, width * 0.63), ...blank(wording.date, width * 0.67, width)],
    },
    paragraph(wording.instructions(sheet), { size: sheet.large ? 13 : 10.5 }, width, ruler),
    space(14),
  ]);
}

function keyHeader(sheet: Sheet, wording: SheetWording, width: number, ruler: Ruler): Block {
  return stack([
    heading(wording.answerKey, width, ruler),
    paragraph(sheet.title, { size: 11 }, width, ruler),
    space(14),
  ]);
}

/** A clue leaves one answer, so only a sheet without clues speaks of others. */
function keyEntry(sheet: Sheet, index: number, wording: SheetWording, width: number, ruler: Ruler): Block {
  const [indent, size] = [32, 10.5];
  const puzzle = sheet.puzzles[index]!;
  const remark = sheet.showClues ? "" : wording.otherAnswers(puzzle);
  const remarkWidth = remark ? ruler.width(remark, { size: 8.5 }) + 1 : 0;
  const words = puzzle.ladder.map((word) => withSpelling(puzzle.spellings, word));
  const ladder = paragraph(words.join(" → "), { size }, width - indent - remarkWidth - 10, ruler);
  const marks = [
    ...paragraph(`${index + 1}.`, { size, bold: true }, indent, ruler).marks,
    ...moved(ladder.marks, indent, 0),
    ...moved(paragraph(remark, { size: 8.5 }, remarkWidth, ruler).marks, width - remarkWidth, 2),
  ];
  return { width, height: ladder.height, marks };
}

function footer(credit: string, pageNumber: string, width: number, ruler: Ruler): Block {
  const style = { size: 8 };
  const left = paragraph(credit, style, width - 90, ruler);
  const right = moved(
    paragraph(pageNumber, style, 90, ruler).marks,
    width - ruler.width(pageNumber, style),
    0,
  );
  return stack([space(10), { ...left, marks: [...left.marks, ...right] }]);
}
