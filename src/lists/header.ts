// Which row of a table is its header. What stands above that is no part of the table.

import { isCount, isMissing, isNumbering } from "./counts.js";
import { isHeader, namesWords, roleOf } from "./headings.js";
import { caseOf, commonest, isWord, linesOf, share, standsOut } from "./lines.js";
import { type Row, RULE } from "./rows.js";

export interface Top {
  /** Empty if the table has no headings. */
  header: Row;
  /** The index of the first row of entries. */
  start: number;
}

const TOP_ROWS = 30;

export const filled = (row: Row): string[] => row.filter(Boolean);
const isPresent = (cell: string): boolean => !isMissing(cell);
export const holdsCounts = (cells: Row): boolean => share(cells.filter(isPresent), isCount) > 0.5;

/** The filled cells of each column. */
export function columnsOf(rows: readonly Row[]): string[][] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (): string[] => []);
  for (const row of rows) for (const [i, cell] of row.entries()) if (cell !== "") columns[i]!.push(cell);
  return columns;
}

/** `chosen` are the user's columns, in lower case. */
export function topOf(rows: readonly Row[], chosen: readonly string[]): Top {
  // The lower half shows what a row of entries looks like.
  const full = rows.filter((row) => row.some(Boolean));
  const lower = full.slice(Math.floor(full.length / 2));
  const width = commonest(lower.map((row) => filled(row).length)) ?? 1;
  const columns = columnsOf(lower);
  const numeric = columns.map(holdsCounts);
  const cases = columns.map((cells) => [...new Set(cells.flatMap(linesOf).filter(isWord).map(caseOf))]);

  const isText = (cell: string): boolean =>
    isPresent(cell) && (!/\s\d|^\P{L}*\d/u.test(cell) || !!roleOf(cell));
  const headsNumbers = (row: Row): boolean =>
    !row.some(isCount) && row.some((cell, i) => numeric[i] && isText(cell));
  /** Above words, it has a capital that they lack, or a number: "Animals", "Week 1". */
  const differs = (cell: string, i: number): boolean => standsOut(cell, cases[i] ?? []) || /\d/.test(cell);
  const headsWords = (row: Row): boolean => {
    const judged = row.flatMap((cell, i) => (cell && cases[i]?.length ? [differs(cell, i)] : []));
    return judged.length > 0
      ? judged.every(Boolean)
      : caseOf(row.join()) === "capitalized" && !row.some(isWord);
  };
  /** "word,pupil" above names, or "name,definition" above phrases. */
  const headsRest = (row: Row): boolean => {
    const judged = row.flatMap((cell, i) => (i > 0 && cell && columns[i]?.length ? [i] : []));
    const isUnlike = (i: number): boolean =>
      isWord(row[i]!) && (!cases[i]!.includes(caseOf(row[i]!)) || share(columns[i]!, isWord) < 0.5);
    const isNamed = (i: number): boolean =>
      roleOf(row[i]!) === "other" || (namesWords(row[0]!) && cases[i]!.length > 0);
    return judged.length > 0 && judged.every(isUnlike) && isNamed(judged[0]!);
  };
  /** A data frame leaves the cell above its row numbers empty. */
  const headsIndex = (row: Row, i: number): boolean =>
    row[0] === "" &&
    isCount(rows[i + 1]?.[0] ?? "") &&
    (row.some(namesWords) || isNumbering(columnsOf(rows.slice(i + 1, i + TOP_ROWS))[0]!));

  const first = rows.indexOf(full[0]!);
  const afterGap = (i: number): boolean => i === first || !rows[i - 1]?.some(Boolean);
  const isOdd = (row: Row): boolean =>
    filled(row).length < width || headsWords(row) || headsNumbers(row) || !row.some(isWord);
  // Lower down, "word,example" could be an entry, unless the export's details lie above it.
  const isPlaced = (i: number): boolean =>
    rows.slice(0, i).every(isOdd) || (afterGap(i) && (rows[i + 1] === RULE || headsWords(rows[i]!)));
  // A heading of counts above words is one of them: "word,total" above "yes,name".
  const fits = (row: Row): boolean =>
    headsWords(row) ||
    full.length === 1 ||
    !row.some((cell, i) => roleOf(cell) === "count" && share(columns[i] ?? [], isWord) === 1);

  // The signs of a header, surest first.
  const signs: ((row: Row, i: number) => boolean)[] = [
    (row, i) =>
      row.some((cell) => !isCount(cell) && chosen.includes(cell.toLowerCase())) &&
      (isPlaced(i) || headsNumbers(row)),
    (row) =>
      ["word", "count"].every((role) => row.some((cell) => roleOf(cell) === role)) && headsNumbers(row),
    (row, i) => isHeader(row) && isPlaced(i) && fits(row),
    (row, i) => i === first && (headsIndex(row, i) || rows[i + 1] === RULE),
    (row, i) =>
      row.some(namesWords) &&
      filled(row).length > 1 &&
      isPlaced(i) &&
      (headsNumbers(row) || (headsWords(row) && !row.some(isCount))),
    (row, i) => afterGap(i) && headsNumbers(row) && filled(row).length >= Math.min(2, width),
    (row, i) => i === first && !numeric.includes(true) && (headsWords(row) || headsRest(row)),
  ];
  const at = signs.map((sign) => rows.slice(0, TOP_ROWS).findIndex(sign)).find((index) => index >= 0);
  if (at === undefined) return { header: [], start: 0 };
  const [header, next = []] = [rows[at]!, rows[at + 1]];
  // Printed as text, a data frame's headings are one short.
  if (header.length + 1 === next.length && headsIndex(["", ...header], at))
    return { header: ["", ...header], start: at + 1 };
  if (!headsNumbers(next) || /\d/.test(next.join())) return { header, start: at + 1 };
  // Two rows of headings: group names above the real ones, or units below them.
  return { header: isHeader(next) && !isHeader(header) ? next : header, start: at + 2 };
}
