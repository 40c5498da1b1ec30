// Lays out one puzzle, in the largest boxes with which it fits on a page.

import { WordLadderError } from "../core/errors.js";
import { lengthOf, writtenLetters } from "../core/words/word.js";
import { type Block, type Mark, moved, paragraph, type Ruler, space, stack } from "./marks.js";
import { placeOf, type Sheet, type SheetPuzzle, sharesMoves } from "./sheet.js";
import type { SheetWording } from "./wording.js";

export interface Room {
  width: number;
  height: number;
}

interface Scale {
  box: number;
  clue: number;
  move: number;
}

/** A box of 28 points is 1 cm, which suits a child's writing. */
const SCALES: readonly Scale[] = [
  { box: 28, clue: 11, move: 8 },
  { box: 24, clue: 10, move: 7.5 },
  { box: 21, clue: 9, move: 7 },
  { box: 18, clue: 8.5, move: 6.5 },
];
const ROW_GAP = 3;
const NUMBER_WIDTH = 36;
const CLUE_GAP = 12;
const MIN_CLUE_WIDTH = 130;
const MIN_HEADING_WIDTH = 112;

export function puzzleBlock(
  sheet: Sheet,
  index: number,
  room: Room,
  wording: SheetWording,
  ruler: Ruler,
): Block {
  const puzzle = sheet.puzzles[index]!;
  const letters = Math.max(...puzzle.ladder.map(lengthOf));
  const boxRoom = room.width - (sheet.showClues ? NUMBER_WIDTH + CLUE_GAP + MIN_CLUE_WIDTH : 0);
  const scales = SCALES.filter(({ box }) => letters * box <= boxRoom);
  for (const scale of scales) {
    const block = sheet.showClues
      ? withClues(puzzle, index + 1, scale, room.width, wording, ruler)
      : withPar(puzzle, index + 1, scale, sharesMoves(sheet), wording, ruler);
    if (block.height <= room.height) return block;
  }
  const most = Math.floor(boxRoom / SCALES.at(-1)!.box);
  const problem =
    scales.length === 0
      ? `A word of ${letters} letters is too wide for the page. Use words of at most ${most}.`
      : `The puzzle is too tall for one page. Shorten its ladder${sheet.showClues ? ", its clues" : ""} or the title.`;
  throw new WordLadderError("too-large", `${placeOf(puzzle, index)}: ${problem}`);
}

/** As wide as the page. Each row has a word's boxes, and beside them its move over its clue. */
function withClues(
  puzzle: SheetPuzzle,
  number: number,
  scale: Scale,
  width: number,
  wording: SheetWording,
  ruler: Ruler,
): Block {
  const { ladder, moves, clues } = puzzle;
  const textX = NUMBER_WIDTH + Math.max(...ladder.map(lengthOf)) * scale.box + CLUE_GAP;
  const textWidth = width - textX;
  const rows = ladder.map((word, at): Block => {
    const move = at === 0 ? wording.startHere : wording.move(ladder[at - 1]!, word, moves);
    const text = stack([
      paragraph(move, { size: scale.move, bold: true }, textWidth, ruler),
      paragraph(clues.get(word) ?? "", { size: scale.clue }, textWidth, ruler),
    ]);
    const height = Math.max(scale.box, text.height);
    const marks = [
      ...moved(boxes(ladder, at, scale.box, ruler), NUMBER_WIDTH, (height - scale.box) / 2),
      ...moved(text.marks, textX, (height - text.height) / 2),
    ];
    if (at < ladder.length - 1) {
      marks.push({ kind: "rule", x: textX, y: height + ROW_GAP / 2, width: textWidth, dotted: true });
    }
    return { width, height: height + ROW_GAP, marks };
  });
  const style = { size: number < 100 ? 15 : 12, bold: true };
  const label: Mark = { kind: "text", x: 0, y: scale.box * 0.7, text: `${number}.`, style };
  return stack([{ ...space(0), marks: [label] }, ...rows]);
}

/** As narrow as its words allow, so that several stand side by side. */
function withPar(
  puzzle: SheetPuzzle,
  number: number,
  scale: Scale,
  ruleIsKnown: boolean,
  wording: SheetWording,
  ruler: Ruler,
): Block {
  const { ladder, moves } = puzzle;
  const width = Math.max(MIN_HEADING_WIDTH, ...ladder.map((word) => lengthOf(word) * scale.box));
  return stack([
    paragraph(wording.puzzleNumber(number), { size: 12, bold: true }, width, ruler),
    paragraph(wording.par(puzzle), { size: 10 }, width, ruler),
    paragraph(ruleIsKnown ? "" : wording.rule(moves), { size: 9 }, width, ruler),
    space(4),
    ...ladder.map((_, at) => ({
      width,
      height: scale.box + ROW_GAP,
      marks: boxes(ladder, at, scale.box, ruler),
    })),
  ]);
}

/** A box for each letter of a ladder's word. Only the two ends have their letters filled in. */
function boxes(ladder: readonly string[], at: number, side: number, ruler: Ruler): Mark[] {
  const isEnd = at === 0 || at === ladder.length - 1;
  return writtenLetters(ladder[at]!).flatMap((letter, i): Mark[] => {
    const box: Mark = { kind: "box", x: i * side, y: 0, side, shaded: isEnd };
    if (!isEnd) return [box];
    const em = ruler.width(letter, { size: 1, bold: true });
    const size = Math.min(side * 0.62, (side * 0.85) / em);
    const x = box.x + (side - em * size) / 2;
    return [box, { kind: "text", x, y: side * 0.72, text: letter, style: { size, bold: true } }];
  });
}
