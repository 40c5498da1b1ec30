// The few hundred lines from which a list's shape is judged, and which of them are titles.

import { isSection, namesWords } from "./headings.js";
import {
  caseOf,
  commonest,
  isComment,
  isMarked,
  isRule,
  isWord,
  share,
  tidy,
  unmarked,
  unwrapped,
} from "./lines.js";

export interface Line {
  /** From 1; 0 for a line picked from deep in a long file. */
  number: number;
  /** Without any number or bullet. */
  text: string;
  marked: boolean;
  indented: boolean;
  /** Trimming hides the tabs of a row whose other cells are empty. */
  tabbed: boolean;
  /** Whether it is the first of its paragraph, and whether the last. */
  opens: boolean;
  closes: boolean;
  underlined: boolean;
}

export interface Sample {
  /** The lines that hold something, titles among them. */
  lines: Line[];
  /** Those that are not titles. */
  body: Line[];
  /** The titles' line numbers. */
  titles: ReadonlySet<number>;
  /** Lines of the body that may be titles too. */
  doubtful: string[];
}

const HEAD_LINES = 300;
const DEEP_LINES = 300;
const LINE_LENGTH = 1000;
const TITLE_WORD = /\b(?:words|list|wordlist|spellings?|vocabulary|glossary|dictionary|week|lesson|grade)\b/i;

export function sampleOf(text: string): Sample {
  const head: Line[] = [];
  let at = 0;
  for (let number = 1; at < text.length && head.length < HEAD_LINES; number++) {
    const end = lineEnd(text, at);
    const last = head.at(-1);
    const raw = text.slice(at, Math.min(end, at + LINE_LENGTH));
    const line = raw && lineOf(raw, number, last?.closes ?? true);
    if (line) head.push(line);
    else if (last && !last.closes) Object.assign(last, { closes: true, underlined: isRule(raw.trim()) });
    at = end + 1;
  }
  // The top of a sorted list is not typical of it, so look further down as well.
  const deep: Line[] = [];
  const stride = Math.floor((text.length - at) / DEEP_LINES);
  for (; at < text.length; at = lineEnd(text, lineEnd(text, at) + stride) + 1) {
    const line = lineOf(text.slice(at, Math.min(lineEnd(text, at), at + LINE_LENGTH)), 0, false);
    if (line) deep.push(line);
  }
  const titles = new Set(titlesOf(head).map((line) => line.number));
  const lines = [...head, ...deep];
  const body = lines.filter((line) => !titles.has(line.number));
  return { lines, body, titles, doubtful: doubtfulOf(body).map((line) => unwrapped(line.text)) };
}

/** Whether a line holds one entry, be it a word or not. */
export function isSingle({ text }: Line): boolean {
  return isWord(text) || !/[\s,;|，、]/.test(unwrapped(text));
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function lineOf(raw: string, number: number, opens: boolean): Line | undefined {
  const line = tidy(raw);
  if (/^[\s,;"]*$/.test(line) || isComment(line) || isRule(line)) return undefined;
  const [marked, indented] = [isMarked(line), /^\s/.test(raw)];
  return {
    number,
    text: unmarked(line),
    marked,
    indented,
    tabbed: raw.includes("\t"),
    opens,
    closes: false,
    underlined: false,
  };
}

/** Titles are told by what sets them apart from the entries: a gap, a capital, an underline or no bullet. */
function titlesOf(lines: readonly Line[]): Line[] {
  // Most lists are bare words in one paragraph, with nothing to judge.
  const plain = lines.every((line, i) => isWord(line.text) && !line.marked && line.opens === (i === 0));
  if (lines.length < 2 || (plain && !namesWords(lines[0]!.text))) return [];
  const preamble = preambleLength(lines);
  const inner = lines.filter((line) => !line.opens);
  const cases = (inner.length > 0 ? inner : lines.slice(1)).map((line) => caseOf(line.text));
  const usual = commonest(cases);
  const uniform = cases.every((other) => other === usual || other === "none");
  const standsOut = ({ text }: Line): boolean => uniform && ![usual, "lower", "none"].includes(caseOf(text));
  const headsParagraphs = lines.filter((line) => line.opens && standsOut(line)).length > 1;
  const doubleSpaced = inner.length === 0 && lines.length > 2;
  const onlyGap = inner.length === lines.length - 2;
  const bulleted = share(lines, (line) => line.marked) >= 0.5;
  const firstMarked = lines.findIndex((line) => line.marked);
  const mostlyLong = share(lines, isSingle) <= 0.5;

  return lines.filter((line, i) => {
    const next = lines[i + 1];
    if (i < preamble) return true;
    if (line.marked || isWordSeries(line.text)) return false;
    // A closing remark: "Practise these every night."
    if (!next) return line.opens && standsOut(line) && /^[\p{L} ]+ \p{L}+[.!]$/u.test(line.text);
    if (bulleted && (i < firstMarked || (line.opens && next.marked))) return true;
    if (isSection(line.text)) return true;
    if (!line.opens) return false;
    const apart = line.closes && !doubleSpaced;
    const named = isSingle(line) ? caseOf(line.text) !== "lower" : line.text.split(" ").length < 12;
    const titled = named && TITLE_WORD.test(line.text);
    if (i === 0 && apart && titled) return true;
    // A word in small letters above other single words is too likely an entry.
    const cued = (apart && onlyGap) || (!isSingle(line) && TITLE_WORD.test(line.text));
    if (i === 0 && cued && (named || mostlyLong) && isMisfit(line, lines.slice(1))) return true;
    if (line.underlined && caseOf(line.text) !== "lower") return true;
    if (!standsOut(line)) return false;
    if (apart || (titled && !doubleSpaced) || (headsParagraphs && !doubleSpaced)) return true;
    return (i === 0 && namesWords(line.text)) || (mostlyLong && isUnlike(line, next));
  });
}

const wordsIn = ({ text }: Line): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
const isBare = ({ text }: Line): boolean => /^[\p{L}\p{M} ]+$/u.test(unwrapped(text));

/** Bare words that break the rows' pattern: longer than words of one length, or fewer than in every full row. */
function isMisfit(line: Line, rows: readonly Line[]): boolean {
  if (!isBare(line) || rows.length === 0) return false;
  const [own, others] = [wordsIn(line), rows.map(wordsIn)];
  const lengths = others.flat().map((word) => word.length);
  if (lengths.length > 2 && new Set(lengths).size === 1) {
    const fewer = own.length < others[0]!.length;
    return own.some((word) => word.length > lengths[0]! || (fewer && word.length < lengths[0]!));
  }
  return others.slice(0, Math.max(1, others.length - 1)).every((row) => row.length > own.length);
}

/** Lines that are placed like titles, but written like entries. */
function doubtfulOf(body: readonly Line[]): Line[] {
  const inner = body.filter((line) => !line.opens);
  const first = body.find(isBare);
  const lone = (line: Line): boolean => line.opens && line.closes && inner.length > 0;
  const doubtful = (line: Line): boolean =>
    (line === first && /^(?:\W*words?\W*|"x")$/i.test(line.text)) ||
    (line.opens && (lone(line) || isMisfit(line, inner)));
  // If the list does not begin with a title, its other paragraphs hardly do.
  if (!first || first.marked || body.length < 2 || !doubtful(first)) return [];
  return body.slice(0, 50).filter((line) => isBare(line) && doubtful(line));
}

/** An editor may capitalize the first of several like lines, so a title must differ in more than that. */
function isUnlike(line: Line, next: Line): boolean {
  if (isSingle(line) || isSingle(next)) return !isSingle(next);
  const bare = [line, next].filter(({ text }) => /^[\p{L}\p{M}\s]+$/u.test(text)).length;
  const lengths = `${line.text} ${next.text}`.split(/\s+/).map((word) => word.length);
  return bare === 1 || (bare === 2 && new Set(lengths).size > 1);
}

function isWordSeries(text: string): boolean {
  const items = text.split(/[,;\t]/).map(unwrapped);
  return items.filter(isWord).length > 2 || (items.length > 1 && items.every(isWord));
}

/** How many lines of prose, such as a licence, stand above a gap and then a list of single words. */
function preambleLength(lines: readonly Line[]): number {
  const length =
    lines.map((line, i) => line.closes && i < lines.length - 2 && !isSingle(line)).lastIndexOf(true) + 1;
  const [above, below] = [lines.slice(0, length), lines.slice(length)];
  if (
    share(below, isSingle) < 0.9 ||
    above.some((line) => isWordSeries(line.text) && caseOf(line.text) === "lower")
  )
    return 0;
  const isProse = share(above, (line) => line.text.split(" ").length > 3) > 0.6;
  return isProse || !above.some(isSingle) ? length : 0;
}
