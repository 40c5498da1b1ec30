// Picks the bracketed values out of JSON or source code. It runs nothing, and knows no language's
// grammar: only brackets, quotes, comments and the name that a value is given.

import { ListRefusal } from "./advice.js";
import { badList, MAX_ENTRIES, tooManyEntries } from "./refusals.js";

export type Value = string | number | boolean | null | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}

const MAX_DEPTH = 50;
const COMMENT = /\/\/[^\n]*|#[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|```[^\n]*/;
// An apostrophe that follows a letter opens no string.
const STRING = /"(?:[^"\\\n]|\\.){0,9999}"|'(?:[^'\\\n]|\\.){0,999}'|[“”][^“”\n]{0,999}[”“]|‘[^’\n]{0,999}’/;
const BARE = /[^\s[\]{}(),:;="'“”‘][^\s[\]{}(),:;="“”]*/;
const TOKEN = new RegExp(`(${COMMENT.source})|(${STRING.source})|(${BARE.source})|=>|\\S`, "g");

/** An open bracket, and what it holds so far. */
interface Nest {
  name: string;
  items: Value[];
  fields?: Fields;
  key?: string;
  /** Words without quotes since the last comma. They are an item only if nothing quoted stands with them. */
  bare: string[];
  value?: Value;
}

export function parseLiterals(text: string): Value {
  checkSize(text);
  try {
    return JSON.parse(text);
  } catch {
    const found = outermost(text).filter(([, value]) => Object.keys(value).length > 0);
    if (found.length === 1) return found[0]![1];
    // JSON Lines is a list of its values.
    if (found.every(([name]) => name === "")) return found.map(([, value]) => value);
    const fields: Fields = Object.create(null);
    for (const [i, [name, value]] of found.entries())
      fields[name && !(name in fields) ? name : `list${i + 1}`] = value;
    return fields;
  }
}

/** A parsed value takes many times the memory of its text, so count before parsing. */
function checkSize(text: string): void {
  if (text.length <= MAX_ENTRIES) return;
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === "," || mark === "[" || mark === "{" || mark === "(") values++;
  }
  if (values > MAX_ENTRIES) throw tooManyEntries();
}

function outermost(text: string): [name: string, value: Value[] | Fields][] {
  const found: [string, Value[] | Fields][] = [];
  const open: Nest[] = [];
  let [name, lastBare] = ["", ""];
  for (const { 0: token, 1: comment, 2: quoted, 3: bare, index } of text.matchAll(TOKEN)) {
    const nest = open.at(-1);
    if (comment) continue;
    if (/^[[{(]$/.test(token)) {
      if (open.push({ name, items: [], bare: [] }) > MAX_DEPTH)
        throw badList("The brackets nest too deeply for a word list. Save the words as one array.");
    } else if (!nest) {
      if (bare) lastBare = bare;
      else if (token === "=" || token === ":") name = lastBare;
    } else if (/^[\]})]$/.test(token)) {
      const value = close(open.pop()!, token);
      if (open.length > 0) hold(open.at(-1)!, value);
      else if (isList(nest, token, text, index)) {
        found.push([nest.name, value]);
        name = "";
      }
    } else if (quoted) hold(nest, unquote(quoted));
    else if (bare) nest.bare.push(bare);
    else if (token === "," || token === ";") endItem(nest);
    else if (token === ":" || token === "=" || token === "=>") takeKey(nest);
  }
  if (open.length > 0) throw new ListRefusal({ reason: "unclosed-bracket" });
  return found;
}

/** Round brackets also hold prose and arguments, so they make a list only around quoted words. */
function isList(nest: Nest, closer: string, text: string, index: number): boolean {
  if (closer === ")") return /["'”’\]})][\s,]*$/.test(text.slice(Math.max(0, index - 40), index));
  return (
    nest.fields !== undefined || nest.items.some((item) => typeof item !== "string" || /\p{L}/u.test(item))
  );
}

function hold(nest: Nest, value: Value): void {
  if (nest.value !== undefined) endItem(nest);
  nest.value = value;
}

function takeKey(nest: Nest): void {
  nest.key = typeof nest.value === "string" ? nest.value : nest.bare.at(-1);
  nest.value = undefined;
  nest.bare = [];
}

function endItem(nest: Nest): void {
  const bare = nest.bare.join(" ");
  const value = nest.value ?? (bare === "null" ? null : bare || undefined);
  if (value !== undefined && nest.key === undefined) nest.items.push(value);
  else if (value !== undefined) {
    nest.fields ??= Object.create(null) as Fields;
    nest.fields[nest.key!] = value;
  }
  nest.key = nest.value = undefined;
  nest.bare = [];
}

function close(nest: Nest, closer: string): Value[] | Fields {
  endItem(nest);
  const [only] = nest.items;
  // Calls such as new Set([...]) only wrap the list.
  if (closer === ")" && nest.items.length === 1 && only && typeof only === "object") return only;
  return nest.fields ?? nest.items;
}

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) => {
    if (other) return /[nrt]/.test(other) ? " " : other;
    return String.fromCharCode(Number.parseInt(long ?? short, 16));
  });
}
