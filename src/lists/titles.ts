// Which lines are titles. A title is both placed and written unlike the entries; what it says is never enough.

import { isHeader, isSection, namesWords } from "./headings.js";
import { caseOf, commonest, isWord, share, standsOut, unwrapped } from "./lines.js";
import { isSingle, type Line } from "./sample.js";

const TITLE_WORD = /\b(?:words|list|wordlist|spellings?|vocabulary|glossary|dictionary|week|lesson|grade)\b/i;

/** What stands before a row of words: "Week 1: card, cold", or "Week 1" and nothing else. */
export const labelOf = (line: string): string =>
  /^(?:[^,;:=]{0,80}[:=](?=\s|$)|\p{Lu}\p{L}{0,20} \d+$)/u.exec(line)?.[0] ?? "";

export function titlesOf(sampled: readonly Line[]): Line[] {
  const lines = sampled.filter((line) => line.number > 0);
  if (lines.length < 2) return [];
  const mostlyLong = share(lines, isSingle) <= 0.5;
  const inner = lines.filter((line) => !line.opens);
  const entries = (inner.length > 0 ? inner : lines.slice(1)).filter(
    (line) => !mostlyLong || !isSingle(line),
  );
  const cases = (entries.length > 0 ? entries : inner).map((line) => caseOf(line.text));
  const usual = commonest(cases);
  const uniform = cases.every((other) => other === usual || other === "none");
  const hasCapital = ({ text }: Line): boolean => uniform && standsOut(text, cases.slice(0, 1).fill(usual!));
  const doubleSpaced = inner.length === 0 && lines.length > 2;
  const isApart = (line: Line): boolean => line.opens && line.closes && !doubleSpaced;
  const headsParagraphs = !doubleSpaced && lines.filter((line) => line.opens && hasCapital(line)).length > 1;
  const bulleted = share(lines, (line) => line.marked) >= 0.5;
  // Among words with counts, "Monday 2" is one more, unless there is a "Monday 1" too.
  const counted = share(lines, ({ text }) => /^\S+ \d+$/.test(text)) > 0.5;
  const recurs = ({ text }: Line): boolean =>
    lines.filter((other) => other.text.startsWith(text.split(/\d/)[0]!)).length > 1;
  const firstBullet = lines.findIndex((line) => line.marked);

  /** The first line has more ways to be a title. A lone word in small letters above single words has none. */
  function headsList(line: Line): boolean {
    const parts = line.text.split(/\s*[:=–—]\s*|\s-+\s/);
    if (
      isHeader(parts) &&
      namesWords(parts[0]!) &&
      parts.every((part) => isWord(part) || caseOf(part) !== "lower")
    )
      return true;
    if (hasCapital(line) && namesWords(line.text)) return true;
    if (isApart(line) && caseOf(line.text) !== "lower" && isSingle(line) && !lines.slice(1).some(isSingle))
      return true;
    const isName = isSingle(line) ? caseOf(line.text) !== "lower" : line.text.split(" ").length < 12;
    const titled = isName && TITLE_WORD.test(line.text);
    const cued = (isApart(line) && inner.length === lines.length - 2) || (titled && !isSingle(line));
    return (titled && isApart(line)) || (cued && (isName || mostlyLong) && isMisfit(line, lines.slice(1)));
  }

  function headsParagraph(line: Line, next: Line): boolean {
    if (line.underlined && caseOf(line.text) !== "lower") return true;
    const titled = !doubleSpaced && TITLE_WORD.test(line.text) && line.text.split(" ").length < 12;
    return (
      hasCapital(line) && (isApart(line) || titled || headsParagraphs || (mostlyLong && isUnlike(line, next)))
    );
  }

  const preamble = preambleLength(lines);
  return lines.filter((line, i) => {
    const next = lines[i + 1];
    if (i < preamble) return true;
    if (line.marked || isWordSeries(line.text)) return false;
    // A closing remark: "Practise these every night."
    if (!next) return line.opens && hasCapital(line) && /^[\p{L} ]+ \p{L}+[.!]$/u.test(line.text);
    if (isSection(line.text) && (!counted || recurs(line) || (i === 0 && hasCapital(line)))) return true;
    if (
      bulleted &&
      ((i < firstBullet && (caseOf(line.text) !== "lower" || !isWord(line.text))) ||
        (line.opens && next.marked))
    )
      return true;
    if (!line.opens) return mostlyLong && isWord(line.text) && hasCapital(line) && !isSingle(next);
    return (i === 0 && headsList(line)) || headsParagraph(line, next);
  });
}

/** Lines of the body that are placed like titles, but written like entries. */
export function doubtfulTitles(body: readonly Line[]): string[] {
  const inner = body.filter((line) => !line.opens);
  const first = body.find(isBare);
  const isDoubtful = (line: Line): boolean =>
    (line === first && /^(?:\W*words?\W*|"x")$/i.test(line.text)) ||
    (line.opens && ((line.closes && inner.length > 0) || isMisfit(line, inner)));
  // If the list does not begin with a title, its other paragraphs hardly do.
  if (!first || first.marked || body.length < 2 || !isDoubtful(first)) return [];
  return body.slice(0, 50).flatMap((line) => (isBare(line) && isDoubtful(line) ? unwrapped(line.text) : []));
}

const wordsIn = ({ text }: Line): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
const isBare = ({ text }: Line): boolean => /^[\p{L}\p{M} ]+$/u.test(unwrapped(text));

/** Bare words that break the rows' pattern: longer than words of one length, or fewer than in every full row. */
function isMisfit(line: Line, rows: readonly Line[]): boolean {
  if (!isBare(line) || rows.length === 0) return false;
  const [own, others] = [wordsIn(line), rows.map(wordsIn)];
  const [length = 0, ...lengths] = others.flat().map((word) => word.length);
  if (lengths.length > 1 && lengths.every((other) => other === length)) {
    return own.some(
      (word) => word.length > length || (own.length < others[0]!.length && word.length < length),
    );
  }
  const widths = others.slice(0, Math.max(1, others.length - 1)).map((row) => row.length);
  return widths.every(
    (width) => width > own.length && (own.length === 1 || line.closes || width === widths[0]),
  );
}

/** An editor may capitalize the first of several like lines, so a title must differ in more than that. */
function isUnlike(line: Line, next: Line): boolean {
  if (isSingle(line) || isSingle(next)) return !isSingle(next);
  const lengths = new Set([...wordsIn(line), ...wordsIn(next)].map((word) => word.length));
  return isBare(line) !== isBare(next) || (isBare(line) && lengths.size > 1);
}

function isWordSeries(text: string): boolean {
  const items = text.split(/[,;\t]/).map(unwrapped);
  return items.filter(isWord).length > 2 || (items.length > 1 && items.every(isWord));
}

/** How many lines of prose, such as a licence, stand above a gap and then a list of single words. */
function preambleLength(lines: readonly Line[]): number {
  const length =
    lines.map((line, i) => line.closes && i < lines.length - 2 && !isSingle(line)).lastIndexOf(true) + 1;
  const [above, below] = [lines.slice(0, length), lines.slice(length)];
  const holdsWords = above.some(({ text }, i) => caseOf(text) === "lower" && (i === 0 || isWordSeries(text)));
  if (holdsWords || share(below, isSingle) < 0.9) return 0;
  return share(above, ({ text }) => text.split(" ").length > 3) > 0.6 || !above.some(isSingle) ? length : 0;
}
