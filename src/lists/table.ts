// Reads the entries of a table, whether it came from CSV, from aligned text or from JSON records.

import { quote, series } from "../core/text.js";
import { type Choice, type Column, chooseColumns, entryOf, nameOf } from "./columns.js";
import { CountReader } from "./counts.js";
import { filled, type Row, type Top, topOf } from "./header.js";
import { isComment, isRule } from "./lines.js";
import { badList } from "./refusals.js";
import type { Rows } from "./rows.js";
import type { Tally } from "./tally.js";

const SAMPLE_ROWS = 1000;
const TOTAL = /^(?:total|sum|summe|gesamt)$/i;
const AVERAGE = /^(?:Average|Mean|AVERAGE|MEAN)$/;

/**
 * Returns which columns it read, in words. `chosen` are the user's columns, in lower case.
 * `header` is given where it is known, and every row is then an entry.
 */
export function readTable(rows: Rows, chosen: readonly string[], tally: Tally, header?: Row): string {
  // The first rows wait until they have shown the layout; the rest stream through.
  const waiting: Row[] = [];
  let reader: TableReader | undefined;
  const begin = (): TableReader => {
    const top = header ? { header, start: 0 } : topOf(waiting, chosen);
    const begun = new TableReader(waiting.slice(top.start), top, chosen, tally);
    for (const row of waiting.slice(0, top.start))
      if (!isBlank(row)) tally.skip(isRemark(row) ? "comment" : "title", filled(row).join(", "));
    for (const row of waiting.slice(top.start)) begun.read(row);
    return begun;
  };
  rows((row) => {
    if (reader) reader.read(row);
    else if (waiting.push(row) === SAMPLE_ROWS) reader = begin();
  });
  return (reader ?? begin()).finish();
}

function isBlank(row: Row): boolean {
  return row.every((cell) => cell === "" || isRule(cell));
}

/** A spreadsheet's "#N/A" or "#REF!" is a cell, not a comment. */
function isRemark(row: Row): boolean {
  return isComment(row[0] ?? "") && !/^#(?:\d+|N\/A|[A-Z/0]+[!?])$/.test(row[0]!);
}

class TableReader {
  private readonly header: Row;
  private readonly choice: Choice;
  private readonly counts: CountReader[];
  private readonly tally: Tally;
  private sum = 0;

  constructor(sample: readonly Row[], { header }: Top, chosen: readonly string[], tally: Tally) {
    const entries = sample.filter((row) => !isBlank(row) && !isRemark(row));
    this.header = header;
    this.choice = chooseColumns(header, entries, chosen);
    this.counts = this.choice.counts.map((column) => new CountReader(column.cells));
    this.tally = tally;
  }

  read(row: Row): void {
    const { header, choice, tally } = this;
    if (isBlank(row)) return;
    if (isRemark(row)) tally.skip("comment", filled(row).join(", "));
    // Files that were joined end to end repeat their header.
    else if (header.length > 1 && header.every((heading, i) => heading === row[i]))
      tally.skip("title", row.join(", "));
    else if (choice.grid) for (const cell of row) tally.entry(entryOf(cell));
    else for (let i = 0; i < choice.words.length; i++) this.readEntry(row, i);
  }

  private readEntry(row: Row, i: number): void {
    const { header, choice, tally } = this;
    const entry = entryOf(row[choice.words[i]!.index] ?? "");
    if (entry === "") {
      const isTitle = filled(row).length === 1 && row[0];
      if (choice.words.length === 1) tally.skip(isTitle ? "title" : "not-letters", filled(row).join(", "));
      return;
    }
    const which = Math.min(i, choice.counts.length - 1);
    const index = choice.counts[which]?.index ?? -1;
    if (header.length > 0 && index >= 0 && row[header.length] && /^\d+$/.test(row[index + 1] ?? "")) {
      throw badList(
        `The row ${quote(row.join())} has more cells than the header. Put quotes around a count that holds a comma.`,
      );
    }
    const count = this.counts[which]?.read(row[index] ?? "");
    const summary = TOTAL.test(entry) ? this.sum : AVERAGE.test(entry) ? this.sum / tally.taken : 0;
    if (count && tally.taken > 1 && Math.abs(count - summary) < count / 1000) {
      tally.skip("title", filled(row).join(", "));
      return;
    }
    tally.entry(entry, count);
    this.sum += count ?? 0;
  }

  finish(): string {
    this.tally.notes.push(...this.counts.flatMap((reader) => reader.notes()));
    const { words, counts, grid, note } = this.choice;
    if (note) this.tally.notes.push(note);
    const place = (columns: Column[]): string =>
      `${columns.length > 1 ? "columns" : "column"} ${series(columns.slice(0, 8).map(nameOf), "and")}`;
    if (
      grid &&
      words.length === 2 &&
      !words.some((column) => column.role === "group" || column.role === "word")
    ) {
      this.tally.notes.push({ reason: "both-columns" });
    }
    if (grid) return "words in every column";
    return `words in ${place(words)}${counts.length > 0 ? `, counts in ${place(counts)}` : ""}`;
  }
}
