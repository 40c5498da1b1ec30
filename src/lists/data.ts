// Finds the word list in a JSON value: an array, records, rows, or an object whose keys are words.

import type { WordLadderError } from "../core/errors.js";
import { quote, series } from "../core/text.js";
import { ListRefusal } from "./advice.js";
import { isCount, isMissing } from "./counts.js";
import { namesWords, roleOf } from "./headings.js";
import { isWord, share, tidy } from "./lines.js";
import type { Fields, Value } from "./literals.js";
import { badList } from "./refusals.js";
import type { Rows } from "./rows.js";
import { readTable } from "./table.js";
import type { Tally } from "./tally.js";

const SAMPLE = 200;
const MAX_DEPTH = 4;

/** Returns what it read, in words. `chosen` are the user's keys and columns, in lower case. */
export function readData(value: Value, chosen: readonly string[], tally: Tally): string {
  if (Array.isArray(value)) return readArray(value, chosen, tally);
  if (isFields(value)) return readObject(value, chosen, tally);
  throw new ListRefusal({ reason: "no-list" });
}

function isFields(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function cellOf(value: Value | undefined): string {
  // An exponent keeps 1.234 from being taken for thousands.
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toExponential();
  return typeof value === "string" ? tidy(value) : "";
}

function rowsFrom<T>(items: readonly T[], cellsOf: (item: T, i: number) => (Value | undefined)[]): Rows {
  return (visit) => {
    for (let i = 0; i < items.length; i++) visit(cellsOf(items[i]!, i).map(cellOf));
  };
}

function readArray(items: Value[], chosen: readonly string[], tally: Tally): string {
  const sample = items.slice(0, SAMPLE);
  const records = sample.filter(isFields);
  if (records.length > 0) {
    const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
    // [{"week": 1, "words": [...]}, ...] is several lists, and [{"card": 900}, ...] is one object in pieces.
    const inner = keys.find(
      (key) => (namesWords(key) || chosen.includes(key.toLowerCase())) && isList(records[0]![key]),
    );
    const all = items.filter(isFields);
    if (inner)
      return readArray(
        all.flatMap((record) => record[inner] ?? []),
        chosen.filter((name) => name !== inner.toLowerCase()),
        tally,
      );
    if (
      keys.length === records.length &&
      keys.length > 1 &&
      records.every((record) => Object.keys(record).length === 1)
    ) {
      return readKeys(
        all.flatMap((record) => Object.entries(record)),
        tally,
      );
    }
    const wordKey = keys.find(namesWords) ?? keys[0];
    const rows = rowsFrom(items, (item) =>
      keys.map((key) => (isFields(item) ? item[key] : key === wordKey ? item : "")),
    );
    return `records, with ${readTable(rows, chosen, tally, keys)}`;
  }
  if (sample.some(Array.isArray)) {
    return `rows, with ${readTable(
      rowsFrom(items, (item) => (Array.isArray(item) ? item : [item])),
      chosen,
      tally,
    )}`;
  }
  if (chosen.length > 0) throw needlessColumn(chosen[0]!, "array");
  for (const item of items) tally.entry(cellOf(item));
  return "an array of words";
}

/** An array of words, records or rows; not, say, an array of sentences. */
function isList(value: Value | undefined): boolean {
  if (!Array.isArray(value)) return false;
  const sample = value.slice(0, SAMPLE);
  return (
    share(sample, (item) => (typeof item === "string" ? isWord(tidy(item)) : typeof item === "object")) >= 0.5
  );
}

function holdsList(value: Value, depth = 0): boolean {
  if (!isFields(value)) return isList(value);
  const entries = Object.entries(value).slice(0, SAMPLE);
  return (
    depth < MAX_DEPTH &&
    entries.some(([key, inner]) => (namesWords(key) && isFields(inner)) || holdsList(inner, depth + 1))
  );
}

function readObject(fields: Fields, chosen: readonly string[], tally: Tally, depth = 0): string {
  const entries = Object.entries(fields);
  if (chosen.includes("keys") && !Object.hasOwn(fields, "keys")) return readKeys(entries, tally);
  const sample = entries.slice(0, SAMPLE);
  if (sample.length > 0 && sample.every(([key]) => /^\d+$/.test(key))) {
    return readArray(
      entries.flatMap(([, value]) => value),
      chosen,
      tally,
    );
  }
  const table = columnar(sample);
  if (table)
    return `columns, with ${readTable(
      table,
      chosen,
      tally,
      sample.map(([key]) => key),
    )}`;
  if (entries.length <= 3 && typeof fields.words === "string" && !isCount(fields.words)) {
    throw badList('The "words" are one string. Put them in an array, or in a plain text file.');
  }
  const picked = pickLists(entries, chosen);
  if (picked.length === 0) {
    const isRecord =
      sample.length < 20 &&
      sample.some(([key, value]) => namesWords(key) && isWord(cellOf(value))) &&
      sample.every(([key]) => roleOf(key));
    return isRecord ? readArray([fields], chosen, tally) : readKeys(entries, tally, chosen);
  }
  const rest = chosen.filter((name) => !picked.some(([key]) => key.toLowerCase() === name));
  const shapes = picked.map(([, value]) => {
    if (!isFields(value)) return readData(value, rest, tally);
    return depth < MAX_DEPTH
      ? readObject(value, rest, tally, depth + 1)
      : readKeys(Object.entries(value), tally);
  });
  return `${shapes[0]}, under ${keysOf(picked, "and")}`;
}

/** {"word": [...], "count": [...]}, as data frames are saved. */
function columnar(entries: [string, Value][]): Rows | undefined {
  if (!entries.some(([key]) => roleOf(key) === "word") || !entries.some(([key]) => roleOf(key) === "count"))
    return undefined;
  const isColumn = (value: Value): boolean =>
    Array.isArray(value) || (isFields(value) && Object.hasOwn(value, "0"));
  if (!entries.every(([, value]) => isColumn(value))) return undefined;
  const columns: Value[][] = entries.map(([, value]) => Object.values(value!));
  if (columns.some((column) => column.length !== columns[0]!.length)) return undefined;
  return rowsFrom(columns[0]!, (_, i) => columns.map((column) => column[i]));
}

/** The members of an object that hold its words; none if its keys are the words. */
function pickLists(entries: [string, Value][], chosen: readonly string[]): [string, Value][] {
  const nested = entries.filter(([, value]) => typeof value === "object" && value !== null);
  const named = nested.filter(([key]) => chosen.includes(key.toLowerCase()));
  if (named.length > 0) return named;
  const lists = nested.filter(([, value]) => holdsList(value));
  // In a dictionary, "word" is just one more key, and its value is like the others'.
  const isDictionary =
    entries.length > 12 || (nested.length > 2 && nested.length === entries.length && lists.length === 0);
  const headed = nested.filter(
    ([key, value]) =>
      /^(?:words|word.?list|dict|dictionary|vocabulary|entries)$/i.test(key) &&
      !(isDictionary && !isList(value)),
  );
  if (headed.length === 1 && entries.length <= 50) return headed;
  if (lists.length > 0 && (lists.length === 1 || lists.every(([key]) => key.length === 1))) return lists;
  if (lists.length > 1) {
    throw new ListRefusal({ reason: "several-lists", lists: keysOf(lists, "and") });
  }
  // {"title": "...", "counts": {"card": 900}}
  const wrapsCounts =
    nested.length === 1 && isFields(nested[0]![1]) && !Object.keys(nested[0]![1]).every(roleOf);
  return wrapsCounts && entries.length <= 12 ? nested : [];
}

/** An object from each word to its count, its definition or a record about it. */
function readKeys(entries: [string, Value][], tally: Tally, chosen: readonly string[] = []): string {
  const values = entries.slice(0, SAMPLE).map(([, value]) => value);
  const keys = [...new Set(values.filter(isFields).flatMap((record) => Object.keys(record)))];
  const countKey = keys.find((key) =>
    chosen.length > 0 ? chosen.includes(key.toLowerCase()) : roleOf(key) === "count",
  );
  if (chosen.length > 0 && !countKey) throw needlessColumn(chosen[0]!, "keys");
  const countOf = (value: Value): Value | undefined =>
    isFields(value) && countKey ? value[countKey] : value;
  const cells = values.map((value) => cellOf(countOf(value))).filter((cell) => !isMissing(cell));
  const counted = share(cells, isCount) > 0.5;
  const rows = rowsFrom(entries, ([word, value]) => [word, counted ? countOf(value) : ""]);
  readTable(rows, [], tally, ["word", "count"]);
  return counted ? "an object of words and their counts" : "an object whose keys are words";
}

function keysOf(entries: readonly [string, Value][], conjunction: "and" | "or"): string {
  const shown = entries.slice(0, 6).map(([key]) => quote(key));
  return series(entries.length > 6 ? [...shown, "others"] : shown, conjunction);
}

function needlessColumn(name: string, list: "array" | "keys"): WordLadderError {
  return new ListRefusal({ reason: "needless-column", name, list }, "invalid-option");
}
