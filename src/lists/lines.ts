// What a line of text is, and what people put around a word.

const LATIN_WORD = /^[a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u02af]+$/;
const NOT_A_LETTER = /^\p{M}|[^\p{L}\p{M}]/u;

/** A # that fills a cell, or begins a spreadsheet's #N/A, #REF! or #1, opens no comment. */
const COMMENT = /^(?:#(?!(?:\d*|N\/A|[A-Z/0]+[!?])[,;\t|])|\/\/|\/\*|<!--|```|~~~|%+ |;+ +[^\s;]|-- )/;
const RULE = /^[-=_*~+|:\s─—]{2,}$/;
const MARKER =
  /^(?:(?:[-*+>–—] +)?\[[ xX]?\]\s*|[-*+>–—]\s+|[•·▪◦‣●○■□☐✓\uf0b7\uf0a7]\s*|\(?\d+[.)]{1,2}(?![\d.)])\s*|\(?(?:[a-zA-Z]|[ivx]{2,4})\)\s+)(?=\S)/;
const WRAPPED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|`([^`]*)`|\*\*([^*]*)\*\*)$/;
/** Zero-width spaces, soft hyphens, direction marks, and the padding and end marks of old files. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this looks for
const INVISIBLE = /[\0\x1a\xad\u200b\u200e\u200f\u2060\ufeff]/g;

export const isWord = (text: string): boolean =>
  LATIN_WORD.test(text) || (text !== "" && !NOT_A_LETTER.test(text));
export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
export const isComment = (line: string): boolean => COMMENT.test(line);
/** A line of dashes or the like, which underlines or divides. */
export const isRule = (line: string): boolean => RULE.test(line);
export const tidy = (text: string): string => (isWord(text) ? text : text.replace(INVISIBLE, "").trim());

/** Of an Anki export. In HTML a line end is a space, and a tag may lie within a word. */
export const withoutHtml = (text: string): string =>
  text
    .replace(/"[^"]*"/g, (cell) => cell.replaceAll("\n", " "))
    .replace(/<\/?(?:div|br|p|li)\b[^<>]*>|&nbsp;|\[sound:[^\]\n]*\]/gi, " ")
    .replace(/<\/?[a-z][^<>\n]*>/gi, "");

export const LINE_IN_CELL = "\x1f";
/** A spreadsheet's cell of several lines is put on one, with a unit separator between them, so that it is seen as one cell. */
export const withWholeCells = (text: string): string =>
  !text.includes('"')
    ? text
    : text.replace(/(?:^|[,;\t])"[^",;\t\n]*\n[^",;\t]*"(?=$|[,;\t])/gm, (cell) =>
        cell.replaceAll("\n", LINE_IN_CELL),
      );
export const linesOf = (cell: string): string[] => cell.split(LINE_IN_CELL);

/** Where a comment at the end of a line begins, or -1. */
export const remarkIn = (line: string): number => line.search(/\s(?:#|\/\/) [^\t"]{0,200}$/);

/** Takes the number or bullet off a line. "T. rex" and "-ing" keep theirs, unless the list is so marked throughout. */
export function unmarker(lines: readonly string[]): (line: string) => string {
  const has = (start: RegExp): boolean => lines.some((line) => start.test(line));
  const lettered = (has(/^a\.\s/i) && has(/^b\.\s/i)) || (has(/^i\.\s/) && has(/^ii\.\s/));
  const dashed = share(lines, (line) => /^[-*][^-*]/.test(line)) > 0.8;
  const markers = [MARKER, lettered && /^(?:[a-zA-Z]|[ivx]{2,4})\.\s+/, dashed && /^[-*]/];
  const marker = new RegExp(markers.flatMap((one) => (one ? one.source : [])).join("|"));
  return (line) => line.replace(marker, "");
}

/** Text without the quotes around it, or the empty cells that a spreadsheet left beside it. */
export function unwrapped(entry: string): string {
  let [start, end] = [0, entry.length];
  while (start < end && /[\s,;|]/.test(entry[start]!)) start++;
  while (start < end && /[\s,;|]/.test(entry[end - 1]!)) end--;
  const text = entry.slice(start, end);
  return WRAPPED.exec(text)?.slice(1).join("").trim() ?? text;
}

export const entryOf = (cell: string): string =>
  isWord(cell) ? cell : unwrapped(cell.trim().replace(MARKER, ""));

export type LetterCase = "lower" | "upper" | "capitalized" | "none";

/** The case of the first word. */
export function caseOf(text: string): LetterCase {
  const [, first = "", second = ""] = /(\p{L})\p{M}*(\p{L}?)/u.exec(text) ?? [];
  if (first !== first.toUpperCase()) return "lower";
  if (first === first.toLowerCase()) return "none";
  return second === second.toLowerCase() ? "capitalized" : "upper";
}

/** It has a capital, in a way that none of the others has. */
export function standsOut(text: string, others: readonly LetterCase[]): boolean {
  return others.length > 0 && !["lower", "none", ...others].includes(caseOf(text));
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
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
