// Reads the inputs of UVa 429 and UVa 10150: a word per line, a divider, and a pair per line.

import { plural, quote } from "../core/text.js";
import { checkWord, Misfit, type WordSet } from "./input.js";

interface Line {
  number: number;
  fields: string[];
}

/** A pasted sample comes with its headings, and its answer after the second. */
const SAMPLE =
  /^[ \t]*Sample Input:?[ \t]*$|^[ \t]*(?:Sample Output|Output for (?:the )?Sample Input)[\s\S]*/gim;

const linesOf = (text: string): Line[] =>
  text
    .replace(SAMPLE, "")
    .split("\n")
    .map((line, i) => ({ number: i + 1, fields: line.match(/\S+/g) ?? [] }));

function addWord({ words }: WordSet, { number, fields }: Line, divider: string): void {
  if (fields.length > 1)
    throw new Misfit(
      number,
      `expected one word, or ${divider} before the pairs, not ${quote(fields.join(" "))}.`,
    );
  words.push(checkWord(fields[0]!, number));
}

function addPair({ pairs }: WordSet, { number, fields }: Line): void {
  if (fields.length !== 2) throw new Misfit(number, `expected two words, not ${quote(fields.join(" "))}.`);
  pairs.push([checkWord(fields[0]!, number), checkWord(fields[1]!, number)]);
}

export function readTransformations(text: string): WordSet[] {
  const lines = linesOf(text);
  const first = lines.find(({ fields }) => fields.length > 0);
  if (!first) throw new Misfit(1, "expected the words of a set.");
  const promised = /^\d+$/.test(first.fields.join(" ")) ? Number(first.fields[0]) : undefined;
  const sets: WordSet[] = [];
  let inPairs = true;
  let afterGap = true;
  let last = first;
  for (const line of lines.slice(promised === undefined ? 0 : first.number)) {
    const { fields } = line;
    if (fields.length === 1 && inPairs && afterGap) {
      sets.push({ words: [], pairs: [] });
      inPairs = false;
    }
    afterGap = fields.length === 0;
    if (afterGap) continue;
    last = line;
    if (sets.length === 0)
      throw new Misfit(line.number, `expected one word, not ${quote(fields.join(" "))}.`);
    if (inPairs) addPair(sets.at(-1)!, line);
    else if (fields.join() === "*") inPairs = true;
    else addWord(sets.at(-1)!, line, "a line with *");
  }
  if (!inPairs) throw new Misfit(last.number, "the words end here, with no * and no pairs after them.");
  if (promised === undefined || promised === sets.length) return sets;
  throw new Misfit(
    first.number,
    `this promises ${plural(promised, "set")}, but the input holds ${sets.length}.`,
  );
}

export function readDoublets(text: string): WordSet[] {
  const set: WordSet = { words: [], pairs: [] };
  let afterGap = false;
  let last = 1;
  for (const line of linesOf(text)) {
    if (line.fields.length === 0) afterGap = set.words.length > 0;
    else if (afterGap) addPair(set, line);
    else addWord(set, line, "an empty line");
    if (line.fields.length > 0) last = line.number;
  }
  if (set.pairs.length > 0) return [set];
  throw new Misfit(last, "the words end here, with no empty line and no pairs after them.");
}
