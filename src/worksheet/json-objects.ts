// Finds the JSON objects in a text, each with its line, whether they stand one to a line, are
// spread over many lines, or are the items of an array.

import { WordLadderError } from "../core/errors.js";
import { quote } from "../core/text.js";

export interface JsonObject {
  /** Where it starts, from 1. */
  line: number;
  fields: Record<string, unknown>;
}

export const EXAMPLE = '{"ladder": ["cat", "cot", "dot"]}';

export function* jsonObjects(text: string): Generator<JsonObject> {
  const inArray = /^\s*\[\s*[{\]]/.test(text);
  const end = inArray && text.trimEnd().endsWith("]") ? text.lastIndexOf("]") : text.length;
  let line = 1;
  for (let at = 0, open = inArray ? text.indexOf("[") : -1; at < end; at++) {
    if (text[at] === "\n") line++;
    if (at === open || /[\s,]/.test(text[at]!)) continue;
    if (text[at] !== "{") {
      const found = text.slice(at, at + 80).split("\n")[0];
      throw broken(line, `Expected a puzzle such as ${EXAMPLE}, not ${quote(found)}.`);
    }
    const source = text.slice(at, closingBrace(text, at) + 1);
    yield { line, fields: parse(source, line) };
    line += source.split("\n").length - 1;
    at += source.length - 1;
  }
  if (inArray && end === text.length) throw broken(line, "The array never ends. Close it with ].");
}

/** The end of the text, if the brace at `start` is never closed. */
function closingBrace(text: string, start: number): number {
  let inString = false;
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '"') inString = !inString;
    else if (inString) at += text[at] === "\\" ? 1 : 0;
    else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at;
  }
  return text.length;
}

function parse(source: string, line: number): Record<string, unknown> {
  try {
    return JSON.parse(source);
  } catch {
    const fix = /[{[,:]\s*[“”„‘']/.test(source)
      ? 'Put words between straight double quotes (")'
      : "Check its quotes, commas and brackets";
    throw broken(line, `The puzzle that starts here is not valid JSON. ${fix}, as in ${EXAMPLE}.`);
  }
}

function broken(line: number, message: string): WordLadderError {
  return new WordLadderError("invalid-list", `Line ${line}: ${message}`);
}
