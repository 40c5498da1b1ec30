// How a line of each shape is cut into cells. What a cut drops, it tells the tally.

import { quote } from "../core/text.js";
import { isCount } from "./counts.js";
import { isHeader } from "./headings.js";
import { caseOf, commonest, isWord, share, unwrapped } from "./lines.js";
import { isIndented, type Line } from "./sample.js";
import type { Tally } from "./tally.js";
import { labelOf } from "./titles.js";

/** `line` is tidy and has no bullet; `raw` is as it was written. */
export type Cut = (line: string, raw: string, tally: Tally) => Iterable<string>;

export const wholeCut: Cut = (line) => [line];

/** The "and" that ends a series: "cat, cot and dog". */
const LAST_JOIN = /(?:,\s?|\s)(and|or|&|und|et)\s+(?=[^\s,]+$)/;

export const itemsOf = (line: string): string[] =>
  line
    .replace(/^[^,;]*[:=]/, "")
    .split(/[,;，、]/)
    .map(unwrapped);

/** Between commas, "ice cream" is one entry; where spaces do most of the dividing, it is two. */
export function hasCommas(body: readonly Line[]): boolean {
  const items = body.flatMap((line) => itemsOf(line.text));
  return items.length > body.length && share(items, (item) => !/\s/.test(item)) >= 0.5;
}

export function seriesCut(commas: boolean): Cut {
  return function* (line, _, tally) {
    const label = labelOf(line);
    if (label) tally.skip("title", label);
    const ending = /\.(split\(.{0,8}\);?)?$/.exec(line);
    if (ending?.[1]) tally.skip("comment", ending[0]);
    let series = line.slice(label.length, ending?.index).trim();
    const join = commas && /,|\.$/.test(line) && LAST_JOIN.exec(series);
    if (join) {
      const last = series.slice(series.lastIndexOf(",", join.index - 1) + 1).trim();
      tally.guess("join", `${quote(last)} was read as two entries, without ${quote(join[1])}.`);
      series = series.replace(LAST_JOIN, ",");
    }
    if (/^(["'])[^"']*\1$/.test(series)) series = series.slice(1, -1);
    for (const [item] of series.matchAll(commas ? /[^,;\t|，、]+/g : /[^\s,;|，、]+/g)) {
      if (!/^\d+[.)]$/.test(item)) yield item;
    }
  };
}

/** "card - paper", "card: paper", "card = paper", "card (n.) paper" or "card /kɑːd/". */
const BEFORE_MARK =
  /^([^,;\t|]{1,300}?)(?:\s+[-–—]+\s|\s*[:=–—]\s*\S|\s+(?:[([]|\/\S)|,?\s(?:n|v|adj|adv)\.)/;
/** "CARD a piece of paper". */
const IN_CAPITALS = /^([^\s\p{Ll},;|]{2,300}(?: [\p{Lu}'-]{2,}(?= )){0,5}) +[^\t]*?\p{Ll}/u;
/** "card    a piece of paper". One more word after the gap could be a second column of words. */
const BEFORE_GAP = /^([^\s,;|]+(?: \S+)?) {2,}[^\s\d](?:\S* \S+(?: |$)|\S*\d$)/;

/** The entry that a line defines, if something sets it apart from its definition. */
export function headwordOf(line: string): string | undefined {
  const heads = [BEFORE_MARK, IN_CAPITALS, BEFORE_GAP].flatMap(
    (mark) => mark.exec(line.slice(0, 400))?.[1] ?? [],
  );
  return heads.map(unwrapped).sort((a, b) => a.length - b.length)[0];
}

/** Whether indented lines continue the definition above them, rather than being entries below a heading. */
export function runsOn(body: readonly Line[]): boolean {
  const defining = body.filter((line) => headwordOf(line.text));
  const flush = defining.filter((line) => !isIndented(line)).length;
  const indented = body.some((line) => isIndented(line) && !line.marked);
  return indented && !isIndented(body[0]!) && (flush > 1 || flush === defining.length);
}

export function definitionCut(body: readonly Line[]): Cut {
  const heads = body.flatMap((line) => headwordOf(line.text) ?? []);
  const setApart = heads.length > body.filter((line) => !isIndented(line) && !isWord(line.text)).length / 2;
  const inCapitals = setApart && commonest(heads.map(caseOf)) === "upper";
  const continued = runsOn(body);
  return (line, raw, tally) => {
    const head = setApart ? headwordOf(line) : /^[^\s,;:]+/.exec(line)?.[0];
    if ((continued && /^\s+(?!\s|\d+[.)])/.test(raw)) || (inCapitals && !head && caseOf(line) === "lower")) {
      tally.skip("comment", line);
      return [];
    }
    const entry = head ?? line.split(/\t| {2}/, 1)[0]!;
    if (entry !== unwrapped(line)) tally.leaveOut("the definitions");
    return [entry];
  };
}

export const KNUTH_LINE = /^([a-z]{5})(?:([ *+])([\d,]*))?$/;
/** What a word's grade adds to its frequency, and the weight of each of its seven counts. */
const KNUTH_GRADES: Record<string, number> = { "*": 100, "+": 10 };
const KNUTH_WEIGHTS = [4, 2, 2, 1, 1, 1, 1];

export const knuthCut: Cut = (line, raw, tally) => {
  const [, word = line, grade = "", counts = ""] = KNUTH_LINE.exec(line) ?? [];
  if (raw.startsWith("*")) tally.skip("comment", raw);
  const weighted = counts.split(",", 7).map((count, i) => Number(count) * KNUTH_WEIGHTS[i]!);
  return raw.startsWith("*")
    ? []
    : [word, String(weighted.reduce((a, b) => a + b, KNUTH_GRADES[grade] ?? 0) || "")];
};

/** The cells of "card 900", "card: 900", "card - 900" or "card (900)". A narrow space may group digits. */
export function spacedCells(line: string): string[] {
  return line
    .replace(/(\d)[\xa0\u202f\u2009](?=\d{3})/g, "$1'")
    .replace(/\(([\d.,']+)\)|"([^"\s]*)"/g, " $1$2")
    .split(/[\s:=]+/)
    .filter((cell) => !/^[-–—]*$/.test(cell));
}

/** In a row with more cells than usual, neighbours of a kind are one cell: "ice cream 3 100". */
export function spacedCut(body: readonly Line[]): Cut {
  const width = commonest(body.map((line) => spacedCells(line.text).length)) ?? 1;
  return (line) => {
    const cells = spacedCells(line);
    if (cells.length <= width || isHeader(cells)) return cells;
    const joined: string[] = [];
    for (const [i, cell] of cells.entries())
      joined.push(i > 0 && isCount(cell) === isCount(cells[i - 1]!) ? `${joined.pop()} ${cell}` : cell);
    return joined;
  };
}
