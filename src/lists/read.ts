// The pipeline: text, its titles and shape, rows, header and columns, entries, and a report.

import { WordLadderError } from "../core/errors.js";
import { checkArray, checkChoice, checkFlag, checkOptions } from "../core/options.js";
import { quote } from "../core/text.js";
import { ListRefusal } from "./advice.js";
import {
  type Cut,
  definitionCut,
  hasCommas,
  knuthCut,
  seriesCut,
  spacedCells,
  spacedCut,
  wholeCut,
} from "./cells.js";
import { isCount } from "./counts.js";
import { readData } from "./data.js";
import { readEveryCell, readTable } from "./entries.js";
import { filled } from "./header.js";
import { isHeader } from "./headings.js";
import { commonest, isWord, unwrapped, withoutHtml, withWholeCells } from "./lines.js";
import { parseLiterals } from "./literals.js";
import { MAX_ENTRIES } from "./refusals.js";
import { cellsOf, rowsOf } from "./rows.js";
import { type Line, sampleOf } from "./sample.js";
import { delimiterOf, formatOf } from "./shape.js";
import { type AddWord, Tally } from "./tally.js";
import { checkEncoding, type Decoded } from "./text.js";
import { doubtfulTitles, titlesOf } from "./titles.js";
import { FORMATS, type ListFormat, type ListOptions, type Report } from "./types.js";

const DELIMITER_NAMES: Record<string, string> = {
  "\t": "tabs",
  ",": "commas",
  ";": "semicolons",
  " ": "spaces",
};

export function checkListOptions(options: ListOptions): void {
  checkOptions(options, '{ format: "csv" }');
  const { format, columns = [], encoding, skipCapitalized } = options;
  if (format !== undefined) checkChoice("format", format, FORMATS);
  if (encoding !== undefined) checkEncoding(encoding);
  checkFlag("skipCapitalized", skipCapitalized);
  for (const column of checkArray("columns", columns, '["word", "count"]')) {
    if (typeof column === "string" ? column.trim() !== "" : Number.isInteger(column)) continue;
    throw new WordLadderError(
      "invalid-option",
      `A column is a heading or a number from 1, not ${quote(column)}.`,
    );
  }
  if (columns.length > 0 && format !== undefined && format !== "csv" && format !== "json") {
    throw new ListRefusal({ reason: "format-has-no-columns", format }, "invalid-option");
  }
}

/** Hands each word to `add` as it is found, so that a huge list never becomes an array. */
export function readWordList(
  { text: saved, encoding, note }: Decoded,
  options: ListOptions,
  add: AddWord,
): Report & { format: ListFormat } {
  const text = /^(?:#.*\n){0,9}#html:true/i.test(saved) ? withoutHtml(saved) : withWholeCells(saved);
  const chosen = (options.columns ?? []).map((column) => String(column).trim().toLowerCase());
  const { lines, unmarked } = sampleOf(text);
  // Whoever asks for a word per line gets every line that is one.
  const titles = options.format === "lines" ? [] : titlesOf(lines);
  const body = lines.filter((line) => !titles.includes(line));
  const format = options.format ?? formatOf(lines, body, chosen.length > 0);

  /** Returns what it read, in words. */
  function read(tally: Tally): string {
    const rows = (cut: string | Cut, skipped = titles): ReturnType<typeof rowsOf> =>
      rowsOf(text, { cut, titles: new Set(skipped.map((line) => line.number)), unmarked }, tally);
    switch (format) {
      case "json":
        return `JSON or code: ${readData(parseLiterals(text, tally), chosen, tally)}`;
      case "knuth":
        readTable(rows(knuthCut, []), [], tally, ["word", "count"]);
        return "Knuth's words.dat";
      case "lines":
        readEveryCell(rows(wholeCut), tally);
        return "a word per line";
      case "words": {
        const commas = hasCommas(body);
        readEveryCell(rows(seriesCut(commas)), tally);
        return `words separated by ${commas ? "commas" : "spaces"}`;
      }
      case "definitions":
        readEveryCell(rows(definitionCut(body)), tally);
        return "a word and its definition per line";
      case "csv": {
        const delimiter = delimiterOf(lines, body);
        const table = rows(
          delimiter === " " ? spacedCut(body) : delimiter,
          unlessHeaders(titles, body, delimiter, chosen),
        );
        return `a table divided by ${DELIMITER_NAMES[delimiter] ?? quote(delimiter)}, with ${readTable(table, chosen, tally)}`;
      }
    }
  }

  // A rehearsal that keeps nothing refuses an oversized list before it fills the memory. Lines have been counted.
  if (format !== "json" && format !== "lines" && mayBeOversized(text)) read(new Tally(() => {}));
  const tally = new Tally(add, options.skipCapitalized);
  const shape = read(tally);
  checkHasWords(tally, shape);
  if (options.format !== "lines" && format !== "json" && format !== "knuth")
    noteDoubtfulTitles(body, format, tally);
  const { taken, skipped } = tally;
  // A shape that leaves nearly everything out is probably the wrong one.
  if (skipped.some(({ reason, count }) => reason === "not-letters" && count >= 3 * taken))
    tally.guess("shape", { reason: "mostly-skipped" });
  return { format, shape, taken, encoding, skipped, notes: [...(note ? [note] : []), ...tally.notes] };
}

/** A line that is as wide as the rows directly below it is left for the table to judge. */
function unlessHeaders(
  titles: Line[],
  body: readonly Line[],
  delimiter: string,
  chosen: readonly string[],
): Line[] {
  const cellsIn = ({ raw, text }: Line): string[] =>
    delimiter === " " ? spacedCells(text) : cellsOf(raw, delimiter);
  const width = commonest(body.map((line) => cellsIn(line).length)) ?? 0;
  const mayHead = (line: Line, cells: string[]): boolean =>
    cells.some((cell) => chosen.includes(cell.toLowerCase())) ||
    (filled(cells).length > 1 &&
      (line.underlined ||
        (cells.length === width && !line.closes && !cells.some(isCount)) ||
        (isHeader(cells) && cells.length >= width)));
  return titles.filter((line) => !mayHead(line, cellsIn(line)));
}

function noteDoubtfulTitles(body: readonly Line[], format: ListFormat, tally: Tally): void {
  const dropped = tally.skipped.flatMap((group) => group.examples).map(unwrapped);
  const kept = doubtfulTitles(body).filter(
    (text) => (format === "words" || isWord(text)) && !dropped.includes(text),
  );
  const named = kept.slice(0, 3).map(quote).join(", ");
  if (named)
    tally.guess("title", `Kept ${named}, which may be a title; put # before a title to leave it out.`);
}

export function checkHasWords({ taken, skipped }: Tally, shape: string): void {
  if (taken === 0) throw new ListRefusal({ reason: "no-words", shape, skipped });
}

/** Every entry but the last ends at a space, a line end or a separator. */
function mayBeOversized(text: string): boolean {
  if (text.length <= 2 * MAX_ENTRIES) return false;
  let ends = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 65 || code === 124) ends++;
  }
  return ends >= MAX_ENTRIES;
}
