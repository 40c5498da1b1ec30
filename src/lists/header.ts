// Finds where a table's entries begin, below any titles, headings and units.

import { isCount, isMissing, isNumbering } from "./counts.js";
import { isHeader, isLabel, isSection, namesWords, type Role, roleOf } from "./headings.js";
import { caseOf, commonest, isComment, isWord, type LetterCase, share } from "./lines.js";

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

/** The filled cells of each column. */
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

/** `chosen` are the user's columns, in lower case. */
export function topOf(rows: readonly Row[], chosen: readonly string[]): Top {
  const table = new Outline(rows);
  const top = rows.slice(0, TOP_ROWS);
  const first = Math.max(
    0,
    top.findIndex((_, i) => !table.isTitle(i)),
  );
  const afterGap = (i: number): boolean => i === first || (i > first && isEmpty(rows[i - 1]!));
  // Lower down, "word,example" could be an entry, unless a gap or the export's details lie above it.
  const isPlaced = (i: number): boolean =>
    i <= first ||
    afterGap(i) ||
    rows.slice(first, i).every((row, above) => isEmpty(row) || table.isOdd(first + above));
  const hasRole = (row: Row, role: Role): boolean => row.some((cell) => roleOf(cell) === role);

  // A data frame leaves the cell above its row numbers empty.
  const headsIndex = (row: Row, i: number): boolean => {
    const below = columnsOf(rows.slice(i + 1, i + TOP_ROWS))[0] ?? [];
    return row[0] === "" && isCount(rows[i + 1]?.[0] ?? "") && (isNumbering(below) || row.some(namesWords));
  };

  // The signs of a header, surest first.
  const signs: ((row: Row, i: number) => boolean)[] = [
    (row, i) =>
      row.some((cell) => !isCount(cell) && chosen.includes(cell.toLowerCase())) &&
      (isPlaced(i) || table.headsNumbers(row)),
    (row) => hasRole(row, "word") && hasRole(row, "count") && table.headsNumbers(row),
    (row, i) => isHeader(row) && isPlaced(i) && !table.isCaption(i),
    (row, i) => i === first && headsIndex(row, i),
    (row, i) =>
      row.some(namesWords) &&
      !table.isCaption(i) &&
      isPlaced(i) &&
      filled(row).length > 1 &&
      (table.headsNumbers(row) || table.standsOut(i)),
    (row, i) => afterGap(i) && table.headsNumbers(row) && filled(row).length >= Math.min(2, table.width),
    (_, i) => i === first && table.headsWords(i),
  ];
  const at = signs.map((sign) => top.findIndex(sign)).find((index) => index >= 0);
  if (at === undefined) return { header: [], start: first };
  const next = rows[at + 1] ?? [];
  // Printed as text, it has no such cell, and the headings are one short.
  const padded = ["", ...rows[at]!];
  if (padded.length === next.length && headsIndex(padded, at)) return { header: padded, start: at + 1 };
  if (!table.headsNumbers(next) || /\d/.test(next.join())) return { header: rows[at]!, start: at + 1 };
  // Two rows of headings: group names above the real ones, or units below them.
  return { header: isHeader(next) && !isHeader(rows[at]!) ? next : rows[at]!, start: at + 2 };
}

function isEmpty(row: Row): boolean {
  return filled(row).length === 0 || isComment(row[0]!);
}

/** What a row of entries looks like, judged by the table's lower half, and how a row differs from that. */
class Outline {
  /** How many cells a row usually fills. */
  readonly width: number;
  private readonly rows: readonly Row[];
  private readonly columns: string[][];
  private readonly numeric: number[];
  private readonly cases: Set<LetterCase>[];

  constructor(rows: readonly Row[]) {
    const full = rows.filter((row) => !isEmpty(row));
    const lower = full.slice(Math.floor(full.length / 2));
    this.rows = rows;
    this.width = commonest(lower.map((row) => filled(row).length)) ?? 1;
    this.columns = columnsOf(lower);
    this.numeric = this.columns.flatMap((cells, i) => (holdsCounts(cells) ? [i] : []));
    this.cases = this.columns.map((cells) => commonCases(cells.filter(isWord)));
  }

  /** It has text where the entries have numbers. */
  headsNumbers(row: Row): boolean {
    const isText = (cell = ""): boolean =>
      !isMissing(cell) && (!/\s\d|^\P{L}*\d/u.test(cell) || roleOf(cell) !== undefined);
    return this.numeric.some((i) => isText(row[i])) && !row.some(isCount);
  }

  /** In a table without numbers: "Animals,Plants", "Week 1,Week 2", "name,definition" or "word,pupil". */
  headsWords(i: number): boolean {
    const row = this.rows[i]!;
    if (this.numeric.length > 0) return false;
    if (this.standsOut(i)) return true;
    if (filled(row).length < 2) return false;
    if (filled(row).every(isLabel)) return true;
    const differs = (cell: string, column: number): boolean =>
      isWord(cell) &&
      (this.hasOtherCase(cell, column) ||
        (roleOf(cell) === "other" && share(this.columns[column] ?? [], isWord) < 0.5));
    return (
      row.slice(1).every((cell, j) => !cell || differs(cell, j + 1)) &&
      (namesWords(row[0]!) || roleOf(row[1]!) === "other")
    );
  }

  /** It has capitals where the entries do not. */
  standsOut(i: number): boolean {
    const row = this.rows[i]!;
    const judged = row.flatMap((cell, column) => (cell && this.cases[column]?.size ? [column] : []));
    if (judged.length === 0) return caseOf(row.join()) === "capitalized" && !row.some(isWord);
    return judged.every(
      (column) =>
        !["lower", "none"].includes(caseOf(row[column]!)) && this.hasOtherCase(row[column]!, column),
    );
  }

  /** It could not pass for a row of entries. */
  isOdd(i: number): boolean {
    const row = this.rows[i]!;
    return (
      filled(row).length < this.width || this.standsOut(i) || !row.some(isWord) || this.headsNumbers(row)
    );
  }

  /** Phrases too few to head the columns: "Spelling words, Grade 2" above rows of three. */
  isCaption(i: number): boolean {
    const row = this.rows[i]!;
    return row.length < this.width && row.every((cell) => /\s/.test(cell));
  }

  /** A short row that something sets apart: "Our words", "Vocabulary" or "Week 12". */
  isTitle(i: number): boolean {
    if (isEmpty(this.rows[i]!)) return true;
    const cells = filled(this.rows[i]!);
    const apart = this.rows[i + 1]?.every((cell) => cell === "") ?? false;
    if (this.isCaption(i)) return true;
    if (cells.length === 1 && this.width > 1) return !isWord(cells[0]!) || apart || this.standsOut(i);
    return cells.length <= 2 && (apart || isSection(cells.join(" "))) && this.standsOut(i);
  }

  private hasOtherCase(cell: string, column: number): boolean {
    return Boolean(this.cases[column]?.size) && !this.cases[column]!.has(caseOf(cell));
  }
}

/** The cases that at least a tenth of these words have. */
function commonCases(words: readonly string[]): Set<LetterCase> {
  const cases = words.map(caseOf);
  return new Set([...new Set(cases)].filter((one) => share(cases, (other) => other === one) >= 0.1));
}
