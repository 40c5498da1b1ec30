// Finds the rows in a JSON value: an array, records, or an object whose keys are words.

import { quote, series } from "../core/text.js";
import { ListRefusal } from "./advice.js";
import { isCount, isMissing } from "./counts.js";
import { readEveryCell, readTable } from "./entries.js";
import { namesWords, roleOf } from "./headings.js";
import { isWord, share, tidy } from "./lines.js";
import type { Fields, Value } from "./literals.js";
import { badList } from "./refusals.js";
import type { Rows } from "./rows.js";
import type { Tally } from "./tally.js";

type Member = [key: string, value: Value];

const SAMPLE = 200;
const MAX_DEPTH = 4;

const isFields = (value: Value | undefined): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const keysIn = (values: readonly Value[]): string[] => [
  ...new Set(values.filter(isFields).flatMap(Object.keys)),
];

function cellOf(value: Value | undefined): string {
  // An exponent keeps 1.234 from being taken for thousands.
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toExponential();
  if (typeof value === "string") return tidy(value);
  // Brackets keep what is no word from passing for one.
  return value === null || value === undefined ? "" : `(${typeof value === "object" ? "list" : value})`;
}

function rowsFrom<T>(items: readonly T[], cellsOf: (item: T, i: number) => (Value | undefined)[]): Rows {
  return (visit) => {
    for (let i = 0; i < items.length; i++) visit(cellsOf(items[i]!, i).map(cellOf));
  };
}

/** Returns what it read, in words. `chosen` are the user's keys and columns, in lower case. */
export function readData(value: Value, chosen: readonly string[], tally: Tally, depth = 0): string {
  if (Array.isArray(value)) return readArray(value, chosen, tally, depth);
  if (!isFields(value)) throw new ListRefusal({ reason: "no-list" });
  const members = Object.entries(value);
  if (depth > MAX_DEPTH || (chosen.includes("keys") && !Object.hasOwn(value, "keys")))
    return readKeys(members, [], tally);
  const keys = members.slice(0, SAMPLE).map(([key]) => key);
  if (members.length > 0 && members.every(([key]) => /^\d+$/.test(key)))
    return readArray(Object.values(value).flat(), chosen, tally, depth);
  if (members.length <= 3 && typeof value.words === "string" && !isCount(value.words))
    throw badList('The "words" are one string. Put them in an array, or in a plain text file.');

  // {"word": [...], "count": [...]}, as data frames are saved.
  const columns = members
    .slice(0, SAMPLE)
    .map(([, one]) => (Array.isArray(one) || (isFields(one) && "0" in one) ? Object.values(one) : []));
  if (
    ["word", "count"].every((role) => keys.some((key) => roleOf(key) === role)) &&
    columns.every((column) => column.length > 0 && column.length === columns[0]!.length)
  ) {
    return `columns, with ${readRecords(
      rowsFrom(columns[0]!, (_, i) => columns.map((column) => column[i])),
      keys,
      chosen,
      tally,
    )}`;
  }
  const lists = listsIn(members, chosen);
  if (lists.length === 0) {
    const isRecord =
      keys.length < 20 &&
      keys.every(roleOf) &&
      keys.some((key) => namesWords(key) && isWord(cellOf(value[key])));
    return isRecord ? readArray([value], chosen, tally, depth) : readKeys(members, chosen, tally);
  }
  for (const member of members) {
    if (lists.includes(member)) tally.skip("title", member[0]);
    else tally.leaveOut(quote(member[0]));
  }
  const rest = chosen.filter((name) => !lists.some(([key]) => key.toLowerCase() === name));
  return `${lists.map(([, list]) => readData(list, rest, tally, depth + 1))[0]}, under ${namesOf(lists)}`;
}

function readArray(items: Value[], chosen: readonly string[], tally: Tally, depth: number): string {
  const keys = keysIn(items.slice(0, SAMPLE));
  if (keys.length === 0 && items.slice(0, SAMPLE).some(Array.isArray)) {
    return `rows, with ${readTable(
      rowsFrom(items, (item) => (Array.isArray(item) ? item : [item])),
      chosen,
      tally,
    )}`;
  }
  if (keys.length === 0) {
    if (chosen.length > 0)
      throw new ListRefusal({ reason: "needless-column", name: chosen[0]!, list: "array" }, "invalid-option");
    readEveryCell(
      rowsFrom(items, (item) => [item]),
      tally,
    );
    return "an array of words";
  }
  // [{"week": 1, "words": [...]}, ...] is several lists, and [{"card": 900}, ...] is one object in pieces.
  const first = items.find(isFields)!;
  const areAll = (test: (record: Fields) => boolean): boolean =>
    items.every((item) => isFields(item) && test(item));
  const inner = keys.find(
    (key) => (namesWords(key) || chosen.includes(key.toLowerCase())) && isList(first[key]),
  );
  if (inner && areAll((record) => Array.isArray(record[inner])))
    return items.map((item) => readData(item, [inner.toLowerCase(), ...chosen], tally, depth + 1))[0]!;
  if (
    keys.length > 1 &&
    keys.length === Math.min(items.length, SAMPLE) &&
    areAll((record) => Object.keys(record).length === 1)
  )
    return readKeys(
      items.flatMap((item) => Object.entries(item!)),
      [],
      tally,
    );
  const wordKey = keys.find(namesWords) ?? keys[0];
  for (const key of keysIn(items)) if (!keys.includes(key)) tally.leaveOut(quote(key));
  const rows = rowsFrom(items, (item) =>
    keys.map((key) => (isFields(item) ? item[key] : key === wordKey ? item : "")),
  );
  return `records, with ${readRecords(rows, keys, chosen, tally)}`;
}

function readRecords(rows: Rows, keys: string[], chosen: readonly string[], tally: Tally): string {
  tally.skip("title", keys.join(", "));
  return readTable(rows, chosen, tally, keys);
}

/** An array of words, records or rows; not, say, an array of sentences. */
function isList(value: Value | undefined): boolean {
  const isItem = (item: Value): boolean =>
    typeof item === "string" ? isWord(tidy(item)) : typeof item === "object";
  return Array.isArray(value) && share(value.slice(0, SAMPLE), isItem) >= 0.5;
}

function holdsList(value: Value, depth = 0): boolean {
  if (!isFields(value) || depth >= MAX_DEPTH) return isList(value);
  return Object.entries(value)
    .slice(0, SAMPLE)
    .some(([key, inner]) => (namesWords(key) && isFields(inner)) || holdsList(inner, depth + 1));
}

/** The members of an object that hold its words; none if its keys are the words. */
function listsIn(members: Member[], chosen: readonly string[]): Member[] {
  const nested = members.filter(([, value]) => typeof value === "object" && value !== null);
  const named = nested.filter(([key]) => chosen.includes(key.toLowerCase()));
  if (named.length > 0) return named;
  const lists = nested.filter(([, value]) => holdsList(value));
  // A dictionary is long, or its records share their fields. In it, "words" is just one more key.
  const records = nested.slice(0, SAMPLE).flatMap(([, value]) => (isFields(value) ? [value] : []));
  const shareFields =
    keysIn(records).length < records.flatMap(Object.keys).length && nested.length === members.length;
  const isDictionary = lists.length < members.length && (shareFields || members.length > 12);
  const headed = nested.filter(
    ([key, value]) =>
      /^(?:words|word.?list|dict|dictionary|vocabulary|entries)$/i.test(key) &&
      (!isDictionary || isList(value)),
  );
  if (headed.length === 1 && members.length <= 50) return headed;
  if (lists.length > 0 && lists.every(([key]) => key.length === 1)) return lists;
  if (isDictionary && nested.length > 1) return [];
  if (lists.length > 1) throw new ListRefusal({ reason: "several-lists", lists: namesOf(lists) });
  // The only array or object among a few remarks: {"title": "...", "counts": {"card": 900}}.
  const [only] = lists.length > 0 ? lists : nested.length === 1 ? nested : [];
  const size = Object.keys(only?.[1] ?? {}).length;
  const isEntry =
    !only ||
    (isFields(only[1])
      ? !lists.length && Object.keys(only[1]).every(roleOf)
      : size < Math.min(members.length - 1, 2) || size < members.length / 4);
  return isEntry ? [] : [only];
}

/** An object from each word to its count, its definition or a record about it. */
function readKeys(members: Member[], chosen: readonly string[], tally: Tally): string {
  const values = members.slice(0, SAMPLE).map(([, value]) => value);
  const countKey = keysIn(values).find((key) =>
    chosen.length > 0 ? chosen.includes(key.toLowerCase()) : roleOf(key) === "count",
  );
  if (chosen.length > 0 && !countKey)
    throw new ListRefusal({ reason: "needless-column", name: chosen[0]!, list: "keys" }, "invalid-option");
  const countOf = (value: Value): Value | undefined =>
    isFields(value) && countKey ? value[countKey] : value;
  const counted =
    share(
      values.map((value) => cellOf(countOf(value))).filter((cell) => !isMissing(cell)),
      isCount,
    ) > 0.5;
  if (!counted || countKey) tally.leaveOut(counted ? "the rest of each word's record" : "the keys' values");
  readTable(
    rowsFrom(members, ([word, value]) => [word, counted ? countOf(value) : ""]),
    [],
    tally,
    ["word", "count"],
  );
  return counted ? "an object of words and their counts" : "an object whose keys are words";
}

function namesOf(members: readonly Member[]): string {
  return series(
    [...members.slice(0, 6).map(([key]) => quote(key)), ...(members.length > 6 ? ["others"] : [])],
    "and",
  );
}
