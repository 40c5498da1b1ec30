// Names the shape of a list. The first test that fits decides; docs/word-lists.md lists them in order.

import { ListRefusal } from "./advice.js";
import { isCount } from "./counts.js";
import { isHeader, namesWords, roleOf } from "./headings.js";
import { caseOf, commonest, isWord, share, unwrapped } from "./lines.js";
import { headwordOf, isKnuthLine, runsOn, spacedCells } from "./readers.js";
import { badList } from "./refusals.js";
import { isSingle, type Line, type Sample } from "./sample.js";
import type { ListFormat } from "./types.js";

/** Commas come last, since they also stand inside definitions and numbers. */
const SEPARATORS = ["\t", "|", ";", ","];
/** The small words that hold a sentence together, which a row of separate words seldom has. */
const GLUE = /\s(?:a|an|the|of|to|or|not|in|is|for|with|that|ein|eine|der|die|das|un|une|de|le|la)\s/i;
const STARTS_AS_DATA = /^(?:[[{(]\s*(?:$|["'“‘[\]{}(]|\/[/*])|[[{]\s*[^\s,:\]}]+\s*[,:])/;
const LIST_IN_CODE =
  /(?:(?<!")[[{]|(?:\w|= ?)\()\s*(?:[[{(]\s*)?(?:\w+:\s*)?["'“‘][^"'“”‘’\n]*["'”’]\s*[,:\]}]/;
const ASSIGNED_LIST = /^[^,\t]*\w\s*:?=\s*[[{]\s*(?:$|\w+\s*[,:])/;

export function detectFormat(text: string, { lines, body }: Sample, hasColumns: boolean): ListFormat {
  if (hasColumns) return isData(lines) ? "json" : "csv";
  if (isKnuth(text, lines)) return "knuth";
  refuseOtherKinds(lines);
  if (lines.every((line) => isWord(line.text))) return "lines";
  if (isData(lines)) return "json";
  if (headerSeparator(text)) return "csv";
  const series = seriesFormat(body);
  if (series) return series;
  if (hasCounts(body)) return "csv";
  if (isDefinitions(body)) return definitionsFormat(body);
  if (commonSeparator(body)) return "csv";
  return spacedFormat(body);
}

/** What divides a table's cells. A space stands for any run of white space. */
export function separatorOf(text: string, { body }: Sample): string {
  return headerSeparator(text) ?? (hasCounts(body) ? " " : (commonSeparator(body) ?? " "));
}

function isKnuth(text: string, lines: readonly Line[]): boolean {
  const entries = lines.filter((line) => !line.marked).map((line) => line.text);
  const graded = share(entries, (entry) => /^[a-z]{5}[*+]/.test(entry));
  return graded > (text.startsWith("* ") ? 0 : 0.3) && share(entries, isKnuthLine) > 0.9;
}

function refuseOtherKinds(lines: readonly Line[]): void {
  const first = lines[0]?.text ?? "";
  if (/^<[?!a-z]/i.test(first) && share(lines, ({ text }) => /<\/?\w/.test(text)) > 0.3) {
    throw badList("This is HTML or XML. Copy its words into a plain text file.");
  }
  if (/^\d+$/.test(first) && share(lines, ({ text }) => /^[^\s/]+\/\S/.test(text)) > 0.2) {
    throw badList(
      "This is a Hunspell dictionary, which needs its .aff file. Put the two side by side, and give the .dic file to the word-ladder command.",
    );
  }
}

function isData(lines: readonly Line[]): boolean {
  const top = lines.slice(0, 40).map((line) => line.text);
  if (STARTS_AS_DATA.test(top[0] ?? "")) return true;
  if (share(lines, (line) => isWord(line.text)) > 0.5) return false;
  return LIST_IN_CODE.test(top.join("\n")) || top.some((line) => ASSIGNED_LIST.test(line));
}

/** The separator that Excel's "sep=" line names, or that divides a row of known headings near the top. */
function headerSeparator(text: string): string | undefined {
  const named = /^"?sep=([^\w"\n])"?\n/i.exec(text)?.[1];
  if (named) return named;
  const top = text.slice(0, 8000).split("\n", 60).filter(unwrapped);
  return SEPARATORS.find((mark) => {
    const rows = top.map((line) =>
      line
        .replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(mark, " "))
        .split(mark)
        .map(unwrapped),
    );
    return rows.slice(0, 12).some((row, i) => isHeader(row) && headsRows(row, rows.slice(i + 1)));
  });
}

/** A title with a comma in it may read like headings, but it has no column of words below it. */
function headsRows(header: readonly string[], rows: readonly string[][]): boolean {
  const column = Math.max(0, header.map(roleOf).indexOf("word"));
  const spills = (row: readonly string[]): boolean =>
    row.slice(header.length).some(isWord) && !header.some(isWord);
  return share(rows, (row) => /\s/.test(row[column] ?? " ") || spills(row)) < 0.5;
}

function commonSeparator(body: readonly Line[]): string | undefined {
  const texts = body.map((line) => line.text.replace(/"[^"]*"/g, "x"));
  const used = SEPARATORS.filter((mark) =>
    texts.some((text) => text.split(mark).filter(unwrapped).length > 1),
  );
  const shares = used.map((mark) =>
    mark === "\t" ? share(body, (line) => line.tabbed) : share(texts, (text) => text.includes(mark)),
  );
  return used.find((_, i) => shares[i]! > 0.5 && shares[i]! >= 0.7 * Math.max(...shares));
}

/** Most lines have a count, or many do and the rest are bare words. */
function hasCounts(body: readonly Line[]): boolean {
  const counted = body.filter(isCounted).length;
  if (counted > body.length / 2) return true;
  return counted > 1 && counted >= body.length / 4 && counted + body.filter(isSingle).length === body.length;
}

/** "card 900", "900 card" or "1 card: 900". */
function isCounted({ text }: Line): boolean {
  if (/[\t;|]|\D,|,\D/.test(text)) return false;
  const cells = spacedCells(text);
  const counts = share(cells, isCount);
  return counts >= 0.25 && counts < 1 && !cells.some((cell) => /^\d+[.)]$/.test(cell));
}

/** Words between commas that form no table: a single row, or rows of uneven length. */
function seriesFormat(body: readonly Line[]): ListFormat | undefined {
  const itemsOf = (text: string): string[] =>
    text
      .replace(/^[^,;]*[:=]/, "")
      .split(/[,;，、]/)
      .map(unwrapped);
  const rows = body.filter(({ text }) => !/[\t|]/.test(text)).map(({ text }) => itemsOf(text));
  const series = rows.filter((row) => row.filter(Boolean).length > 1);
  const items = series.flat().filter(Boolean);
  if (items.length <= body.length - series.length || share(items, isCount) > 0.2) return undefined;
  const wordy = share(items, isWord);
  if (body.length === 1) return wordy >= 0.5 ? "words" : undefined;
  const labelled = body.filter(({ text }) => /[,;]/.test(text) && isWord(headwordOf(text) ?? ""));
  if (wordy < 0.75) return undefined;
  if (labelled.length > body.length / 2) throw ambiguous(labelled[0]!);
  const even = series.length === body.length && new Set(series.map((row) => row.length)).size === 1;
  const isTable = (even || caseOf(body[0]!.text) !== caseOf(body[1]!.text)) && !/[:，、]/.test(body[0]!.text);
  if (isTable && commonSeparator(body)) return "csv";
  return items.length > 2 * (body.length - series.length) ? "words" : undefined;
}

function isDefinitions(body: readonly Line[]): boolean {
  // A definition may run on over indented lines.
  const flush = body.filter((line) => !line.indented);
  const lines = flush.length > 1 && runsOn(body) ? flush : body;
  // A lone "Words: card cold cord" is a label and a list.
  if (lines.length === 1 && /^[^:=]*[:=](?: \S+){3}/.test(lines[0]!.text)) return false;
  const defined = share(lines, ({ text }) => isWord(headwordOf(text)?.replace(/[ '-]/g, "") ?? ""));
  if (defined > 0.5 || (defined > 0.25 && defined + share(lines, isSingle) > 0.9 && lines.length > 3))
    return true;
  return lines.length > 1 && lines.every(({ text }) => /^\S+ (?:an?|the|to|not) \S/i.test(text));
}

/** Refuses what only looks like definitions: a lone "card - cord - cold", or "word=card" on line after line. */
function definitionsFormat(body: readonly Line[]): ListFormat {
  if (body.length === 1) throw ambiguous(body[0]!);
  const heads = body.map((line) => headwordOf(line.text));
  const key = commonest(heads.filter((head) => head !== undefined)) ?? "";
  const keyed = body.filter((_, i) => heads[i] === key);
  const repeats = keyed.length > (namesWords(key) ? 1 : 2) && keyed.length >= body.length / 5;
  // One headword may have several senses, and an indented "example:" may follow each entry.
  if (!repeats || !/^[^:=\s]+\s*[:=]/.test(keyed[0]!.text) || roleOf(key) === "other") return "definitions";
  throw new ListRefusal({ reason: "field-name", key });
}

/** Lines that hold only spaces between their words: single entries, rows of words, or who knows. */
function spacedFormat(body: readonly Line[]): ListFormat {
  const long = body.filter((line) => !isSingle(line));
  const singles = body.length - long.length;
  const rows = long.map(({ text }) => wordsOf(text));
  const words = rows.flat();
  const longest = [...long].sort((a, b) => b.text.length - a.text.length)[0];
  if (!longest) return "lines";
  const wordy = share(words, isWord) >= 0.75;
  const lengths = body.flatMap(({ text }) => wordsOf(text)).map((word) => word.length);
  if (wordy && new Set(lengths).size === 1 && words.length > singles) return "words";
  const width = commonest(rows.map((row) => row.length))!;
  const glued = share(long, ({ text }) => GLUE.test(text)) > 0.3;
  if (singles >= long.length && (glued || !wordy || words.length <= 2 * singles || singles > 2 * long.length))
    return "lines";
  if (width <= 2 && singles >= body.length / 5) return "lines";

  const repeats = new Set(words).size < 0.85 * words.length;
  const even = rows.slice(0, -1).every((row) => row.length === width);
  const firsts = rows.map((row) => row[0] ?? "");
  // Headwords may betray themselves by being in order, or of one length, when the rest are not.
  const orderly = (!even && isSorted(firsts)) || new Set(firsts.map((word) => word.length)).size === 1;
  const headed = rows.length > 3 && orderly && !isSorted(words);
  const isProse = repeats || headed || (glued && (!even || rows.length === 2));
  if (wordy && (long.length === 1 ? !glued || !/[:=]/.test(longest.text) : width > 2 && !isProse))
    return "words";
  throw ambiguous(longest);
}

function wordsOf(text: string): string[] {
  const tokens = text.replace(/^[^:=]*[:=]\s|"(?:\.split\(.*)?/g, "").split(/\s+/);
  return tokens.filter((token) => !/^\d+[.)]$/.test(token)).map(unwrapped);
}

function isSorted(words: readonly string[]): boolean {
  return words.every((word, i) => i === 0 || words[i - 1]! <= word);
}

function ambiguous({ number, text }: Line): Error {
  return new ListRefusal({ reason: "ambiguous-line", line: number, text });
}
