// Finds where a table's entries begin, below any titles, headings and units.

import { isCount, isMissing } from "./counts.js";
import { isHeader, isLabel, namesWords, roleOf } from "./headings.js";
import { caseOf, commonest, isComment, isWord, share } from "./lines.js";

export type Row = readonly string[];

export interface Top {
  /** Empty if the table has no headings. */
  header: Row;
  /** The index of the first row of entries. */
  start: number;
}

const TOP_ROWS = 30;

export function filled(row: Row): string[] {
  return row.filter(Boolean);
}

/** A row's columns, as many as the widest row has. */
export function columnsOf(rows: readonly Row[]): string[][] {
  const columns: string[][] = [];
  for (const row of rows) {
    row.forEach((cell, i) => {
      columns[i] ??= [];
      if (cell !== "") columns[i].push(cell);
    });
  }
  return columns;
}

export function holdsCounts(cells: readonly string[]): boolean {
  const present = cells.filter((cell) => !isMissing(cell));
  return share(present, isCount) > 0.5;
}

/** `chosen` are the headings that the user named, in lower case. */
export function topOf(rows: readonly Row[], chosen: readonly string[]): Top {
  const full = rows.filter((row) => filled(row).length > 0 && !isComment(row[0]!));
  // The lower half is surely entries, so it shows what a row of entries looks like.
  const lower = full.slice(Math.floor(full.length / 2));
  const columns = columnsOf(lower);
  const numeric = columns.flatMap((cells, i) => (holdsCounts(cells) ? [i] : []));
  const width = commonest(lower.map((row) => filled(row).length)) ?? 1;
  const top = rows.slice(0, TOP_ROWS);

  const isText = (cell = ""): boolean => !isMissing(cell) && !/^\P{L}*\d/u.test(cell);
  const headsNumbers = (row: Row): boolean => numeric.some((i) => isText(row[i])) && !row.some(isCount);
  const standsOut = (row: Row): boolean =>
    row.every((cell, i) => {
      const below = full.slice(full.indexOf(row) + 1).map((other) => other[i] ?? "");
      const cases = below.filter(isWord).map(caseOf);
      return (
        !cell ||
        cases.length === 0 ||
        (caseOf(cell) !== "lower" && share(cases, (other) => other === caseOf(cell)) < 0.1)
      );
    }) &&
    caseOf(row.join()) !== "lower" &&
    full.at(-1) !== row;

  // The first row that is plainly an entry. Above it, a row with one cell is a title if anything sets it apart.
  const isTitle = (row: Row, i: number): boolean => {
    const cells = filled(row);
    if (cells.length === 0 || isComment(row[0]!)) return true;
    const apart = i + 1 < rows.length && filled(rows[i + 1]!).length === 0;
    if (cells.length === 1 && width > 1) return !isWord(cells[0]!) || apart || standsOut(row);
    return caseOf(cells.join()) !== "lower" && cells.length <= 2 && apart && standsOut(row);
  };
  const first = Math.max(
    0,
    top.findIndex((row, i) => !isTitle(row, i)),
  );

  // Export details may look like entries, so a header is also sought just below a gap.
  const isPlaced = (i: number): boolean => i <= first + 1 || filled(rows[i - 1]!).length === 0;
  const wordsOnly = columns.every((cells) => cells.length === 0 || share(cells, isWord) > 0.5);
  const tests: ((row: Row, i: number) => boolean)[] = [
    (row) => row.some((cell) => chosen.includes(cell.toLowerCase())),
    (row, i) => isHeader(row) && (i <= first || !wordsOnly || row.some(namesWords)),
    (row, i) =>
      row.some(namesWords) &&
      headsNumbers(row) &&
      (isPlaced(i) || row.some((cell) => roleOf(cell) === "count")),
    (row, i) =>
      !wordsOnly &&
      isPlaced(i) &&
      row.some(namesWords) &&
      row.some((cell) => isWord(cell) && roleOf(cell) === "other"),
    (row, i) =>
      i >= first &&
      (i === first || filled(rows[i - 1]!).length === 0) &&
      headsNumbers(row) &&
      filled(row).length >= Math.min(2, width),
    (row, i) =>
      i === first && numeric.length === 0 && (standsOut(row) || (width > 1 && filled(row).every(isLabel))),
    (row, i) =>
      i === first &&
      !row.some(isCount) &&
      filled(row).length > 1 &&
      row.slice(1).every((cell) => !cell || roleOf(cell) === "other") &&
      !wordsOnly,
  ];
  const at = tests.map((test) => top.findIndex(test)).find((index) => index >= 0);
  if (at === undefined) return { header: [], start: first };
  const next = rows[at + 1] ?? [];
  if (isHeader(next) && !wordsOnly && chosen.length === 0) return { header: next, start: at + 2 };
  const hasUnits = headsNumbers(next) && !/\d/.test(next.join());
  return { header: rows[at]!, start: at + (hasUnits ? 2 : 1) };
}
