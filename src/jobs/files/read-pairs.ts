// The lines of a file of pairs: two words to a line, under any title and heading.

import { WordLadderError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";

export type PairLine = { line: number } & (
  | { from: string; to: string }
  | { problem: string }
  | { title: string }
);

const HEADING =
  /^(from,to|(start|begin|source|first)(word)?,(end|goal|target|finish|last|second)(word)?|word1,word2)$/;
/** A title is known only by the heading under it, which must follow within this many lines. */
const LONGEST_TITLE = 10;

/** The result reads some lines at a time, so that pairs can be answered as they arrive. */
export function pairReader(): (lines: readonly string[], firstNumber: number) => PairLine[] {
  let atStart = true;
  let backwards = false;
  return (lines, firstNumber) => {
    const rows = lines.flatMap((text, i) =>
      /^[\s,;"]*(#|sep=.?"?$|$)/i.test(text) ? [] : [{ text, line: firstNumber + i }],
    );
    const heading = atStart ? headingIn(rows.map(({ text }) => text)) : -1;
    if (heading >= 0) backwards = !isHeading(cellsOf(rows[heading]!.text));
    atStart &&= rows.length === 0;
    return rows.flatMap(({ text, line }, i): PairLine[] =>
      i === heading ? [] : [{ line, ...(i < heading ? { title: text } : pairIn(text, backwards)) }],
    );
  };
}

/** Its place, or -1. "source target" is a pair too, so it must be in columns, and have no pair in columns above it. */
function headingIn(texts: readonly string[]): number {
  if (/^\s*from\s+to\s*$/i.test(texts[0] ?? "")) return 0;
  const first = texts
    .slice(0, LONGEST_TITLE)
    .findIndex((text) => isInColumns(text) && (namesEnds(text) || "from" in pairIn(text, false)));
  return first >= 0 && namesEnds(texts[first]!) ? first : -1;
}

/** In either order. */
function namesEnds(text: string): boolean {
  return [cellsOf(text), cellsOf(text).slice(0, 2).reverse()].some(isHeading);
}

function isInColumns(text: string): boolean {
  return /[,;\t]/.test(text.trim().replace(/[,;]+$/, ""));
}

/** A spreadsheet divides its cells by commas, semicolons or tabs, and may quote them. */
function cellsOf(text: string): string[] {
  const cells = text
    .replaceAll('"', "")
    .split(isInColumns(text) ? /[,;\t]/.exec(text.trim())![0] : /\s|→|->|[,;]/);
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

function isHeading(cells: readonly string[]): boolean {
  return HEADING.test(
    cells
      .slice(0, 2)
      .join()
      .toLowerCase()
      .replace(/[\s_-]/g, ""),
  );
}

function pairIn(text: string, backwards: boolean): { from: string; to: string } | { problem: string } {
  const cells = cellsOf(text);
  // Both words may stand in the first column.
  const [from, to, third] = /\s|→|->/.test(cells[0]!) ? cellsOf(cells[0]!) : cells;
  // Between spaces, a third word makes the line a ladder or a sentence, and not a row.
  if (to === undefined || /[,;]/.test(to) || (!isInColumns(text) && /^\p{L}/u.test(third ?? ""))) {
    return { problem: `expected two words, such as "cold warm", not ${quote(text)}.` };
  }
  try {
    return backwards ? { from: toWord(to), to: toWord(from) } : { from: toWord(from), to: toWord(to) };
  } catch (error) {
    if (error instanceof WordLadderError) return { problem: error.message };
    throw error;
  }
}
