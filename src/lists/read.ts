// A list in three steps: decode it, name its shape, and let that shape's reader hand over each word.

import { WordLadderError } from "../core/errors.js";
import { checkArray, checkChoice, checkFlag, checkOptions } from "../core/options.js";
import { quote } from "../core/text.js";
import { type ListNote, ListRefusal } from "./advice.js";
import { readData } from "./data.js";
import { checkEncoding, type Decoded } from "./decode.js";
import { detectFormat, separatorOf } from "./detect.js";
import { isWord, unwrapped } from "./lines.js";
import { parseLiterals } from "./literals.js";
import { readDefinitions, readKnuth, readLines, readWords } from "./readers.js";
import { MAX_ENTRIES } from "./refusals.js";
import { rowsOf } from "./rows.js";
import { type Sample, sampleOf } from "./sample.js";
import { readTable } from "./table.js";
import { type AddWord, Tally } from "./tally.js";
import { FORMATS, type ListFormat, type ListOptions, type Report } from "./types.js";

const LINE_READERS = { lines: readLines, words: readWords, definitions: readDefinitions, knuth: readKnuth };
const SEPARATOR_NAMES: Record<string, string> = {
  "\t": "tabs",
  ",": "commas",
  ";": "semicolons",
  " ": "spaces",
};

export function checkListOptions(options: ListOptions): void {
  checkOptions(options, '{ format: "csv" }');
  const { format, columns = [], encoding, skipCapitalized } = options;
  if (format !== undefined) checkChoice("format", format, FORMATS);
  if (encoding !== undefined) checkEncoding(encoding);
  checkFlag("skipCapitalized", skipCapitalized);
  for (const column of checkArray("columns", columns, '["word", "count"]')) {
    if (typeof column === "string" ? column.trim() !== "" : Number.isInteger(column)) continue;
    throw new WordLadderError(
      "invalid-option",
      `A column is a heading or a number from 1, not ${quote(column)}.`,
    );
  }
  if (columns.length > 0 && format !== undefined && format !== "csv" && format !== "json") {
    throw new ListRefusal({ reason: "format-has-no-columns", format }, "invalid-option");
  }
}

/** Hands each word to `add` as it is found, so that a huge list never becomes an array. */
export function readWordList(
  { text, encoding, note }: Decoded,
  options: ListOptions,
  add: AddWord,
): Report & { format: ListFormat } {
  const chosen = (options.columns ?? []).map((column) => String(column).trim().toLowerCase());
  const sample = sampleOf(text);
  const format = options.format ?? detectFormat(text, sample, chosen.length > 0);

  const read = (tally: Tally): string => {
    if (format === "json") return `JSON or code: ${readData(parseLiterals(text), chosen, tally)}`;
    // Whoever asks for a word per line gets every line that is one.
    if (options.format === "lines") return readLines(text, { ...sample, titles: new Set() }, tally);
    if (format !== "csv") return LINE_READERS[format](text, sample, tally);
    const separator = separatorOf(text, sample);
    const columns = readTable(rowsOf(text, separator, sample), chosen, tally);
    return `a table divided by ${SEPARATOR_NAMES[separator] ?? quote(separator)}, with ${columns}`;
  };
  // A rehearsal that keeps nothing refuses an oversized list before it fills the memory.
  if (format !== "json" && mayBeOversized(text)) read(new Tally(() => {}));
  const tally = new Tally(add, options.skipCapitalized);
  const shape = read(tally);
  checkHasWords(tally, shape);
  const { taken, skipped } = tally;
  const doubts = options.format === "lines" ? [] : titleNotes(sample, format, tally);
  const notes = [...(note ? [note] : []), ...tally.notes, ...doubts, ...lossNotes(tally)];
  return { format, shape, taken, encoding, skipped, notes };
}

/** Names the lines that were read as words but could be titles. */
function titleNotes({ doubtful }: Sample, format: ListFormat, { skipped }: Tally): string[] {
  if (format === "json" || format === "knuth") return [];
  const dropped = skipped.flatMap((group) => group.examples).map(unwrapped);
  const kept = doubtful.filter((text) => (format === "words" || isWord(text)) && !dropped.includes(text));
  if (kept.length === 0) return [];
  return [
    `Kept ${kept.slice(0, 3).map(quote).join(", ")}, which may be a title; put # before a title to leave it out.`,
  ];
}

/** A shape that leaves nearly everything out is probably the wrong one. */
function lossNotes({ taken, skipped }: Tally): ListNote[] {
  const count = skipped.find(({ reason }) => reason === "not-letters")?.count ?? 0;
  return count >= 3 * taken ? [{ reason: "mostly-skipped" }] : [];
}

export function checkHasWords({ taken, skipped }: Tally, shape: string): void {
  if (taken === 0) throw new ListRefusal({ reason: "no-words", shape, skipped });
}

/** Every entry but the last ends at a space, a line end or a separator. */
function mayBeOversized(text: string): boolean {
  if (text.length <= 2 * MAX_ENTRIES) return false;
  let ends = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 65 || code === 124) ends++;
  }
  return ends >= MAX_ENTRIES;
}
