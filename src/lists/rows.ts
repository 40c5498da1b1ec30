// Splits the text of a table into rows of cells.

import Papa from "papaparse";
import { ListRefusal } from "./advice.js";
import { isCount } from "./counts.js";
import { isHeader } from "./headings.js";
import { commonest, eachLine, isWord, tidy, unmarked } from "./lines.js";
import { spacedCells } from "./readers.js";
import { badList } from "./refusals.js";
import type { Sample } from "./sample.js";

/** Visits each row in turn. An empty line is a row too. */
export type Rows = (visit: (cells: string[]) => void) => void;

const MAX_ROW_LENGTH = 2 ** 22;

export function rowsOf(text: string, separator: string, sample: Sample): Rows {
  eachLine(text, (line, number) => {
    if (line.length <= MAX_ROW_LENGTH) return;
    throw new ListRefusal({ reason: "row-too-long", line: number });
  });
  if (separator === " ") return lineRows(text, spacedSplitter(sample));
  if (!text.includes('"')) return lineRows(text, (line) => line.split(separator));
  return quotedRows(text, separator);
}

function lineRows(text: string, split: (line: string) => string[]): Rows {
  return (visit) => {
    let last = 0;
    eachLine(text, (line, number) => {
      if (number > last + 1) visit([]);
      last = number;
      visit(split(line).map(tidy));
    });
  };
}

/** In a row with more cells than usual, neighbours of a kind are one cell: "ice cream 3 100". */
function spacedSplitter({ body }: Sample): (line: string) => string[] {
  const width = commonest(body.map((line) => spacedCells(line.text).length)) ?? 1;
  return (line) => {
    const cells = spacedCells(unmarked(tidy(line)));
    if (cells.length <= width || isHeader(cells)) return cells;
    const joined: string[] = [];
    cells.forEach((cell, i) => {
      const continues = i > 0 && isCount(cell) === isCount(cells[i - 1]!);
      joined.push(continues ? `${joined.pop()} ${cell}` : cell);
    });
    return joined;
  };
}

function quotedRows(text: string, separator: string): Rows {
  // Papa Parse sees a quote only at the very start of a cell.
  const tight = /[,;|]/.test(separator) ? text.replaceAll(`${separator} "`, `${separator}"`) : text;
  return (visit) => {
    let start = 0;
    Papa.parse<string[]>(tight, {
      delimiter: separator,
      newline: "\n",
      step({ data, errors, meta }) {
        if (errors.some((error) => error.code === "InvalidQuotes")) {
          // A stray quote would swallow the rows below it, so take it as ordinary text.
          lineRows(tight.slice(start, meta.cursor), (line) => line.split(separator))(visit);
        } else if (errors.length > 0) {
          let line = 1;
          for (let i = 0; i < start; i++) if (tight[i] === "\n") line++;
          throw badList(`The table is cut short: a quote in line ${line} never closes. Close or remove it.`);
        } else visit(data.map((cell) => (isWord(cell) ? cell : tidy(cell))));
        start = meta.cursor;
      },
    });
  };
}
