// The readers that take a line at a time. Each returns what it read, in words for the report.

import { quote } from "../core/text.js";
import { isHeader, namesWords } from "./headings.js";
import {
  caseOf,
  commonest,
  eachLine,
  isComment,
  isRule,
  isWord,
  share,
  tidy,
  unmarked,
  unwrapped,
} from "./lines.js";
import type { Line, Sample } from "./sample.js";
import type { Tally } from "./tally.js";

/** What is left of a line for its reader: nothing, if it is a comment, a title or a rule. */
function contentOf(raw: string, number: number, { titles }: Sample, tally: Tally): string {
  const line = tidy(raw);
  if (isComment(line)) tally.skip("comment", line);
  else if (titles.has(number)) tally.skip("title", line);
  else if (!isRule(line)) return unmarked(line);
  return "";
}

export function readLines(text: string, sample: Sample, tally: Tally): string {
  const lastTitle = Math.max(0, ...sample.titles);
  // A dash that touches its word is a bullet only if the other lines have one too: "-ing" is no word.
  const dashed = share(sample.body, (line) => /^[-*][^-*]/.test(line.text)) > 0.8;
  eachLine(text, (line, number) => {
    if (number > lastTitle && isWord(line)) return tally.word(line);
    const entry = unwrapped(contentOf(line, number, sample, tally));
    tally.entry(dashed ? entry.replace(/^[-*]/, "") : entry);
  });
  return "a word per line";
}

/** The "and" that ends a series: "cat, cot and dog". */
const LAST_JOIN = /(?:,\s*|\s)(?:and|or|&|und|et)\s+(?=[^\s,]+$)/;

export function readWords(text: string, sample: Sample, tally: Tally): string {
  // Between commas, "ice cream" is one entry; where spaces do most of the dividing, it is two.
  const items = sample.body.flatMap((line) => line.text.replace(/^[^,;]*[:=]/, "").split(/[,;，、]/));
  const commas = items.length > sample.body.length && share(items, (item) => !/\S\s+\S/.test(item)) >= 0.5;
  const item = commas ? /[^,;\t|，、]+/g : /[^\s,;|，、]+/g;
  let joined = "";
  eachLine(text, (raw, number) => {
    const line = contentOf(raw, number, sample, tally);
    // "Week 1: card, cold" begins with a label, and "Week 1" is nothing else.
    const label = /^(?:[^,;:=]{0,80}[:=](?=\s|$)|\p{Lu}\p{L}{0,20} \d+$)/u.exec(line)?.[0] ?? "";
    if (label) tally.skip("title", label);
    let series = line
      .slice(label.length)
      .replace(/\.(?:split\(.{0,8}\);?)?$/, "")
      .trim();
    const join = commas && /,|\.$/.test(line) ? LAST_JOIN.exec(series) : null;
    if (join) {
      // With no comma before it, it could be inside one entry, such as "salt and pepper".
      if (!join[0].startsWith(",")) joined ||= series.slice(series.lastIndexOf(",") + 1).trim();
      series = series.replace(LAST_JOIN, ",");
    }
    for (const [entry] of (/^(["'])[^"']*\1$/.test(series) ? series.slice(1, -1) : series).matchAll(item)) {
      if (isWord(entry)) tally.word(entry);
      else if (!/^\d+[.)]$/.test(entry)) tally.entry(unwrapped(unmarked(entry.trim())));
    }
  });
  if (joined) tally.notes.push(`${quote(joined)} was read as two entries.`);
  return `words separated by ${commas ? "commas" : "spaces"}`;
}

/** "card - paper", "card: paper", "card = paper", "card (n.) paper" or "card /kɑːd/". */
const BEFORE_MARK =
  /^([^,;\t|]{1,300}?)(?:\s+[-–—]+\s|\s*[:=–—]\s*\S|\s+(?:[([]|\/\S)|,?\s(?:n|v|adj|adv)\.)/;
/** "CARD a piece of paper". */
const IN_CAPITALS = /^([^\s\p{Ll},;|]{2,300}(?: [\p{Lu}'-]{2,}(?= )){0,5}) +[^\t]*?\p{Ll}/u;
/** "card    a piece of paper". */
const BEFORE_GAP = /^([^\s,;|]+(?: \S+)?) {2,}[^\s\d]\S* \S+(?: |$)/;

/** The entry that a line defines, if something sets it apart from its definition. */
export function headwordOf(line: string): string | undefined {
  const start = line.slice(0, 400);
  const heads = [BEFORE_MARK, IN_CAPITALS, BEFORE_GAP].flatMap((pattern) => pattern.exec(start)?.[1] ?? []);
  return heads.map(unwrapped).sort((a, b) => a.length - b.length)[0];
}

/** Whether indented lines continue the definition above them, rather than being entries below a heading. */
export function runsOn(body: readonly Line[]): boolean {
  const defining = body.filter((line) => headwordOf(line.text));
  const flush = defining.filter((line) => !line.indented).length;
  const indented = body.some((line) => line.indented && !line.marked);
  return indented && body[0]?.indented === false && (flush > 1 || flush === defining.length);
}

export function readDefinitions(text: string, sample: Sample, tally: Tally): string {
  const { body } = sample;
  const heads = body.flatMap((line) => headwordOf(line.text) ?? []);
  const setApart = heads.length > body.filter((line) => !line.indented && !isWord(line.text)).length / 2;
  const usual = commonest(heads.map(caseOf));
  const continued = runsOn(body);
  eachLine(text, (raw, number) => {
    const line = contentOf(raw, number, sample, tally);
    if (line === "") return;
    if (continued && /^\s/.test(raw) && !/^\s*\d+[.)]/.test(raw)) return tally.skip("comment", line);
    if (
      number === body[0]?.number &&
      isHeader(line.split(/[\s:=–—-]+/)) &&
      namesWords(line.split(/\W/)[0]!)
    ) {
      tally.skip("title", line);
    } else if (!setApart) tally.entry(unwrapped(/^[^\s,;:]*/.exec(line)![0]) || line);
    else if (isWord(line) && usual !== "capitalized" && caseOf(line) === "capitalized")
      tally.skip("title", line);
    // Among words in capitals, a line in small letters is the rest of a definition.
    else if (usual === "upper" && caseOf(line) === "lower" && !headwordOf(line)) tally.skip("comment", line);
    else tally.entry(headwordOf(line) ?? unwrapped(line));
  });
  return "a word and its definition per line";
}

const KNUTH_LINE = /^([a-z]{5})(?:([ *+])([\d,]*))?$/;
/** What a word's grade adds to its frequency, and the weight of each of its seven counts. */
const KNUTH_GRADES: Record<string, number> = { "*": 100, "+": 10 };
const KNUTH_WEIGHTS = [4, 2, 2, 1, 1, 1, 1];

export function isKnuthLine(line: string): boolean {
  return KNUTH_LINE.test(line);
}

export function readKnuth(text: string, _sample: Sample, tally: Tally): string {
  eachLine(text, (raw) => {
    const line = tidy(raw);
    const [, word, grade = "", counts = ""] = KNUTH_LINE.exec(line) ?? [];
    if (line.startsWith("*")) return tally.skip("comment", line);
    const weighted = counts.split(",", 7).map((count, i) => Number(count) * KNUTH_WEIGHTS[i]!);
    const frequency = weighted.reduce((sum, part) => sum + part, KNUTH_GRADES[grade] ?? 0);
    tally.entry(word ?? line, frequency > 0 && Number.isFinite(frequency) ? frequency : undefined);
  });
  return "Knuth's words.dat";
}

/** The cells of "card 900", "card: 900", "card - 900" or "card (900)". A narrow space may group digits. */
export function spacedCells(line: string): string[] {
  return line
    .replace(/(?<=\d)[\xa0\u202f\u2009](?=\d{3})/g, "'")
    .replace(/\(([\d.,']+)\)|"([^"]*)"/g, " $1$2")
    .split(/[\s:=]+/)
    .filter((cell) => !/^[-–—]*$/.test(cell));
}
