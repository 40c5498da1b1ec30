// Rows to entries. A table's first rows wait until they have shown its header and columns; the rest stream through.

import { quote } from "../core/text.js";
import { type Choice, type Column, chooseColumns, listed, nameOf } from "./columns.js";
import { CountReader, isCount } from "./counts.js";
import { filled, topOf } from "./header.js";
import { isHeader, namesWords } from "./headings.js";
import { caseOf, entryOf, hasLetters, type LetterCase, standsOut } from "./lines.js";
import { badList } from "./refusals.js";
import type { Row, Rows } from "./rows.js";
import type { Tally } from "./tally.js";

const SAMPLE_ROWS = 1000;

export function readEveryCell(rows: Rows<Iterable<string>>, tally: Tally): void {
  rows((row) => {
    for (const cell of row) tally.entry(cell);
  });
}

/**
 * Returns which columns it read, in words. `chosen` are the user's columns, in lower case.
 * `header` is given where it is known, and every row is then an entry.
 */
export function readTable(
  rows: Rows<Iterable<string>>,
  chosen: readonly string[],
  tally: Tally,
  header?: Row,
): string {
  const places: string[] = [];
  let waiting: Row[] = [];
  let table: Table | undefined;
  function begin(): Table {
    const top = header ? { header, start: 0 } : topOf(waiting, chosen);
    for (const row of waiting.slice(0, top.start))
      if (row.some(Boolean)) tally.skip("title", filled(row).join(", "));
    const below = waiting.slice(top.start).filter((row) => row.some(Boolean));
    const begun = new Table(top.header, chooseColumns(top.header, below, chosen), tally);
    for (const row of below) begun.read(row);
    waiting = [];
    return begun;
  }

  // A second table begins after a gap, with the first one's heading for its words.
  let wordHeading: string | undefined;
  let afterGap = true;
  rows((cells) => {
    const row: Row = Array.isArray(cells) ? cells : [...cells];
    if (
      !header &&
      afterGap &&
      wordHeading &&
      row.includes(wordHeading) &&
      !row.some(isCount) &&
      (isHeader(row) || caseOf(wordHeading) !== "lower")
    ) {
      places.push((table ?? begin()).finish());
      table = undefined;
    }
    if (afterGap && filled(row).length > 1 && !row.some(isCount)) wordHeading ??= row.find(namesWords);
    afterGap = !row.some(Boolean);
    if (table && !afterGap) table.read(row);
    else if (!table && waiting.push(row) === SAMPLE_ROWS) table = begin();
  });
  places.push((table ?? begin()).finish());
  return places[0]!;
}

class Table {
  private readonly header: Row;
  private readonly choice: Choice;
  private readonly counts: CountReader[];
  private readonly tally: Tally;
  /** The columns that are read, or already named as left out. */
  private readonly accounted: Set<number>;
  private readonly cases: LetterCase[];
  private sum = 0;
  private counted = 0;

  constructor(header: Row, choice: Choice, tally: Tally) {
    [this.header, this.choice, this.tally] = [header, choice, tally];
    this.counts = choice.counts.map((column) => new CountReader(column.cells));
    this.accounted = new Set([...choice.words, ...choice.counts].map((column) => column.index));
    this.cases = choice.words[0]?.cells.slice(0, 2).map(caseOf) ?? [];
  }

  read(row: Row): void {
    const { header, choice, tally, accounted } = this;
    // Files that were joined end to end repeat their header.
    if (header.length > 1 && header.every((heading, i) => heading === row[i]))
      tally.skip("title", filled(row).join(", "));
    else if (choice.grid) for (const cell of row) tally.entry(cell);
    else {
      for (let i = 0; i < choice.words.length; i++) this.readEntry(row, i);
      for (let index = 0; index < row.length; index++) {
        if (accounted.has(index) || !hasLetters(row[index]!)) continue;
        accounted.add(index);
        tally.leaveOut(`column ${nameOf({ heading: header[index] ?? "", index })}`);
      }
    }
  }

  private readEntry(row: Row, i: number): void {
    const { header, choice, tally } = this;
    const entry = entryOf(row[choice.words[i]!.index] ?? "");
    const which = Math.min(i, choice.counts.length - 1);
    const index = choice.counts[which]?.index ?? -1;
    if (header.length > 0 && index >= 0 && row[header.length] && /^\d+$/.test(row[index + 1] ?? "")) {
      throw badList(
        `The row ${quote(row.join())} has more cells than the header. Put quotes around a count that holds a comma.`,
      );
    }
    const count = this.counts[which]?.read(row[index] ?? "");
    if (entry === "" && choice.words.length === 1) tally.skip("not-letters", filled(row).join(", "));
    else if (count && this.isSummary(entry, count)) tally.skip("title", filled(row).join(", "));
    else {
      tally.entry(entry, count);
      this.sum += count ?? 0;
      this.counted++;
    }
  }

  /** A row of totals adds up, and has a capital that the entries lack. Without one, it may be a word by chance. */
  private isSummary(entry: string, count: number): boolean {
    const name = /^(?:(total|sum|summe|gesamt)|average|mean)$/i.exec(entry);
    if (
      !name ||
      this.counted < 2 ||
      Math.abs(count - this.sum / (name[1] ? 1 : this.counted)) >= count / 1000
    )
      return false;
    if (standsOut(entry, this.cases)) return true;
    this.tally.guess(
      "total",
      `Kept ${quote(entry)}, which may sum up the rows above it; put # before such a row to leave it out.`,
    );
    return false;
  }

  finish(): string {
    const { words, counts, grid, note } = this.choice;
    for (const doubt of this.counts.flatMap((reader) => reader.notes())) this.tally.guess(doubt, doubt);
    if (note) this.tally.guess("columns", note);
    const place = (what: string, columns: Column[]): string[] =>
      columns.length === 0
        ? []
        : [`${what} in ${columns.length > 1 ? "columns" : "column"} ${listed(columns)}`];
    return grid
      ? "words in every column"
      : [...place("words", words), ...place("counts", counts)].join(", ") || "no rows";
  }
}
