// The puzzles of one grade, each page in the columns and the size of box that fill it best.

import type { Room } from "../paper.js";
import { barePuzzle, narrowest, placedAt } from "../pdf/bare-puzzle.js";
import { type Placed, type Scale, widthInBoxes } from "../pdf/ladder-boxes.js";
import { type Block, type Mark, moved, spread, stack, widthOf } from "../pdf/marks.js";
import type { Misfit } from "../pdf/puzzle-block.js";
import { type Row, rowsOf } from "../rows.js";
import { hasWrittenClues, type Sheet, type SheetPuzzle } from "../sheet.js";
import { parOf } from "../wording.js";
import { gutterFor, roomIn } from "./pages.js";

const GAP = 16;
const COLUMN_GAP = 22;
const LABEL = 17;
const MOST_COLUMNS = 5;
/** From 11 mm down to 5. */
const BOXES = Array.from({ length: 18 }, (_, i) => 31 - i);
/** Under 6.5 mm a box is hard to write in. */
const ROOMY_BOX = 19;
const NARROWEST_LABEL = 84;

function scaleOf({ large }: Sheet, box: number): Scale {
  if (large) return { box: box * 1.25, clue: box < ROOMY_BOX ? 10 : 13, move: 9 };
  return { box, clue: box < ROOMY_BOX ? 8.5 : box < 23 ? 9 : 10, move: 7 };
}

/** With a printer's apostrophes and, in English, quotation marks. */
function typesetRows(sheet: Sheet, puzzle: SheetPuzzle): Row[] {
  return rowsOf(sheet, puzzle).map((row) => {
    const clue = row.clue.replace(/(\p{L}|_)'/gu, "$1’");
    return { ...row, clue: sheet.language ? clue : clue.replace(/"([^"]*)"/g, "“$1”") };
  });
}

/** Nothing if it is too wide for the column. Without clues it stands in the middle of it. */
function numbered(placed: Placed, number: number, column: number): Block | undefined {
  const { sheet, puzzle, say } = placed;
  const par = sheet.showClues ? "" : parOf(puzzle, say);
  const [bold, plain] = [{ size: 13, bold: true }, { size: 8.5 }];
  const least = Math.max(narrowest(placed), widthOf("000 ", bold) + widthOf(par, plain));
  if (Math.max(least, NARROWEST_LABEL) > column) return undefined;
  const width = hasWrittenClues(sheet) ? column : least;
  const label: Mark[] = [{ kind: "text", x: 0, y: 11, text: `${number}`, style: bold }];
  if (par) label.push({ kind: "text", x: width - widthOf(par, plain), y: 11, text: par, style: plain });
  const { height, marks } = stack([{ width, height: LABEL, marks: label }, barePuzzle(placed, width)]);
  return { width: column, height, marks: moved(marks, (column - width) / 2, 0) };
}

/** Why a puzzle fits no page of the book, however thick that turns out. */
export function misfitInBook(sheet: Sheet, puzzle: SheetPuzzle): Misfit | undefined {
  const room = roomIn(sheet, gutterFor(2 * sheet.puzzles.length + 4));
  const placed = placedAt(sheet, puzzle, scaleOf(sheet, BOXES.at(-1)!), typesetRows(sheet, puzzle));
  const block = numbered(placed, 1, room.width);
  if (block) return block.height > room.height ? { kind: "too-tall" } : undefined;
  const letters = Math.ceil(widthInBoxes(placed.rows));
  const over = Math.ceil((narrowest(placed) - room.width) / placed.scale.box);
  return { kind: "too-wide", letters, most: letters - over };
}

interface Setting {
  columns: number;
  box: number;
}

/** A page in one setting. `filled` is the share of it that its puzzles need. */
interface Trial extends Setting {
  rows: Block[];
  count: number;
  filled: number;
}

const SETTINGS = Array.from({ length: MOST_COLUMNS }, (_, i) =>
  BOXES.map((box) => ({ columns: i + 1, box })),
).flat();

/** `first` is the number of its first puzzle. */
export function sectionPages(
  sheet: Sheet,
  puzzles: readonly SheetPuzzle[],
  first: number,
  room: Room,
): Mark[][] {
  const rungs = puzzles.map((puzzle) => typesetRows(sheet, puzzle));

  function pageFrom(start: number, { columns, box }: Setting): Trial {
    const column = (room.width - COLUMN_GAP * (columns - 1)) / columns;
    const page: Trial = { columns, box, rows: [], count: 0, filled: 0 };
    for (let at = start, used = 0; at < puzzles.length; at += columns) {
      const placed = puzzles
        .slice(at, at + columns)
        .map((puzzle, i) => placedAt(sheet, puzzle, scaleOf(sheet, box), rungs[at + i]));
      const blocks = placed.flatMap((one, i) => numbered(one, first + at + i, column) ?? []);
      const height = Math.max(...blocks.map((block) => block.height));
      if (blocks.length < placed.length || used + height > room.height) break;
      used += height + GAP;
      page.rows.push({
        width: room.width,
        height,
        marks: blocks.flatMap(({ marks }, i) => moved(marks, i * (column + COLUMN_GAP), 0)),
      });
      page.count += blocks.length;
      // Clues have a use for half as much room again as they must have.
      const needs = placed.map((one) =>
        Math.min(column, narrowest(one) * (hasWrittenClues(sheet) ? 1.5 : 1)),
      );
      for (const [i, block] of blocks.entries())
        page.filled += (block.height * needs[i]!) / (room.width * room.height);
    }
    return page;
  }

  const pages: Trial[] = [];
  for (let start = 0; start < puzzles.length; start += pages.at(-1)!.count) {
    const last = pages.at(-1);
    // A page looks like the one before unless another setting is clearly better, and the last one always does.
    function merit({ columns, box, count, filled }: Trial): number {
      const isSame = columns === last?.columns && box === last.box;
      if (isSame && start + count === puzzles.length) return Infinity;
      return filled * (isSame ? 1.08 : 1) * (box < ROOMY_BOX ? (box / ROOMY_BOX) ** 3 / 2 : 1);
    }
    pages.push(
      SETTINGS.map((setting) => pageFrom(start, setting)).reduce((best, page) =>
        merit(page) > merit(best) ? page : best,
      ),
    );
  }
  return pages.map(({ rows }) => spread(rows, room.height, 4 * GAP).marks);
}
