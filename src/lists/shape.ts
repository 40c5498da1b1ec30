// Names the shape of a list. The first test that fits decides; docs/word-lists.md lists them in order.

import { ListRefusal } from "./advice.js";
import { headwordOf, itemsOf, KNUTH_LINE, runsOn, spacedCells } from "./cells.js";
import { isCount } from "./counts.js";
import { isHeader, namesWords, roleOf } from "./headings.js";
import { caseOf, commonest, isWord, share, unwrapped } from "./lines.js";
import { badList } from "./refusals.js";
import { cellsOf } from "./rows.js";
import { isIndented, isSingle, type Line } from "./sample.js";
import type { ListFormat } from "./types.js";

type Lines = readonly Line[];

/** Commas come last, since they also stand inside definitions and numbers. */
const DELIMITERS = ["\t", "|", ";", ","];
/** The small words that hold a sentence together, which a row of separate words seldom has. */
const GLUE = /\s(?:a|an|the|of|to|or|not|in|is|for|with|that|ein|eine|der|die|das|un|une|de|le|la)\s/i;
const STARTS_AS_DATA = /^(?:[[{(]\s*(?:$|["'“‘[\]{}(]|\/[/*])|[[{]\s*[^\s,:\]}]+\s*[,:])/;
const LIST_IN_CODE =
  /(?:(?:^|[^"])[[{]|(?:[\w>]|= ?)\()\s*(?:[[{(]\s*)?(?:\w+:\s*)?[u@]?["'“‘`][^"'“”‘’`\n]*["'”’`](?:\s*(?:[,:\]}]|=>)|\.\w| to )/;
const ASSIGNED_LIST = /^[^,\t]*[\w\]>]\s*:?=\s*[[{]\s*(?:$|\w+\s*[,:])|^\w+: *\[\w+,.*\]$/m;

/** `body` is `lines` without the titles. */
export function formatOf(lines: Lines, body: Lines, hasColumns: boolean): ListFormat {
  if (hasColumns) return isData(lines) ? "json" : "csv";
  if (isKnuth(lines)) return "knuth";
  refuseOtherKinds(lines);
  if (lines.every((line) => isWord(line.text))) return "lines";
  if (isData(lines)) return "json";
  if (headerDelimiter(lines)) return "csv";
  const series = seriesFormat(body);
  if (series) return series;
  if (hasCounts(body)) return "csv";
  if (isDefinitions(body)) return definitionsFormat(body);
  return commonDelimiter(body) ? "csv" : spacedFormat(body);
}

/** What divides a table's cells. A space stands for any run of white space. */
export function delimiterOf(lines: Lines, body: Lines): string {
  return headerDelimiter(lines) ?? (hasCounts(body) ? " " : (commonDelimiter(body) ?? " "));
}

function isKnuth(lines: Lines): boolean {
  const entries = lines.filter((line) => !line.marked).map((line) => line.text);
  const graded = share(entries, (entry) => /^[a-z]{5}[*+]/.test(entry));
  return (
    graded > (lines[0]?.raw.startsWith("* ") ? 0 : 0.3) &&
    share(entries, (entry) => KNUTH_LINE.test(entry)) > 0.9
  );
}

function refuseOtherKinds(lines: Lines): void {
  const first = lines[0]?.text ?? "";
  if (
    first.startsWith("{\\rtf") ||
    (/^<[?!a-z]/i.test(first) && share(lines, ({ text }) => /<\/?\w/.test(text)) > 0.3)
  )
    throw badList(
      `This is ${first[0] === "<" ? "HTML or XML" : "rich text (RTF)"}. Copy its words into a plain text file.`,
    );
  if (/^\d+$/.test(first) && share(lines, ({ text }) => /^[^\s/]+\/\S/.test(text)) > 0.2) {
    throw badList(
      "This is a Hunspell dictionary, which needs its .aff file. Put the two side by side, and give the .dic file to the word-ladder command.",
    );
  }
}

function isData(lines: Lines): boolean {
  const top = lines.slice(0, 40).map((line) => line.text);
  if (STARTS_AS_DATA.test(top[0] ?? "")) return true;
  // Brackets below a row of headings lie in a table's cells. A title with a comma has a space after it.
  if (!/[[{(]|, /.test(top[0] ?? "") && headerDelimiter(lines.slice(0, 1))) return false;
  return (
    share(lines, (line) => isWord(line.text)) <= 0.5 &&
    [LIST_IN_CODE, ASSIGNED_LIST].some((sign) => sign.test(top.join("\n")))
  );
}

/** The one that Excel's "sep=" line names, or that divides known headings near the top. */
function headerDelimiter(lines: Lines): string | undefined {
  const named = /^"?sep=([^\w"\\\]^])"?$/i.exec(lines[0]?.raw ?? "")?.[1];
  return (
    named ??
    DELIMITERS.find((mark) => {
      const rows = lines.slice(0, 60).map(({ raw }) => cellsOf(raw, mark).map(unwrapped));
      return rows.slice(0, 12).some((header, i) => {
        // A title with a comma in it may read like headings, but it has no column of words below it.
        const column = Math.max(0, header.map(roleOf).indexOf("word"));
        const spills = (row: string[]): boolean =>
          row.slice(header.length).some(isWord) && !header.some(isWord);
        return (
          isHeader(header) &&
          share(rows.slice(i + 1), (row) => /\s/.test(row[column] ?? " ") || spills(row)) < 0.5
        );
      });
    })
  );
}

/** The first under which most lines are rows of several cells. */
function commonDelimiter(body: Lines): string | undefined {
  const shares = DELIMITERS.map((mark) => {
    const rows = body.map(({ raw }) => cellsOf(raw, mark));
    return rows.some((row) => row.filter(entered).length > 1) ? share(rows, (row) => row.length > 1) : 0;
  });
  return DELIMITERS.find(
    (mark, i) => shares[i]! > (mark === "\t" ? 0.49 : 0.5) && shares[i]! >= 0.7 * Math.max(...shares),
  );
}

const entered = (cell: string): boolean => !/^(?:\d+[.)]|[-*•]|)$/.test(unwrapped(cell));

/** Most lines are like "card 900", "900 card" or "1 card: 900", or many are and the rest are bare words. */
function hasCounts(body: Lines): boolean {
  const counted = body.filter(({ text }) => {
    const cells = /[\t;|]|\D,|,\D/.test(text) ? [] : spacedCells(text);
    const counts = share(cells, isCount);
    return counts >= 0.25 && counts < 1 && !cells.some((cell) => /^\d+[.)]$/.test(cell));
  }).length;
  if (counted > body.length / 2) return true;
  return counted > 1 && counted >= body.length / 4 && counted + body.filter(isSingle).length === body.length;
}

/** Words between commas. They form a table only if their rows are of one length, or have headings. */
function seriesFormat(body: Lines): ListFormat | undefined {
  const rows = body.filter(({ text }) => !/[\t|]/.test(text)).map(({ text }) => itemsOf(text));
  const series = rows.filter((row) => row.filter(Boolean).length > 1);
  const items = series.flat().filter(Boolean);
  if (items.length <= body.length - series.length || share(items, isCount) > 0.2) return undefined;
  if (share(items, isWord) < (body.length === 1 ? 0.5 : 0.75)) return undefined;
  if (body.length === 1) return "words";
  const labelled = body.filter(({ text }) => /[,;]/.test(text) && isWord(headwordOf(text) ?? ""));
  if (labelled.length > body.length / 2) throw ambiguous(labelled[0]!);
  const even = series.length === body.length && new Set(series.map((row) => row.length)).size === 1;
  const isTable = (even || caseOf(body[0]!.text) !== caseOf(body[1]!.text)) && !/[:，、]/.test(body[0]!.text);
  if (isTable && commonDelimiter(body)) return "csv";
  return items.length > 2 * (body.length - series.length) ? "words" : undefined;
}

function isDefinitions(body: Lines): boolean {
  const flush = body.filter((line) => !isIndented(line));
  const lines = flush.length > 1 && runsOn(body) ? flush : body;
  // A lone "Words: card cold cord" is a label and a list.
  if (lines.length === 1 && /^[^:=]*[:=](?: \S+){3}/.test(lines[0]!.text)) return false;
  const defined = share(lines, ({ text }) => isWord(headwordOf(text)?.replace(/[ '-]/g, "") ?? ""));
  // Nothing but phrases before the marks: the marks stand inside a table's cells.
  if (defined > 0 && !lines.some(({ text }) => isWord(headwordOf(text) ?? ""))) return false;
  if (defined > 0.5 || (defined > 0.25 && defined + share(lines, isSingle) > 0.9 && lines.length > 3))
    return true;
  return lines.length > 1 && lines.every(({ text }) => /^\S+ (?:an?|the|to|not) \S/i.test(text));
}

/** Refuses what only looks like definitions: a lone "card - cord - cold", or "word=card" on line after line. */
function definitionsFormat(body: Lines): ListFormat {
  if (body.length === 1) throw ambiguous(body[0]!);
  const key = commonest(body.flatMap((line) => headwordOf(line.text) ?? [])) ?? "";
  const keyed = body.filter((line) => headwordOf(line.text) === key);
  const repeats = keyed.length > (namesWords(key) ? 1 : 2) && keyed.length >= body.length / 5;
  // One headword may have several senses, and an indented "example:" may follow each entry.
  if (!repeats || !/^[^:=\s]+\s*[:=]/.test(keyed[0]!.text) || roleOf(key) === "other") return "definitions";
  throw new ListRefusal({ reason: "field-name", key });
}

/** Lines with only spaces in them: entries of which some are phrases, rows of words, or else prose. */
function spacedFormat(body: Lines): ListFormat {
  const long = body.filter((line) => !isSingle(line));
  if (long.length === 0) return "lines";
  const singles = body.length - long.length;
  const rows = long.map(wordsOf);
  const words = rows.flat();
  const wordy = share(words, isWord) >= 0.75;
  if (wordy && isOneLength(body.flatMap(wordsOf)) && words.length > singles) return "words";
  const width = commonest(rows.map((row) => row.length))!;
  const glued = share(long, ({ text }) => GLUE.test(text)) > 0.3;
  const arePhrases = glued || !wordy || words.length <= 2 * singles || singles > 2 * long.length;
  if ((singles >= long.length && arePhrases) || (width <= 2 && singles >= body.length / 5)) return "lines";
  const areRows =
    long.length === 1 ? !glued || !/[:=]/.test(long[0]!.text) : width > 2 && !isProse(rows, glued);
  if (wordy && areRows) return "words";
  throw ambiguous([...long].sort((a, b) => b.text.length - a.text.length)[0]!);
}

/** Definitions repeat their words, or have headwords that are in order or of one length when the rest are not. */
function isProse(rows: readonly string[][], glued: boolean): boolean {
  const [words, firsts] = [rows.flat(), rows.map((row) => row[0] ?? "")];
  const even = new Set(rows.slice(0, -1).map((row) => row.length)).size === 1;
  if (new Set(words).size < 0.85 * words.length || (glued && (!even || rows.length === 2))) return true;
  return rows.length > 3 && !isSorted(words) && (isOneLength(firsts) || (!even && isSorted(firsts)));
}

function wordsOf({ text }: Line): string[] {
  const tokens = text.replace(/^[^:=]*[:=]\s|"(?:\.split\(.*)?/g, "").split(/\s+/);
  return tokens.filter((token) => !/^\d+[.)]$/.test(token)).map(unwrapped);
}

const isOneLength = (words: readonly string[]): boolean =>
  new Set(words.map((word) => word.length)).size === 1;
const isSorted = (words: readonly string[]): boolean =>
  words.every((word, i) => i === 0 || words[i - 1]! <= word);
const ambiguous = ({ number, text }: Line): Error =>
  new ListRefusal({ reason: "ambiguous-line", line: number, text });
