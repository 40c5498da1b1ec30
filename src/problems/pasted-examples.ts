// Reads examples as TopCoder, Programmers and LeetCode show them: two quoted words and a list of more,
// among numbers, names, answers and remarks.

import { quote } from "../core/text.js";
import { checkWord, Misfit, type WordSet } from "./input.js";

/** "0)", "Example 1:" or "Input:". */
const HEADING = /^\s*(?:\d+\)(?=\s*(?:$|[{[]))|Example \d+:?|Input\b:?)/i;
const ANSWER = /\b(?:Returns|Output|Expected)\b:?\s*(?:\{[^{}]*\}|\[(?:[^[\]]|\[[^[\]]*\])*\]|-?\d+)?/g;
/** A remark may begin with a quoted word too, but not with one that stands alone or before another. */
const BEGINS_VALUE = /^\s*(?:\w+\s*=(?!=)|\w+:\s*(?:"\w*",?\s*$|\[)|[{[]|["']\w*["']\s*(?:$|[,"'[{]))/;
const TOKEN = /"([^"]*)"|'([^']*)'|(\w+)\s*[=:]|([[{])|([\]}])|[^\s,\]}]+/g;

interface Example {
  line: number;
  ends: { name: string; word: string }[];
  words?: string[];
  listIsOpen: boolean;
  /** Of the value that comes next. */
  name: string;
}

export function readExamples(pasted: string): WordSet[] {
  // An answer gives way to a mark, and keeps its line ends. Quoted, "Output" is a word like any other.
  const text = pasted
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(new RegExp(`"\\w*"|${ANSWER.source}`, "g"), (found) =>
      found[0] === '"' ? found : `\0${found.replace(/.+/g, "")}`,
    );
  const sets: WordSet[] = [];
  let example: Example | undefined;
  let headed = false;
  for (const [i, line] of text.split("\n").entries()) {
    const heading = HEADING.exec(line)?.[0];
    const [values = "", ...remarks] = line.slice(heading?.length).split("\0");
    if (heading && example && !isEmpty(example)) throw unfinished(example);
    // Where examples have headings, all that lies between one's end and the next heading is remarks.
    if (heading || (!example && !headed && BEGINS_VALUE.test(line))) example = emptyExample(i + 1);
    headed ||= heading !== undefined;
    for (const token of example ? values.matchAll(TOKEN) : []) {
      // A row of Programmers' table ends with its answer.
      if (!example && /^-?\d+$|^;$/.test(token[0])) continue;
      if (!example) throw new Misfit(i + 1, `${quote(token[1] ?? token[0])} follows a whole example.`);
      take(example, token, i + 1);
      if (example.ends.length < 2 || !example.words || example.listIsOpen) continue;
      sets.push(setOf(example));
      example = undefined;
    }
    if (example && remarks.length > 0) throw unfinished(example);
  }
  if (example) throw unfinished(example);
  if (sets.length > 0) return sets;
  throw new Misfit(text.slice(0, text.search(/\S/)).split("\n").length, "expected words in quotes.");
}

const emptyExample = (line: number): Example => ({ line, ends: [], listIsOpen: false, name: "" });
const isEmpty = ({ ends, words }: Example): boolean => ends.length === 0 && !words;

function take(
  example: Example,
  [token, double, single, name, opens, closes]: RegExpExecArray,
  line: number,
): void {
  const word = double ?? single;
  if (word !== undefined && example.listIsOpen) example.words!.push(checkWord(word, line));
  else if (word !== undefined && example.ends.length < 2)
    example.ends.push({ name: example.name, word: checkWord(word, line) });
  else if (name && !example.listIsOpen) example.name = name;
  else if (opens && !example.words) Object.assign(example, { words: [], listIsOpen: true });
  else if (closes && example.listIsOpen) example.listIsOpen = false;
  else throw new Misfit(line, `expected ${lacking(example)}, not ${quote(word ?? token)}.`);
}

function lacking({ ends, listIsOpen }: Example): string {
  if (listIsOpen) return "a word in quotes or the end of the list";
  return ends.length < 2
    ? `the ${ends.length === 0 ? "first" : "last"} word, in quotes`
    : "the list of words";
}

const unfinished = (example: Example): Misfit =>
  new Misfit(
    example.line,
    `the example that begins here stops short of ${example.listIsOpen ? "its list's closing bracket" : lacking(example)}.`,
  );

function setOf({ ends, words }: Example): WordSet {
  const [first, second] = [ends[0]!, ends[1]!];
  const backwards = /^(?:end|target)/i.test(first.name) && /^(?:begin|start|source)/i.test(second.name);
  return { words: words!, pairs: [backwards ? [second.word, first.word] : [first.word, second.word]] };
}
