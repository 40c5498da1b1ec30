// Chooses a table's columns of words, and the counts that go with them.

import { quote, series } from "../core/text.js";
import { type ColumnChoice, type ListNote, ListRefusal } from "./advice.js";
import { isNumbering } from "./counts.js";
import { columnsOf, holdsCounts, type Row } from "./header.js";
import { isLabel, namesWords, type Role, roleOf } from "./headings.js";
import { isWord, share, unmarked, unwrapped } from "./lines.js";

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

export function entryOf(cell: string): string {
  return isWord(cell) ? cell : unwrapped(unmarked(cell));
}

export function nameOf({ heading, index }: Column): string {
  return heading ? quote(heading) : String(index + 1);
}

export function chooseColumns(header: Row, rows: readonly Row[], chosen: readonly string[]): Choice {
  const columns = columnsOf([header.map(() => ""), ...rows]).map((cells, index): Column => {
    const heading = header[index] ?? "";
    const wordy = share(cells.map(entryOf), isWord);
    return { index, heading, role: roleOf(heading), cells, wordy, numeric: holdsCounts(cells) };
  });
  const named = chosen.map((name) => findColumn(columns, name));
  const used = columns.filter((column) => column.cells.length > 0);
  const namedWords = named.filter((column) => !column.numeric);
  const words = namedWords.length > 0 ? namedWords : wordColumns(columns, used);
  const namedCounts = named.filter((column) => column.numeric);
  const counts = namedCounts.length > 0 ? namedCounts : countColumns(used, words, rows);
  // Unnamed numbers may be no counts at all: the parts of a date, or the row numbers of a filtered data frame.
  const odd = counts.find((column) => holdsYears(column) || (column.index === 0 && header[0] === ""));
  if (odd && namedCounts.length === 0) {
    const note: ListNote = {
      reason: "not-counts",
      column: nameOf(odd),
      holds: holdsYears(odd) ? "years" : "row numbers",
      choose: choiceOf([words[0]!, odd]),
    };
    return { words, counts: [], grid: false, note };
  }
  if (counts.length <= 1 || counts.length === words.length) {
    return { words, counts, grid: named.length === 0 && words.length > 1 && words.length === used.length };
  }
  if (named.length > 0 && namedCounts.length === 0) return { words, counts: [], grid: false };
  throw new ListRefusal({
    reason: "several-count-columns",
    columns: listed(counts),
    choose: choiceOf([words[0]!, counts[0]!]),
  });
}

function findColumn(columns: readonly Column[], name: string): Column {
  const found = columns.find(({ heading }) => heading.toLowerCase() === name) ?? columns[Number(name) - 1];
  if (found) return found;
  throw new ListRefusal({ reason: "no-such-column", name, columns: listed(columns, "or") }, "invalid-option");
}

function wordColumns(columns: readonly Column[], used: readonly Column[]): Column[] {
  const texts = used.filter((column) => !column.numeric);
  const plainly = columns.filter((column) => namesWords(column.heading) && !column.numeric);
  const headed = plainly.length > 0 ? plainly : texts.filter((column) => column.role === "word");
  if (headed.length > 0) {
    // "Word 1" and "Word 2" are alike; of "Lemma" and "Word", the words are the second.
    const called = headed.filter((column) => /\bwords?(?:\b|\d)/i.test(column.heading));
    return called.length > 0 ? called : headed.slice(0, 1);
  }
  if (used.length === 0) return [];
  const open = texts.filter((column) => column.role !== "other" && !holdsLabels(column));
  const candidates = open.length > 0 ? open : texts;
  const words = candidates.filter(
    (column) => column.wordy > 0.5 || (column === candidates[0] && column.wordy > 0.2),
  );
  if (words.length === 0) {
    throw new ListRefusal({ reason: "no-word-column" });
  }
  const counted = used.filter((column) => column.numeric && !isNumbering(column.cells)).length;
  const wordy = candidates.reduce((sum, column) => sum + column.wordy, 0) / candidates.length;
  const alike = candidates.length > 2 ? wordy >= 0.75 : words.every((column) => column.wordy >= 0.8);
  const translated = candidates.some((column) => column.role === "language");
  if (words.length === 1) return words;
  if (alike && !translated && (counted === 0 || counted === candidates.length)) return candidates;
  throw new ListRefusal({
    reason: "several-word-columns",
    columns: listed(words),
    choose: choiceOf(words.slice(0, 1)),
  });
}

/** A column that says something about the words, such as their part of speech, has few values. */
function holdsLabels({ cells, role }: Column): boolean {
  return (
    role !== "group" &&
    (share(cells, isLabel) > 0.7 || (cells.length > 2 && new Set(cells).size <= cells.length / 2))
  );
}

function countColumns(used: readonly Column[], words: readonly Column[], rows: readonly Row[]): Column[] {
  const [word] = words;
  const numeric = used.filter(
    (column) => column.numeric && column.role !== "other" && column.role !== "group",
  );
  const headed = used.filter(
    (column) => column.role === "count" && (column.numeric || !words.includes(column)),
  );
  if (!word || headed.length === words.length) return headed;
  if (headed.length > 0) return [headed.find((column) => /freq/i.test(column.heading)) ?? headed[0]!];
  const isLength = ({ index }: Column): boolean =>
    rows.length > 2 && share(rows, (row) => Number(row[index]) === row[word.index]?.length) > 0.9;
  // 1, 2, 3 after the words may be their counts, if nothing else is.
  const numbers = (column: Column): boolean =>
    isNumbering(column.cells) && (column.index < word.index || numeric.length > 1);
  return numeric.filter((column) => !numbers(column) && !isLength(column));
}

function holdsYears({ cells, role }: Column): boolean {
  return !role && cells.length > 1 && share(cells, (cell) => /^(?:19|20)\d\d$/.test(cell)) > 0.9;
}

function listed(columns: readonly Column[], conjunction: "and" | "or" = "and"): string {
  return series([...columns.slice(0, 8).map(nameOf), ...(columns.length > 8 ? ["others"] : [])], conjunction);
}

function choiceOf(columns: readonly Column[]): ColumnChoice {
  return columns.map(({ heading, index }) => (/^\p{L}{1,30}$/u.test(heading) ? heading : index + 1));
}
