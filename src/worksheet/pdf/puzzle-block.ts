// Lays out one puzzle, in the largest boxes with which it fits on a page.

import { plainMoves } from "../../core/words/leaps.js";
import { resizes } from "../../core/words/moves.js";
import { sheetSentences } from "../../languages/sheet-sentences.js";
import type { Room } from "../paper.js";
import { besideKnown, isTerse, rowsOf } from "../rows.js";
import {
  captionOf,
  isPictured,
  MAX_RUNG_LETTERS,
  type Sheet,
  sharesMoves,
  shuffledClues,
  wordBankOf,
} from "../sheet.js";
import { parOf, ruleOf } from "../wording.js";
import {
  bareLadder,
  boxMarks,
  ladderWidth,
  linkRoom,
  type Placed,
  picturedLadder,
  ROW_GAP,
  type Scale,
  widthInBoxes,
} from "./ladder-boxes.js";
import { type Block, type Mark, moved, paragraph, space, stack } from "./marks.js";

/** A box of 28 points is 1 cm, which suits a child's writing. */
const SCALES: readonly Scale[] = [
  { box: 28, clue: 11, move: 9 },
  { box: 24, clue: 10, move: 8 },
  { box: 21, clue: 9, move: 7 },
  { box: 18, clue: 8.5, move: 6.5 },
];
/** For the hand of a six-year-old. */
const LARGE_SCALES: readonly Scale[] = [
  { box: 38, clue: 15, move: 11 },
  { box: 33, clue: 13, move: 10 },
];
/** Beside pictures, which take less room than clues. */
const PICTURE_SCALES: readonly Scale[] = [52, 40, 34, 28, 20].map((box) => ({ box, clue: 13, move: 10 }));
export const COLUMN_GAP = 22;
const NUMBER_WIDTH = 36;
const CLUE_GAP = 12;
const MIN_CLUE_WIDTH = 130;
const WIDEST_LADDER = 230;
const MIN_HEADING_WIDTH = 112;

/** Why a ladder fits no page. `most` is the letters that do fit. */
export type Misfit = { kind: "too-tall" } | { kind: "too-wide"; letters: number; most: number };

export function puzzleBlock(sheet: Sheet, index: number, room: Room): Block | Misfit {
  const puzzle = sheet.puzzles[index]!;
  const rows = rowsOf(sheet, puzzle);
  const letters = widthInBoxes(rows);
  const placedAt = (scale: Scale): Placed => ({
    sheet,
    puzzle,
    rows,
    number: index + 1,
    scale,
    say: sheetSentences(sheet.language),
  });
  if (isPictured(sheet)) {
    const blocks = (sheet.large ? PICTURE_SCALES : PICTURE_SCALES.slice(2)).map((scale) =>
      withPictures(placedAt(scale)),
    );
    const fitting = blocks.filter(({ width, height }) => width <= room.width && height <= room.height);
    // Two side by side are worth one size smaller.
    const block = fitting.slice(0, 2).find(({ width }) => 2 * width + COLUMN_GAP <= room.width) ?? fitting[0];
    const tooWide = { kind: "too-wide", letters: Math.ceil(letters), most: MAX_RUNG_LETTERS } as const;
    return block ?? (blocks.at(-1)!.width > room.width ? tooWide : { kind: "too-tall" });
  }
  const boxRoom = room.width - (sheet.showClues ? NUMBER_WIDTH + CLUE_GAP + MIN_CLUE_WIDTH : 0);
  const fitting = [...(sheet.large ? LARGE_SCALES : []), ...SCALES].filter(
    ({ box }) => letters * box <= boxRoom,
  );
  // Long words would squeeze their clues into three lines, so their boxes are a size smaller.
  const squeezes = ({ box }: Scale): boolean =>
    sheet.showClues && !sheet.large && box === SCALES[0]!.box && letters * box > WIDEST_LADDER;
  const scales = fitting.filter((scale) => !squeezes(scale));
  if (scales.length === 0)
    return { kind: "too-wide", letters: Math.ceil(letters), most: Math.floor(boxRoom / SCALES.at(-1)!.box) };
  for (const scale of scales) {
    const placed = placedAt(scale);
    const block = sheet.showClues ? withClues(placed, room.width) : withPar(placed);
    if (block.height <= room.height) return block;
  }
  return { kind: "too-tall" };
}

/** As wide as the page, with its number in the margin. */
function withClues(placed: Placed, pageWidth: number): Block {
  const { sheet, number, scale } = placed;
  const width = pageWidth - NUMBER_WIDTH;
  const heading = stack([
    paragraph(labelOf(placed), { size: scale.clue + 1, bold: true }, width),
    paragraph(
      sheet.shuffle || isTerse(sheet, placed.puzzle) ? ownRule(placed) : "",
      { size: scale.clue - 1 },
      width,
    ),
    wordBank(placed, width),
  ]);
  const body = sheet.shuffle ? cluesApart(placed, width) : cluesBeside(placed, width);
  const block = stack([heading, space(heading.height > 0 ? 5 : 0), body]);
  const style = { size: number < 100 ? 15 : 12, bold: true };
  const y = heading.height > 0 ? scale.clue + 1 : scale.box * 0.7;
  const label: Mark = { kind: "text", x: 0, y, text: `${number}.`, style };
  return { width: pageWidth, height: block.height, marks: [label, ...moved(block.marks, NUMBER_WIDTH, 0)] };
}

/** Each row has a word's boxes, and beside them its move over its clue. */
export function cluesBeside(placed: Placed, width: number): Block {
  const { sheet, puzzle, rows, scale } = placed;
  const moves = plainMoves(puzzle.moves);
  // A beginner is spared reading, at every rung, what the instructions have said.
  const spared = sheet.large && moves.length === 1 && !resizes(moves) && sharesMoves(sheet);
  const textX = ladderWidth(placed) + CLUE_GAP;
  const textWidth = width - textX;
  const blocks = rows.map((row, at): Block => {
    const beside = row.blank ? row.clue : besideKnown(row);
    const text = stack([
      paragraph(spared ? "" : row.order, { size: scale.move, bold: true }, textWidth),
      paragraph(beside, { size: scale.clue }, textWidth),
    ]);
    const boxes = scale.box + linkRoom(row, scale.box);
    const height = Math.max(boxes, text.height);
    const marks = [
      ...moved(boxMarks(row, scale.box), 0, (height - boxes) / 2),
      ...moved(text.marks, textX, (height - text.height) / 2),
    ];
    if (at < rows.length - 1) {
      marks.push({ kind: "rule", x: textX, y: height + ROW_GAP / 2, width: textWidth, dotted: true });
    }
    return { width, height: height + ROW_GAP, marks };
  });
  return stack(blocks);
}

/** The clues out of order, each with a line for its answer; and to their right, the ladder to order them on. */
export function cluesApart(placed: Placed, width: number): Block {
  const { sheet, puzzle, scale } = placed;
  const ladder = bareLadder(placed);
  const ladderX = width - ladderWidth(placed);
  const line = Math.min(ladderWidth(placed), ladderX / 4);
  const textWidth = ladderX - line - 3 * CLUE_GAP;
  const list = stack(
    shuffledClues(sheet, puzzle).map((clue): Block => {
      const text = paragraph(clue, { size: scale.clue }, textWidth);
      const height = Math.max(scale.box + ROW_GAP, text.height + scale.clue);
      const rule: Mark = { kind: "rule", x: 0, y: height - 2, width: line, dotted: false };
      return {
        width: ladderX,
        height,
        marks: [rule, ...moved(text.marks, line + CLUE_GAP, height - text.height)],
      };
    }),
  );
  return {
    width,
    height: Math.max(list.height, ladder.height),
    marks: [...list.marks, ...moved(ladder.marks, ladderX, 0)],
  };
}

/** It has nothing that a child must read, and is as narrow as its words allow. */
function withPictures(placed: Placed): Block {
  const ladder = picturedLadder(placed);
  const heading = `${placed.number}. ${labelOf(placed)}`;
  return stack([
    paragraph(heading, { size: 15, bold: true }, ladder.width),
    space(4),
    ladder,
    wordBank(placed, ladder.width),
  ]);
}

/** As narrow as its words allow, so that several stand side by side. */
function withPar(placed: Placed): Block {
  const { puzzle, number, say } = placed;
  const width = Math.max(MIN_HEADING_WIDTH, ladderWidth(placed));
  return stack([
    paragraph(say.puzzle(number), { size: 12, bold: true }, width),
    paragraph(parOf(puzzle, say), { size: 10 }, width),
    paragraph(labelOf(placed), { size: 10 }, width),
    paragraph(ownRule(placed), { size: 9 }, width),
    space(4),
    bareLadder(placed),
    wordBank(placed, width),
  ]);
}

function labelOf({ sheet, puzzle, say }: Placed): string {
  const { difficulty } = puzzle;
  return [captionOf(sheet, puzzle), difficulty && say.grades[difficulty]].filter(Boolean).join(" · ");
}

/** Its moves, if the instructions cannot name them. */
export function ownRule({ sheet, puzzle, say }: Placed): string {
  return sharesMoves(sheet) ? "" : ruleOf(puzzle.moves, say);
}

export function wordBank({ sheet, puzzle, scale, say }: Placed, width: number): Block {
  const words = wordBankOf(sheet, puzzle);
  if (words.length === 0) return space(0);
  const text = `${say.wordBank} ${words.join(", ")}`;
  return stack([space(2), paragraph(text, { size: scale.clue + 1 }, width)]);
}
