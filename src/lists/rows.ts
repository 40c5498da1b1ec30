// Text to rows of cells, whatever its shape. Titles and comments go to the tally instead.

import Papa from "papaparse";
import { ListRefusal } from "./advice.js";
import { type Cut, wholeCut } from "./cells.js";
import { isComment, isRule, isWord, lineEnd, remarkIn, tidy } from "./lines.js";
import { badList } from "./refusals.js";
import type { Tally } from "./tally.js";

export type Row = readonly string[];
/** Visits each row in turn. An empty line is a row without cells. */
export type Rows<Cells = Row> = (visit: (row: Cells) => void) => void;

/** The row that stands for a line of dashes. */
export const RULE: Row = [];

export interface Layout {
  /** What divides a table's cells, or else how a line is cut. */
  cut: string | Cut;
  /** By line number. */
  titles: ReadonlySet<number>;
  unmarked(line: string): string;
}

const MAX_ROW_LENGTH = 2 ** 22;
/** A quoted cell is followed over so many further lines that hold quotes. */
const QUOTED_LINES = 20;

export function rowsOf(
  text: string,
  { cut, titles, unmarked }: Layout,
  tally: Tally,
): Rows<Iterable<string>> {
  const lastTitle = Math.max(0, ...titles);
  return (visit) => {
    for (let start = 0, number = 1; start < text.length; number++) {
      // Below the last title, a list of whole lines has no more use for their numbers.
      if (cut === wholeCut && number > lastTitle) start = tally.plainLines(text, start);
      let raw = text.slice(start, lineEnd(text, start));
      const isBare = isWord(raw);
      const line = isBare ? raw : tidy(raw);
      if (titles.has(number) || (!isBare && isComment(line))) {
        tally.skip(titles.has(number) ? "title" : "comment", line);
        visit([]);
      } else if (!isBare && (line === "" || isRule(line))) visit(line === "" ? [] : RULE);
      else if (typeof cut !== "string")
        visit(cut(isBare ? line : unmarked(unremarked(line, tally)), raw, tally));
      else {
        if (raw.length > MAX_ROW_LENGTH) throw new ListRefusal({ reason: "row-too-long", line: number });
        const { cells, unclosed } = parse(
          raw.includes(cut, remarkIn(raw)) ? raw : unremarked(raw, tally),
          cut,
        );
        const record = unclosed ? runOn(text, start, cut, number, tally) : undefined;
        visit(record ? cellsOf(record, cut) : cells.map(tidy));
        if (record) [raw, number] = [record, number + record.split("\n").length - 1];
      }
      start += raw.length + 1;
    }
  };
}

function unremarked(line: string, tally: Tally): string {
  const at = remarkIn(line);
  if (at >= 0) tally.skip("comment", line.slice(at + 1));
  return at < 0 ? line : line.slice(0, at).trimEnd();
}

/** Where quotes do not pair up, they are ordinary text. */
function parse(record: string, delimiter: string): { cells: string[]; paired: boolean; unclosed: boolean } {
  if (!record.includes('"')) return { cells: record.split(delimiter), paired: true, unclosed: false };
  // Papa Parse sees a quote only at the very start of a cell.
  const tight = record.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  const cells = errors.length === 0 && data[0] ? data[0] : record.split(delimiter);
  return { cells, paired: errors.length === 0, unclosed: errors[0]?.code === "MissingQuotes" };
}

export const cellsOf = (record: string, delimiter: string): string[] =>
  parse(record, delimiter).cells.map(tidy);

/** A line with those that its quoted cell runs on to. Nothing if the quote is a stray one, which would swallow rows. */
function runOn(
  text: string,
  start: number,
  delimiter: string,
  number: number,
  tally: Tally,
): string | undefined {
  for (let end = lineEnd(text, start), tries = 0; tries < QUOTED_LINES; tries++) {
    const next = text.indexOf('"', end);
    if (next < 0 && delimiter !== "\t" && !text.includes(delimiter, end))
      throw badList(`The table is cut short: a quote in line ${number} never closes. Close or remove it.`);
    if (next < 0) return;
    end = lineEnd(text, next);
    const { cells, paired, unclosed } = parse(text.slice(start, end), delimiter);
    if (unclosed) continue;
    const long = cells.find((cell) => cell.includes("\n") && cell.includes(delimiter));
    if (!paired || (long && holdsRows(long, delimiter))) return;
    if (long)
      tally.guess(
        "quote",
        `The quote in line ${number} was taken to run on over the lines below; remove it if they are rows.`,
      );
    return text.slice(start, end);
  }
}

/** Signs that a quoted cell is none: a tab in it, a quote that is a cell or stands for inches, or a whole row that is not prose. */
function holdsRows(cell: string, delimiter: string): boolean {
  const isRow = (line: string): boolean => line.includes(delimiter) && !line.includes(`${delimiter} `);
  return (
    delimiter === "\t" ||
    cell.startsWith(delimiter) ||
    cell.endsWith(delimiter) ||
    /\d$/.test(cell) ||
    cell.split("\n").slice(1, -1).some(isRow)
  );
}
