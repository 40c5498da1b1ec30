// What every reader knows about a line of text: whether it is a word, and what people put around one.

const LATIN_WORD = /^[a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u02af]+$/;
const NOT_A_LETTER = /^\p{M}|[^\p{L}\p{M}]/u;

const COMMENT = /^(?:#|\/\/|\/\*|<!--|```|~~~|%+ |;+ +[^\s;]|-- )/;
const RULE = /^[-=_*~+|:\s─—]+$/;
const MARKER =
  /^(?:(?:[-*+>–—] +)?\[[ xX]?\]\s*|[-*+>–—]\s+|[•·▪◦‣●○■□☐✓\uf0b7\uf0a7]\s*|\(?\d+[.)]{1,2}(?![\d.)])\s*|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]\s+)(?=\S)/;
const WRAPPED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|`([^`]*)`|\*\*([^*]*)\*\*)$/;
/** Zero-width spaces, soft hyphens, direction marks, and the padding and end marks of old files. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this looks for
const INVISIBLE = /[\0\x1a\xad\u200b\u200e\u200f\u2060\ufeff]/g;

export function isWord(text: string): boolean {
  return LATIN_WORD.test(text) || (text !== "" && !NOT_A_LETTER.test(text));
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** A line of dashes or the like, which underlines or divides. */
export function isRule(line: string): boolean {
  return line.length > 1 && RULE.test(line);
}

export function tidy(line: string): string {
  return line.replace(INVISIBLE, "").trim();
}

/** A tidy line without its number or bullet, and without a comment at its end. */
export function unmarked(line: string): string {
  const remark = line.search(/\s(?:#|\/\/)\s/);
  return (remark < 0 ? line : line.slice(0, remark).trimEnd()).replace(MARKER, "");
}

export function isMarked(line: string): boolean {
  return MARKER.test(line);
}

/** An entry without the quotes around it, or the empty cells that a spreadsheet left beside it. */
export function unwrapped(entry: string): string {
  let [start, end] = [0, entry.length];
  while (start < end && /[\s,;|]/.test(entry[start]!)) start++;
  while (start < end && /[\s,;|]/.test(entry[end - 1]!)) end--;
  const text = entry.slice(start, end);
  return WRAPPED.exec(text)?.slice(1).join("").trim() ?? text;
}

export type LetterCase = "lower" | "upper" | "capitalized" | "none";

/** The case of the first word. */
export function caseOf(text: string): LetterCase {
  const [, first = "", second = ""] = /(\p{L})\p{M}*(\p{L}?)/u.exec(text) ?? [];
  if (first !== first.toUpperCase()) return "lower";
  if (first === first.toLowerCase()) return "none";
  return second === second.toLowerCase() ? "capitalized" : "upper";
}

/** Visits each line that is not empty, without making an array of them. Lines count from 1. */
export function eachLine(text: string, visit: (line: string, number: number) => void): void {
  for (let start = 0, number = 1; start < text.length; number++) {
    let end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    if (end > start) visit(text.slice(start, end), number);
    start = end + 1;
  }
}

/** The part of the items, from 0 to 1, that pass a test. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter((item) => test(item)).length / items.length;
}

export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
