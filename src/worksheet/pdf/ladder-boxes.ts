// The letter boxes of a ladder.

import { lengthOf, writtenLetters } from "../../core/words/word.js";
import type { SheetSentences } from "../../languages/sentences.js";
import { type Sheet, type SheetPuzzle, typedStep } from "../sheet.js";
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
  number: number;
  scale: Scale;
  say: SheetSentences;
}

export const ROW_GAP = 3;

export function ladderWidth({ puzzle, scale }: Placed): number {
  return Math.max(...puzzle.ladder.map(lengthOf)) * scale.box;
}

export function bareLadder(placed: Placed): Block {
  const [width, height] = [ladderWidth(placed), placed.scale.box + ROW_GAP];
  return stack(placed.puzzle.ladder.map((_, at) => ({ width, height, marks: boxes(placed, at) })));
}

/** A box for each letter of a ladder's word. Only the ends have their letters filled in. */
export function boxes(
  { sheet, puzzle: { ladder, moves }, scale: { box: side } }: Placed,
  at: number,
): Mark[] {
  const word = ladder[at]!;
  const given = at === 0 || (at === ladder.length - 1 && !sheet.hideLast);
  // A removal leaves no letter to mark.
  const marking = sheet.large && !given && lengthOf(word) >= lengthOf(ladder[at - 1]!);
  const marked = marking ? typedStep(ladder[at - 1]!, word, moves)!.positions : [];
  return writtenLetters(word).flatMap((letter, i): Mark[] => {
    const look = given ? "given" : marked.includes(i) ? "marked" : "blank";
    const box: Mark = { kind: "box", x: i * side, y: 0, side, look };
    if (!given) return [box];
    const em = widthOf(letter, { size: 1, bold: true });
    const size = Math.min(side * 0.62, (side * 0.85) / em);
    const x = box.x + (side - em * size) / 2;
    return [box, { kind: "text", x, y: side * 0.72, text: letter, style: { size, bold: true } }];
  });
}
