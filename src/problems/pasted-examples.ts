// Reads examples wherever they stand: in a statement, a table, a sentence or code, under labels in any language.
// Only what is quoted counts: two words, and a list of more.

import { quote } from "../core/text.js";
import { checkWord, Misfit, type WordSet } from "./input.js";

/** "0)", "Example 1:" or "Input:". */
const HEADING = /^\s*(?:\d+\)(?=\s*(?:$|[{[]))|Example \d+:?|Input\b:?)/i;
/** A list of lists is an answer, whatever its label. */
const LADDERS = /\[\s*(?:\[[^[\]]*\][\s,]*)+\]/.source;
const ANSWER = String.raw`\b(?:Returns|Output|Expected)\b:?\s*(?:${LADDERS}|\{[^{}]*\}|\[[^[\]]*\]|-?\d+)?|${LADDERS}`;
/** A remark may begin with a quoted word too, but not with one that stands alone or before another. */
const BEGINS_VALUE =
  /^\s*(?:\w+\s*[=:]\s*(?:"\w*",?\s*$|[{[])|\w+\s*=\s*"|[{[]\s*(?:$|["\]}])|"\w*"\s*(?:$|[,"[{]))/;

const [PROSE, WORD] = [/[^"[\]{}\0]{0,200}/.source, /"[^"\n]*"/.source];
/** Amid prose, quoted words are an example only if all of one follows. The list may come first. */
const WHOLE = new RegExp(
  String.raw`[^"[\n]*?(?:${WORD}${PROSE}${WORD}${PROSE}[[{]\s*["\]}]|[[{]\s*"[^\]}]*[\]}]${PROSE}${WORD}${PROSE}${WORD})`,
  "y",
);
const TOKEN = /"([^"]*)"|([[{])(?=\s*(?:$|["\]}]))|([\]}])|[^\s,"[\]{}]+/g;

interface Example {
  line: number;
  ends: { name: string; word: string }[];
  words?: string[];
  listIsOpen: boolean;
  /** What was said since the last value. */
  name: string;
}

export function readExamples(pasted: string): WordSet[] {
  // An answer gives way to a mark, and keeps its line ends. Quoted, "Output" is a word like any other.
  const text = withPlainQuotes(pasted).replace(new RegExp(`"\\w*"|${ANSWER}`, "gi"), (found) =>
    found[0] === '"' ? found : `\0${found.replace(/.+/g, "")}`,
  );
  const sets: WordSet[] = [];
  let example: Example | undefined;
  let headed = false;
  let next = 0;
  for (const [i, line] of text.split("\n").entries()) {
    WHOLE.lastIndex = next;
    next += line.length + 1;
    const heading = HEADING.exec(line)?.[0];
    const [values = "", ...remarks] = line.slice(heading?.length).split("\0");
    if (heading && example && !isEmpty(example)) throw unfinished(example);
    // Where examples have headings, all that lies between one's end and the next heading is remarks.
    if (heading || (!example && !headed && (BEGINS_VALUE.test(line) || WHOLE.test(text))))
      example = emptyExample(i + 1);
    headed ||= heading !== undefined;
    for (const token of example ? values.matchAll(TOKEN) : []) {
      if (!example && token[1] === undefined) break;
      if (!example) throw new Misfit(i + 1, `${quote(token[1])} follows a whole example.`);
      take(example, token, i + 1);
      if (example.ends.length < 2 || !example.words || example.listIsOpen) continue;
      sets.push(setOf(example));
      example = undefined;
    }
    if (example && !isEmpty(example) && remarks.length > 0) throw unfinished(example);
  }
  if (example) throw unfinished(example);
  if (sets.length > 0) return sets;
  throw new Misfit(
    text.slice(0, text.search(/\S/)).split("\n").length,
    "expected two words and a list of more, each word in quotes.",
  );
}

/** With straight double quotes around words, and brackets only around lists. */
function withPlainQuotes(pasted: string): string {
  const text = pasted
    .normalize("NFKC")
    .replaceAll("\\", "")
    .replace(/[“”„]/g, '"')
    .replace(/(?<![a-z])['‘’‚](\w*)['‘’](?![a-z])|[«「『] ?(\w*) ?[»」』]/gi, '"$1$2"')
    .replace(/(?<=String|string|char\*?|words|List)\[\]/g, "")
    .replace(/(?:asList|List\.of|listOf)\(([^()]*)\)/g, "[$1]")
    .replace(/(?:\{\s*)?"(\w+)" ?:/g, (found, name) => `${found.replace(/.+/g, "")}${name}:`);
  // Markdown puts names between backticks too, so they quote words only if nothing else does.
  return text.includes('"') ? text.replaceAll("`", "") : text.replace(/`(\w+)`/g, '"$1"');
}

const emptyExample = (line: number): Example => ({ line, ends: [], listIsOpen: false, name: "" });
const isEmpty = ({ ends, words }: Example): boolean => ends.length === 0 && !words;

function take(example: Example, [token, word, opens, closes]: RegExpExecArray, line: number): void {
  const isProse = word === undefined && !opens && !closes;
  if (word !== undefined && example.listIsOpen) example.words!.push(checkWord(word, line));
  else if (word !== undefined && example.ends.length < 2)
    example.ends.push({ name: example.name, word: checkWord(word, line) });
  else if (opens && !example.words) Object.assign(example, { words: [], listIsOpen: true });
  else if (closes) example.listIsOpen = false;
  // A list may run on over the lines of a comment, but a bare word in it has lost its quotes.
  else if (!isProse || (example.listIsOpen && /[\p{L}\d.…]/u.test(token)))
    throw new Misfit(line, `expected ${lacking(example)}, not ${quote(word ?? token)}.`);
  example.name = isProse ? `${example.name} ${token}`.slice(-40) : "";
}

function lacking({ ends, listIsOpen }: Example): string {
  if (listIsOpen) return "a word in quotes or the end of the list";
  return ends.length < 2
    ? `the ${ends.length === 0 ? "first" : "last"} word, in quotes`
    : "the list of words, each in quotes";
}

const unfinished = (example: Example): Misfit =>
  new Misfit(
    example.line,
    `the example that begins here stops short of ${example.listIsOpen ? "its list's closing bracket" : lacking(example)}.`,
  );

function setOf({ ends, words }: Example): WordSet {
  const [first, second] = [ends[0]!, ends[1]!];
  const backwards = /\b(?:end|target)/i.test(first.name) && /\b(?:begin|start|source)/i.test(second.name);
  return { words: words!, pairs: [backwards ? [second.word, first.word] : [first.word, second.word]] };
}
