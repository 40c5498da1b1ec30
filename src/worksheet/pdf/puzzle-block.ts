// Lays out one puzzle, in the largest boxes with which it fits on a page.

import { WordLadderError } from "../../core/errors.js";
import { resizes } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import { seededShuffle } from "../../puzzle/random.js";
import {
  besideWord,
  blanksOf,
  captionOf,
  placeOf,
  type Sheet,
  sharesMoves,
  unlike,
  whyNotShuffled,
  wordBankOf,
} from "../sheet.js";
import { withSpelling } from "../spellings.js";
import type { SheetWording } from "../wording.js";
import { bareLadder, boxes, ladderWidth, type Placed, ROW_GAP, type Scale } from "./ladder-boxes.js";
import { type Block, type Mark, moved, paragraph, type Ruler, space, stack } from "./marks.js";

export interface Room {
  width: number;
  height: number;
}

/** A box of 28 points is 1 cm, which suits a child's writing. */
const SCALES: readonly Scale[] = [
  { box: 28, clue: 11, move: 8 },
  { box: 24, clue: 10, move: 7.5 },
  { box: 21, clue: 9, move: 7 },
  { box: 18, clue: 8.5, move: 6.5 },
];
/** For the hand of a six-year-old. */
const LARGE_SCALES: readonly Scale[] = [
  { box: 38, clue: 15, move: 9 },
  { box: 33, clue: 13, move: 8.5 },
];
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
  const tangle = whyNotShuffled(puzzle, sheet);
  if (tangle) throw new WordLadderError("invalid-option", `${placeOf(puzzle, index)}: ${tangle}`);
  const letters = Math.max(...puzzle.ladder.map(lengthOf));
  const boxRoom = room.width - (sheet.showClues ? NUMBER_WIDTH + CLUE_GAP + MIN_CLUE_WIDTH : 0);
  const scales = [...(sheet.large ? LARGE_SCALES : []), ...SCALES].filter(
    ({ box }) => letters * box <= boxRoom,
  );
  for (const scale of scales) {
    const placed = { sheet, puzzle, number: index + 1, scale, wording, ruler };
    const block = sheet.showClues ? withClues(placed, room.width) : withPar(placed);
    if (block.height <= room.height) return block;
  }
  const most = Math.floor(boxRoom / SCALES.at(-1)!.box);
  const problem =
    scales.length === 0
      ? `A word of ${letters} letters is too wide for the page. Use words of at most ${most}.`
      : `The puzzle is too tall for one page. Shorten its ladder${sheet.showClues ? ", its clues" : ""} or the title.`;
  throw new WordLadderError("too-large", `${placeOf(puzzle, index)}: ${problem}`);
}

/** As wide as the page, with its number in the margin. */
function withClues(placed: Placed, pageWidth: number): Block {
  const { sheet, number, scale, ruler } = placed;
  const width = pageWidth - NUMBER_WIDTH;
  const heading = stack([
    paragraph(titleOf(placed), { size: scale.clue + 1, bold: true }, width, ruler),
    paragraph(sheet.shuffle ? ownRule(placed) : "", { size: scale.clue - 1 }, width, ruler),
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
function cluesBeside(placed: Placed, width: number): Block {
  const {
    puzzle: { ladder, moves },
    scale,
    wording,
    ruler,
  } = placed;
  // A beginner is spared reading, at every rung, what the instructions have said.
  const namesMoves = !(
    placed.sheet.large &&
    moves.length === 1 &&
    sharesMoves(placed.sheet) &&
    !resizes(moves)
  );
  const textX = ladderWidth(placed) + CLUE_GAP;
  const textWidth = width - textX;
  const blanks = blanksOf(ladder, placed.sheet);
  const rows = ladder.map((word, at): Block => {
    const move = at === 0 ? wording.startHere : wording.move(ladder[at - 1]!, word, moves);
    const text = stack([
      paragraph(namesMoves ? move : "", { size: scale.move, bold: true }, textWidth, ruler),
      paragraph(
        besideWord(placed.puzzle, word, !blanks.includes(word)),
        { size: scale.clue },
        textWidth,
        ruler,
      ),
    ]);
    const height = Math.max(scale.box, text.height);
    const marks = [
      ...moved(boxes(placed, at), 0, (height - scale.box) / 2),
      ...moved(text.marks, textX, (height - text.height) / 2),
    ];
    if (at < ladder.length - 1) {
      marks.push({ kind: "rule", x: textX, y: height + ROW_GAP / 2, width: textWidth, dotted: true });
    }
    return { width, height: height + ROW_GAP, marks };
  });
  return stack(rows);
}

/** The clues out of order, each with a line for its answer; and to their right, the ladder to order them on. */
function cluesApart(placed: Placed, width: number): Block {
  const { sheet, puzzle, scale, ruler } = placed;
  const ladder = bareLadder(placed);
  const ladderX = width - ladderWidth(placed);
  const line = Math.min(ladderWidth(placed), ladderX / 4);
  const textWidth = ladderX - line - 3 * CLUE_GAP;
  const blanks = blanksOf(puzzle.ladder, sheet);
  const mixed = [...seededShuffle(`${sheet.seed} ${puzzle.ladder}`)([...blanks])];
  const list = stack(
    unlike(mixed, blanks).map((word): Block => {
      const text = paragraph(puzzle.clues.get(word) ?? "", { size: scale.clue }, textWidth, ruler);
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

/** As narrow as its words allow, so that several stand side by side. */
function withPar(placed: Placed): Block {
  const { puzzle, number, wording, ruler } = placed;
  const width = Math.max(MIN_HEADING_WIDTH, ladderWidth(placed));
  return stack([
    paragraph(wording.puzzleNumber(number), { size: 12, bold: true }, width, ruler),
    paragraph(wording.par(puzzle), { size: 10 }, width, ruler),
    paragraph(titleOf(placed), { size: 10 }, width, ruler),
    paragraph(ownRule(placed), { size: 9 }, width, ruler),
    space(4),
    bareLadder(placed),
    wordBank(placed, width),
  ]);
}

function titleOf({ sheet, puzzle, wording }: Placed): string {
  const { difficulty } = puzzle;
  return [captionOf(puzzle, sheet), difficulty && wording.grade(difficulty)].filter(Boolean).join(" · ");
}

/** Its moves, if the instructions cannot name them. */
function ownRule({ sheet, puzzle, wording }: Placed): string {
  return sharesMoves(sheet) ? "" : wording.rule(puzzle.moves);
}

function wordBank({ sheet, puzzle, scale, wording, ruler }: Placed, width: number): Block {
  const words = wordBankOf(puzzle.ladder, sheet);
  if (!sheet.wordBank || words.length === 0) return space(0);
  const text = `${wording.wordBank} ${words.map((word) => withSpelling(puzzle.spellings, word)).join(", ")}`;
  return stack([space(2), paragraph(text, { size: scale.clue + 1 }, width, ruler)]);
}
