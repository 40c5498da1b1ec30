// Picks the bracketed values out of JSON or source code. It runs nothing, and knows no language's
// grammar: only brackets, quotes, comments and the name that a value is given.

import { ListRefusal } from "./advice.js";
import { isCount } from "./counts.js";
import { hasLetters } from "./lines.js";
import { badList, MAX_ENTRIES, tooManyEntries } from "./refusals.js";
import type { Tally } from "./tally.js";

export type Value = string | number | boolean | null | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}

const MAX_DEPTH = 50;
const COMMENT = /\/\/[^\n]*|#[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|```[^\n]*/;
// An apostrophe that follows a letter opens no string.
const STRING = /"(?:[^"\\\n]|\\.){0,9999}"|'(?:[^'\\\n]|\\.){0,999}'|[“”][^“”\n]{0,999}[”“]|‘[^’\n]{0,999}’/;
const BARE = /<[^\s"'=][^"'=\n]{0,99}>|[^\s[\]{}(),:;="'“”‘][^\s[\]{}(),:;="“”<]*/;
const TOKEN = new RegExp(`(${COMMENT.source})|(${STRING.source})|(${BARE.source})|=>|\\S`, "g");

/** What stands between two commas: a value, and the words without quotes before it. */
interface Item {
  key?: string;
  quotedKey?: boolean;
  bare: string;
  value?: Value;
}

interface Bracket {
  items: Item[];
  /** Whether words without quotes may be its values, as in [cat, dog] but not in list[str] or f(x). */
  loose: boolean;
}

export function parseLiterals(text: string, tally: Tally): Value {
  // A parsed value takes many times the memory of its text, so count before parsing.
  let values = 0;
  for (let i = 0; text.length > MAX_ENTRIES && i < text.length; i++) if (",[{(".includes(text[i]!)) values++;
  if (values > MAX_ENTRIES) throw tooManyEntries();
  try {
    return JSON.parse(text);
  } catch {
    return scan(text, tally) ?? [];
  }
}

function scan(text: string, tally: Tally): Value | undefined {
  const drop = (code = ""): void =>
    hasLetters(code) ? tally.leaveOut("the text around the list") : undefined;
  const quoting = /[[{(,]\s*(?:\w+\s*:\s*)?["'“‘]/.test(text.replace(/^[ \t]*(?:\/\/|#).*/gm, ""));
  const open: Bracket[] = [{ items: [{ bare: "" }], loose: false }];
  /** The item being read. After its value, anything more begins another. */
  const current = (): Item => {
    const { items } = open.at(-1)!;
    if (items.at(-1)!.value !== undefined) items.push({ bare: "" });
    return items.at(-1)!;
  };
  for (const { 0: token, 1: comment, 2: quoted, 3: bare, index } of text.matchAll(TOKEN)) {
    const { items } = open.at(-1)!;
    if (comment) tally.skip("comment", comment);
    else if (quoted && open.length === 1) drop(quoted);
    else if (quoted) current().value = unquote(quoted);
    else if (bare) current().bare += bare.startsWith("<") ? "" : ` ${bare}`;
    else if (token === "," || token === ";") items.push({ bare: "" });
    else if (/^(?:[:=]|=>)$/.test(token)) {
      const item = typeof items.at(-1)!.value === "string" ? items.at(-1)! : current();
      drop(item.key || item.bare.trim().includes(" ") ? item.bare : "");
      // In "WORDS: list[str] =", the name comes before the type.
      item.key ??= (item.value as string | undefined) ?? /[\p{L}\d_$]+$/u.exec(item.bare)?.[0];
      Object.assign(item, { bare: "", value: undefined, quotedKey: item.value !== undefined });
    } else if (/^[[{(]$/.test(token)) {
      if (
        open.push({ items: [{ bare: "" }], loose: token !== "(" && !/[\w>]/.test(text[index - 1] ?? "") }) >
        MAX_DEPTH
      )
        throw badList("The brackets nest too deeply for a word list. Save the words as one array.");
    } else if (/^[\]})]$/.test(token) && open.length > 1) {
      const value = contentOf(open.pop()!, token, quoting, drop);
      if (value !== undefined) current().value = value;
    }
  }
  if (open.length > 1) throw new ListRefusal({ reason: "unclosed-bracket" });
  return contentOf(open[0]!, "", quoting, drop);
}

/** Nothing if the brackets hold only code. Where a file is `quoting`, its words are the ones in quotes. */
function contentOf(
  { items, loose }: Bracket,
  closer: string,
  quoting: boolean,
  drop: (code?: string) => void,
): Value | undefined {
  // In {'cat': true} and {cat: 5}, the keys are what matters.
  const isKeyed = (item: Item): boolean =>
    closer === "}" && (item.quotedKey || (loose && !quoting && !!item.key));
  const quoted = items.filter((item) => item.value !== undefined || item.quotedKey).length;
  const unquoted = items.filter((item) => item.bare && !item.key && item.value === undefined).length;
  const takesWords = loose && (quoted > 0 ? unquoted > quoted : !quoting);
  const takesNumbers =
    quoted > 0 || (loose && items.every((item) => !item.bare || isCount(item.bare.trim())));
  const kept = items.filter((item) => {
    const bare = item.bare.trim();
    if (
      item.value === undefined &&
      bare &&
      (takesWords || isKeyed(item) || (takesNumbers && closer && isCount(bare)))
    )
      item.value = bare;
    else drop(item.value === undefined ? `${item.key ?? ""}${bare}` : bare);
    return item.value !== undefined;
  });
  const [first] = kept;
  // Round brackets around one string are a call, as in print("done").
  if (!first || (closer === ")" && items.length === 1 && typeof first.value === "string"))
    return void drop(String(first?.value ?? ""));
  // A call such as new Set([...]), or a function's body, only wraps its list.
  if (kept.length === 1 && closer !== "]" && !first.key && typeof first.value === "object")
    return first.value;
  if (kept.every((item) => item.key === undefined)) return kept.map((item) => item.value!);
  const fields: Fields = Object.create(null);
  for (const [i, { key = "list", value }] of kept.entries())
    fields[key in fields ? `${key}${i + 1}` : key] = value!;
  return fields;
}

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) => {
    if (other) return /[nrt]/.test(other) ? " " : other;
    return String.fromCharCode(Number.parseInt(long ?? short, 16));
  });
}
