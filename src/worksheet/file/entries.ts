// Finds the puzzles in a text, each with its line: JSON objects and arrays of words, however they are
// spread over lines or gathered in one array, and ladders in plain words.

import { WordLadderError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { typedLadders } from "../../core/words/typed-ladders.js";
import { isSpelling } from "../../core/words/word.js";

export interface FileEntry {
  /** Where it starts, from 1. */
  line: number;
  fields: Record<string, unknown>;
  /** It is only words, with no way to name its moves. */
  bare: boolean;
}

export const EXAMPLE = '{"ladder": ["cat", "cot", "dot"]}';

/** A ladder with definitions has a line for each word: the word, a tab and its clue. No ladder is longer than this. */
const DEFINED = /(?:(?!\d|.\t.(?:\n|$))[^\s{["#]+\t[^\t\n]*(?:\n|$)){2,100}/y;
/** Ladders in plain words run on until one of the other kinds begins, or a comment. */
const PLAIN_END = new RegExp(`\\n[ \\t]*(?:[{[\\]#]|${DEFINED.source})`, "g");

/** A lone word is more likely a title than a ladder, unless `fewest` allows it. */
export function* entriesIn(text: string, fewest = 2): Generator<FileEntry> {
  const opening = /^\s*(?:#.*\n\s*)*\[(?=\s*[{[\]])/.exec(text);
  const inArray = opening !== null;
  const end = inArray && text.trimEnd().endsWith("]") ? text.lastIndexOf("]") : text.length;
  let line = 1;
  for (let at = 0, open = inArray ? opening[0].length - 1 : -1; at < end; at++) {
    if (text[at] === "\n") line++;
    if (at === open || /[\s,;]/.test(text[at]!)) continue;
    const marked = markedAt(text, at);
    PLAIN_END.lastIndex = at;
    const source = marked ?? text.slice(at, PLAIN_END.exec(text)?.index);
    if (marked === undefined) yield* plainEntries(source, line, fewest);
    else if (!source.startsWith("#")) yield { line, ...entryOf(source, line) };
    line += source.split("\n").length - 1;
    at += source.length - 1;
  }
  if (inArray && end === text.length) throw broken(line, "The array never ends. Close it with ].");
}

/** The JSON, the ladder with definitions or the comment that starts here. */
function markedAt(text: string, at: number): string | undefined {
  if (/[{[]/.test(text[at]!)) return text.slice(at, closingBracket(text, at) + 1);
  const lineEnd = text.indexOf("\n", at);
  if (text[at] === "#") return text.slice(at, lineEnd < 0 ? undefined : lineEnd);
  DEFINED.lastIndex = at;
  return DEFINED.exec(text)?.[0].replace(/\n$/, "");
}

function entryOf(source: string, line: number): Omit<FileEntry, "line"> {
  if (source.startsWith("{")) return { fields: parse(source, line) as FileEntry["fields"], bare: false };
  if (source.startsWith("[")) return { fields: { ladder: parse(source, line) }, bare: true };
  const rows = source.split("\n").map((row) => row.split("\t") as [string, string]);
  const clues = Object.fromEntries(rows.slice(1, -1).filter(([, clue]) => clue !== ""));
  return { fields: { ladder: rows.map(([word]) => word), clues }, bare: true };
}

function* plainEntries(source: string, first: number, fewest: number): Generator<FileEntry> {
  for (const { line, rungs } of typedLadders(source)) {
    if (rungs.length >= fewest && rungs.every((word) => isSpelling(word)))
      yield { line: first + line, fields: { ladder: rungs }, bare: true };
    else {
      const text = rungs.length > 1 ? rungs.join(" ") : source.split("\n")[line]!.trim();
      throw broken(
        first + line,
        `Expected a ladder such as cat cot dot, or ${EXAMPLE}, not ${quote(text)}. Put # before a title.`,
      );
    }
  }
}

/** The end of the text, if the bracket at `start` is never closed. */
function closingBracket(text: string, start: number): number {
  const [open, close] = text[start] === "{" ? "{}" : "[]";
  let inString = false;
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '"') inString = !inString;
    else if (inString) at += text[at] === "\\" ? 1 : 0;
    else if (text[at] === open) depth++;
    else if (text[at] === close && --depth === 0) return at;
  }
  return text.length;
}

function parse(source: string, line: number): unknown {
  try {
    return JSON.parse(source);
  } catch {
    const fix = /[{[,:]\s*[“”„‘']/.test(source)
      ? 'Put words between straight double quotes (")'
      : "Check its quotes, commas and brackets";
    throw broken(line, `What starts here is not valid JSON. ${fix}, as in ${EXAMPLE}.`);
  }
}

function broken(line: number, message: string): WordLadderError {
  return new WordLadderError("invalid-list", `Line ${line}: ${message}`);
}
