// Which columns of a table hold the words, and which their counts.

import { quote, series } from "../core/text.js";
import { type ColumnChoice, type ListNote, ListRefusal } from "./advice.js";
import { isNumbering } from "./counts.js";
import { columnsOf, holdsCounts } from "./header.js";
import { namesWords, type Role, roleOf } from "./headings.js";
import { entryOf, isWord, linesOf, share } from "./lines.js";
import type { Row } from "./rows.js";

export interface Column {
  index: number;
  heading: string;
  role: Role | undefined;
  /** Its first cells, without the empty ones. */
  cells: string[];
  /** The part of them that are words. */
  wordy: number;
  numeric: boolean;
}

export interface Choice {
  words: Column[];
  /** None, one for all the words, or one beside each column of words. */
  counts: Column[];
  /** Every cell is an entry, however wide its row. */
  grid: boolean;
  /** A guess that the user should hear of. */
  note?: ListNote;
}

export const nameOf = ({ heading, index }: Pick<Column, "heading" | "index">): string =>
  heading ? quote(heading) : String(index + 1);

export function listed(columns: readonly Column[], conjunction: "and" | "or" = "and"): string {
  return series([...columns.slice(0, 8).map(nameOf), ...(columns.length > 8 ? ["others"] : [])], conjunction);
}

const choiceOf = (...columns: Column[]): ColumnChoice =>
  columns.map(({ heading, index }) => (/^\p{L}{1,30}$/u.test(heading) ? heading : index + 1));

export function chooseColumns(header: Row, rows: readonly Row[], chosen: readonly string[]): Choice {
  const columns = columnsOf([header.map(() => ""), ...rows]).map((cells, index): Column => {
    const [heading, wordy] = [header[index] ?? "", share(cells.flatMap(linesOf).map(entryOf), isWord)];
    return { index, heading, role: roleOf(heading), cells, wordy, numeric: holdsCounts(cells) };
  });
  const named = chosen.map((name) => {
    const found = columns.find(({ heading }) => heading.toLowerCase() === name) ?? columns[Number(name) - 1];
    if (found) return found;
    throw new ListRefusal(
      { reason: "no-such-column", name, columns: listed(columns, "or") },
      "invalid-option",
    );
  });
  const used = columns.filter((column) => column.cells.length > 0);
  const [namedWords, namedCounts] = [
    named.filter(({ numeric }) => !numeric),
    named.filter(({ numeric }) => numeric),
  ];
  const words = namedWords.length > 0 ? namedWords : wordColumns(columns, used);
  const counts = namedCounts.length > 0 ? namedCounts : countColumns(used, words, rows);
  const [word, count] = [words[0]!, counts[0]!];
  const bare = { words, counts: [], grid: false };

  // Numbers with no heading may be no counts at all: years, or the row numbers of a filtered data frame.
  const guessed = namedCounts.length > 0 ? [] : counts.filter((column) => !column.role);
  const odd = guessed.find((column) => holdsYears(column) || (column.index === 0 && header[0] === ""));
  if (odd) {
    const holds = holdsYears(odd) ? "years" : "row numbers";
    return {
      ...bare,
      note: { reason: "not-counts", column: nameOf(odd), holds, choose: choiceOf(word, odd) },
    };
  }
  if (counts.length > 1 && counts.length !== words.length) {
    if (named.length > 0 && namedCounts.length === 0) return bare;
    throw new ListRefusal({
      reason: "several-count-columns",
      columns: listed(counts),
      choose: choiceOf(word, count),
    });
  }
  if (guessed.some(mayHoldRanks))
    return { ...bare, counts, note: { reason: "maybe-ranks", column: nameOf(count) } };
  const grid = named.length === 0 && words.length > 1 && words.length === used.length;
  const isPair = grid && words.length === 2 && !words.some(({ role }) => role === "group" || role === "word");
  return { words, counts, grid, note: isPair ? { reason: "both-columns" } : undefined };
}

function wordColumns(columns: readonly Column[], used: readonly Column[]): Column[] {
  const texts = used.filter((column) => !column.numeric);
  const plainly = columns.filter((column) => namesWords(column.heading) && !column.numeric);
  const headed = plainly.length > 0 ? plainly : texts.filter((column) => column.role === "word");
  // "Word 1" and "Word 2" are alike; of "Lemma" and "Word", the words are the second.
  const called = headed.filter((column) => /\bwords?(?:\b|\d)/i.test(column.heading));
  if (headed.length > 0 || used.length === 0) return called.length > 0 ? called : headed.slice(0, 1);

  const open = texts.filter((column) => !describesWords(column));
  const candidates = open.some((column) => column.wordy > 0.2) ? open : texts;
  const words = candidates.filter((column) => column.wordy > (column === candidates[0] ? 0.2 : 0.5));
  if (words.length === 0) throw new ListRefusal({ reason: "no-word-column" });
  if (words.length === 1) return words;
  const counted = used.filter((column) => column.numeric && !isNumbering(column.cells)).length;
  const wordy = candidates.reduce((sum, column) => sum + column.wordy, 0) / candidates.length;
  const alike = candidates.length > 2 ? wordy >= 0.75 : words.every((column) => column.wordy >= 0.8);
  if (
    alike &&
    !candidates.some(({ role }) => role === "language") &&
    [0, candidates.length].includes(counted)
  )
    return candidates;
  throw new ListRefusal({
    reason: "several-word-columns",
    columns: listed(words),
    choose: choiceOf(words[0]!),
  });
}

/** Its heading says so, or it repeats a few values as parts of speech do, or its cells are like "Week 2". */
function describesWords({ cells, role, heading }: Column): boolean {
  if (role === "group") return false;
  if (role === "other" && !/\d/.test(heading)) return true;
  return new Set(cells).size <= 0.7 * cells.length || share(cells, (cell) => /\d$/.test(cell)) > 0.7;
}

function countColumns(used: readonly Column[], words: readonly Column[], rows: readonly Row[]): Column[] {
  const [word] = words;
  const headed = used.filter(
    (column) => column.role === "count" && (column.numeric || !words.includes(column)),
  );
  if (!word || headed.length === words.length) return headed;
  if (headed.length > 0) return [headed.find((column) => /freq/i.test(column.heading)) ?? headed[0]!];
  const numeric = used.filter(({ numeric, role }) => numeric && role !== "other" && role !== "group");
  const holdsLengths = ({ index }: Column): boolean =>
    rows.length > 2 && share(rows, (row) => Number(row[index]) === row[word.index]?.length) > 0.9;
  // 1, 2, 3 after the words may be their counts, if nothing else is.
  const numbersRows = ({ cells, index }: Column): boolean =>
    isNumbering(cells) && (index < word.index || numeric.length > 1);
  return numeric.filter((column) => !numbersRows(column) && !holdsLengths(column));
}

const holdsYears = ({ cells }: Column): boolean =>
  cells.length > 1 && share(cells, (cell) => /^(?:19|20)\d\d$/.test(cell)) > 0.9;

/** Rising whole numbers, or the numbers from 1 in any order. */
function mayHoldRanks({ cells }: Column): boolean {
  const numbers = cells.map(Number);
  const rising = numbers.every((number, i) => i === 0 || number > numbers[i - 1]!);
  return (
    cells.length > 2 &&
    numbers.every(Number.isInteger) &&
    (rising || isNumbering(numbers.sort((a, b) => a - b).map(String)))
  );
}
