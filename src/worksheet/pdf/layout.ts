// Places puzzles on pages, and then the key. It measures and decides; pdf.ts only draws.

import { SOUND_SENTENCES } from "../../languages/english/sound-sentences.js";
import type { SheetSentences } from "../../languages/sentences.js";
import { sheetSentences } from "../../languages/sheet-sentences.js";
import { paperSize, type Room } from "../paper.js";
import type { Sheet } from "../sheet.js";
import { withSpelling } from "../spellings.js";
import { instructionsOf, otherAnswersOf, titleOf } from "../wording.js";
import {
  type Block,
  inHeights,
  type Mark,
  moved,
  paragraph,
  space,
  spread,
  stack,
  widthOf,
} from "./marks.js";
import { practiceBlocks, printedPractice } from "./practice-block.js";
import { COLUMN_GAP, puzzleBlock } from "./puzzle-block.js";
import { scriptBlock } from "./script.js";

export interface Layout extends Room {
  pages: Mark[][];
}

/** Where a sheet can be played, and that address as a QR code. */
export interface Online {
  link: string;
  code: boolean[][];
}

/** Clear of the edge that an office printer cannot reach. */
const MARGIN = 36;
const PUZZLE_GAP = 16;
const KEY_GAP = 5;
/** A script takes the first of these that needs the fewest pages. */
const SCRIPT_STYLES = [
  { size: 11, columns: 1 },
  { size: 9.5, columns: 1 },
  { size: 8.5, columns: 2 },
];
const WORDS_IN_ENTRY = 50;
/** Half a millimetre, so that a tablet can read a photocopy. */
const SMALLEST_SQUARE = 1.44;
const SMALLEST_CODE = 90;

/** What a page leaves for the ladders, under its header. Every page repeats that, to be handed out alone. */
export function roomOn(sheet: Sheet, header = puzzleHeader): Room {
  const paper = paperSize(sheet.paper)!;
  const width = paper.width - 2 * MARGIN;
  return {
    width,
    height: paper.height - 2 * MARGIN - header(sheet, width).height - footer(sheet, "", width).height,
  };
}

/** For a sheet with no fault that stops a PDF. */
export function layOut(sheet: Sheet, online?: Online): Layout {
  const paper = paperSize(sheet.paper)!;
  const say = sheetSentences(sheet.language);
  const room = roomOn(sheet);
  const { width } = room;

  function pagesOf(rows: Block[], headerOf: typeof puzzleHeader, gap: number): Mark[][] {
    const header = headerOf(sheet, width);
    const { height } = roomOn(sheet, headerOf);
    const bodies = inHeights(rows, height, gap).map((page) => spread(page, height, 3 * gap));
    return bodies.map((body) => moved(stack([header, body]).marks, MARGIN, MARGIN));
  }

  const ladders = sheet.puzzles.map((_, index) => puzzleBlock(sheet, index, room) as Block);
  const code = online ? [codeBlock(online, say, width)] : [];
  const practice: Block[] = [];
  const practised = printedPractice(sheet).map(({ spelling }) => spelling);
  for (let at = 0; at < practised.length; at += WORDS_IN_ENTRY) {
    const words = practised.slice(at, at + WORDS_IN_ENTRY).join(", ");
    practice.push(paragraph(`${say.alsoPractise} → ${words}`, { size: 10.5 }, width));
  }
  const keys = (sheet.puzzles.some(({ sounds }) => sounds) ? SCRIPT_STYLES : SCRIPT_STYLES.slice(0, 1)).map(
    ({ size, columns }) => {
      const column = (width - COLUMN_GAP * (columns - 1)) / columns;
      const entries = sheet.puzzles.map((puzzle, index) =>
        puzzle.sounds ? scriptBlock(puzzle, index + 1, size, column) : keyEntry(sheet, index, say, width),
      );
      return pagesOf([...sideBySide(entries, width + 1), ...practice], keyHeader, KEY_GAP);
    },
  );
  const pages = [
    ...pagesOf(
      [...sideBySide(ladders, width), ...practiceBlocks(sheet, width), ...code],
      puzzleHeader,
      PUZZLE_GAP,
    ),
    ...keys.sort((a, b) => a.length - b.length)[0]!,
  ];
  for (const [index, marks] of pages.entries()) {
    const foot = footer(sheet, say.page(index + 1, pages.length), width);
    marks.push(...moved(foot.marks, MARGIN, paper.height - MARGIN - foot.height));
  }
  return { ...paper, pages };
}

function codeBlock({ link, code }: Online, say: SheetSentences, width: number): Block {
  const square = Math.max(SMALLEST_SQUARE, SMALLEST_CODE / code.length);
  const side = square * code.length;
  const text = paragraph(say.scanToPlay, { size: 12, bold: true }, width - side - COLUMN_GAP);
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

/** A long title shrinks before it wraps. */
function heading(title: string, width: number): Block {
  const size = [20, 17].find((size) => widthOf(title, { size, bold: true }) <= width) ?? 14;
  return paragraph(title, { size, bold: true }, width);
}

function puzzleHeader(sheet: Sheet, width: number): Block {
  const say = sheetSentences(sheet.language);
  const style = { size: 11 };
  const blank = (text: string, x: number, end: number): Mark[] => {
    const start = x + widthOf(text, style) + 5;
    return [
      { kind: "text", x, y: 20, text, style },
      { kind: "rule", x: start, y: 22, width: end - start, dotted: false },
    ];
  };
  return stack([
    heading(titleOf(sheet), width),
    {
      width,
      height: 32,
      marks: [...blank(say.name, 0, width * 0.63), ...blank(say.date, width * 0.67, width)],
    },
    paragraph(instructionsOf(sheet), { size: sheet.large ? 13 : 10.5 }, width),
    space(14),
  ]);
}

function keyHeader(sheet: Sheet, width: number): Block {
  const isScript = sheet.puzzles.some(({ sounds }) => sounds);
  return stack([
    heading(isScript ? SOUND_SENTENCES.script : sheetSentences(sheet.language).answerKey, width),
    paragraph(titleOf(sheet), { size: 11 }, width),
    paragraph(isScript ? SOUND_SENTENCES.longVowels : "", { size: 9.5 }, width),
    space(14),
  ]);
}

/** A clue leaves one answer, so only a sheet without clues speaks of others. */
function keyEntry(sheet: Sheet, index: number, say: SheetSentences, width: number): Block {
  const [indent, size] = [32, 10.5];
  const puzzle = sheet.puzzles[index]!;
  const remark = sheet.showClues ? "" : otherAnswersOf(puzzle, say);
  const remarkWidth = remark ? widthOf(remark, { size: 8.5 }) + 1 : 0;
  const words = puzzle.ladder.map((word) => withSpelling(puzzle.spellings, word));
  const ladder = paragraph(words.join(" → "), { size }, width - indent - remarkWidth - 10);
  const marks = [
    ...paragraph(`${index + 1}.`, { size, bold: true }, indent).marks,
    ...moved(ladder.marks, indent, 0),
    ...moved(paragraph(remark, { size: 8.5 }, remarkWidth).marks, width - remarkWidth, 2),
  ];
  return { width, height: ladder.height, marks };
}

function footer({ seed, language }: Sheet, pageNumber: string, width: number): Block {
  const credit = `word-ladder${seed === undefined ? "" : ` · ${sheetSentences(language).seed(seed)}`}`;
  const style = { size: 8 };
  const left = paragraph(credit, style, width - 90);
  const right = moved(paragraph(pageNumber, style, 90).marks, width - widthOf(pageNumber, style), 0);
  return stack([space(10), { ...left, marks: [...left.marks, ...right] }]);
}
