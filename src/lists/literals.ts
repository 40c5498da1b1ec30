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
// Python's "n // 2)" opens no comment.
const COMMENT = /\/\/(?! ?\d+[)\]])[^\n]*|#[^\n]*|-- [^\n]*|\/\*[\s\S]*?(?:\*\/|$)|```[^\n]*/;
// An apostrophe that follows a letter opens no string.
const STRING =
  /"(?:[^"\\\n]|\\.){0,9999}"|u?'(?:[^'\\\n]|\\.){0,999}'|`[^`\n]{0,999}`|[“”][^“”\n]{0,999}[”“]|‘[^’\n]{0,999}’/;
const BARE = /<[^\s"'=-][^"'=\n]{0,99}>|::|[^\s[\]{}(),:;="'“”‘<][^\s[\]{}(),:;="“”<]*/;
const TOKEN = new RegExp(`(${COMMENT.source})|(${STRING.source})|(${BARE.source})|=>|<-|\\S|\\n`, "g");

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
  const quoting = /[[{(,]\s*(?:\w+\s*:\s*)?[u@]?["'“‘`]/.test(text.replace(/^[ \t]*(?:\/\/|#).*/gm, ""));
  const open: Bracket[] = [{ items: [{ bare: "" }], loose: false }];
  /** The item being read. After its value, anything more begins another. */
  const current = (): Item => {
    const { items } = open.at(-1)!;
    if (items.at(-1)!.value !== undefined) items.push({ bare: "" });
    return items.at(-1)!;
  };
  let previous = "";
  // Lua's "(#words)" opens no comment either.
  const tokens = text.replace(/([([])#/g, "$1＃").matchAll(TOKEN);
  for (const { 0: token, 1: comment, 2: quoted, 3: bare, index } of tokens) {
    const { items } = open.at(-1)!;
    if (comment) tally.skip("comment", comment);
    else if (quoted && open.length === 1) drop(quoted);
    else if (quoted) current().value = unquote(quoted);
    else if (bare) {
      // A name at the start of a line begins a statement, whatever the last one left unfinished.
      if (previous === "\n" && !current().quotedKey) items.push({ bare: "" });
      current().bare += bare.startsWith("<") ? "" : ` ${bare}`;
    } else if (token === "," || token === ";") items.push({ bare: "" });
    else if (/^(?:[:=]|=>|<-)$/.test(token)) {
      const item = typeof items.at(-1)!.value === "string" ? items.at(-1)! : current();
      drop(item.key || item.bare.trim().includes(" ") ? item.bare : "");
      // In "WORDS: list[str] =", the name comes before the type.
      item.key ??= (item.value as string | undefined) ?? /[\p{L}\d_]+$/u.exec(item.bare)?.[0];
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
    previous = token;
  }
  if (open.length > 1) throw new ListRefusal({ reason: "unclosed-bracket" });
  return contentOf(open[0]!, "", quoting, drop);
}

/** Nothing if the brackets hold only code. Where a file is `quoting`, brackets without a quoted string do. */
function contentOf(
  { items, loose }: Bracket,
  closer: string,
  quoting: boolean,
  drop: (code?: string) => void,
): Value | undefined {
  const quoted = items.filter((item) => item.value !== undefined || item.quotedKey).length;
  const isData =
    quoted > 0 ||
    (loose && (!quoting || (items.length > 1 && items.every(({ bare }) => isCount(bare.trim())))));
  /** A number, a word among the others in [...], or whatever a key stands for in {...}. */
  const isValue = ({ key }: Item, bare: string): boolean =>
    isCount(bare) ||
    (key === undefined
      ? loose && (closer === "]" || quoted === 0) && !/^(?:null|nil|None|undefined|)$/.test(bare)
      : closer === "}");
  const kept = items.filter((item) => {
    const bare = item.bare.trim();
    if (item.value === undefined && closer && isData && isValue(item, bare)) item.value = bare;
    else drop(item.value === undefined ? `${item.key ?? ""}${bare}` : bare);
    return item.value !== undefined;
  });
  const [first] = kept;
  if (!first) return undefined;
  if (kept.length === 1 && closer !== "]" && first.key === undefined) {
    // A call such as new Set([...]), or a function's body, only wraps its list. print("done") has none.
    if (typeof first.value === "object") return first.value;
    if (closer === ")") return void drop(String(first.value));
  }
  if (kept.every((item) => item.key === undefined)) return kept.map((item) => item.value!);
  const fields: Fields = Object.create(null);
  for (const [i, { key, value }] of kept.entries())
    fields[key === undefined || key in fields ? `${key ?? "list"}${i + 1}` : key] = value!;
  return fields;
}

function unquote(quoted: string): string {
  return quoted
    .slice(quoted[0] === "u" ? 2 : 1, -1)
    .replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) => {
      if (other) return /[nrt]/.test(other) ? " " : other;
      return String.fromCharCode(Number.parseInt(long ?? short, 16));
    });
}
