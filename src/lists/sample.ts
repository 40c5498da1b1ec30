// The few hundred lines from which a list's titles and shape are judged.

import { isComment, isRule, isWord, lineEnd, remarkIn, tidy, unmarker, unwrapped } from "./lines.js";

export interface Line {
  /** From 1; 0 for a line picked from deep in a long file. */
  number: number;
  raw: string;
  /** Tidy, and without any number, bullet or comment. */
  text: string;
  marked: boolean;
  /** Whether it is the first of its paragraph, and whether the last. */
  opens: boolean;
  closes: boolean;
  underlined: boolean;
}

export interface Sample {
  /** The lines that hold something. */
  lines: Line[];
  unmarked(line: string): string;
}

const HEAD_LINES = 300;
const DEEP_LINES = 300;
const LINE_LENGTH = 1000;

export function sampleOf(text: string): Sample {
  const lines: Line[] = [];
  let stride = 0;
  for (let at = 0, number = 1; at < text.length; number++) {
    const end = lineEnd(text, at);
    const raw = text.slice(at, Math.min(end, at + LINE_LENGTH));
    const [line, last] = [tidy(raw), lines.at(-1)];
    if (!/^[\s,;"]*$/.test(line) && !isComment(line) && !isRule(line)) {
      const place = { number: lines.length < HEAD_LINES ? number : 0, opens: last?.closes ?? true };
      const content = remarkIn(line) < 0 ? line : line.slice(0, remarkIn(line)).trim();
      lines.push({ ...place, raw, text: content, marked: false, closes: false, underlined: false });
    } else if (last && !last.closes) Object.assign(last, { closes: true, underlined: isRule(line) });
    // The top of a sorted list is not typical of it, so look further down as well.
    if (lines.length === HEAD_LINES) stride ||= Math.floor((text.length - end) / DEEP_LINES);
    at = lineEnd(text, end + stride) + 1;
  }
  const unmarked = unmarker(lines.map((line) => line.text));
  for (const line of lines)
    Object.assign(line, { text: unmarked(line.text), marked: unmarked(line.text) !== line.text });
  return { lines, unmarked };
}

/** Whether a line holds one entry, be it a word or not. */
export const isSingle = ({ text }: Line): boolean => isWord(text) || !/[\s,;|，、]/.test(unwrapped(text));

export const isIndented = ({ raw }: Line): boolean => /^\s/.test(raw);
