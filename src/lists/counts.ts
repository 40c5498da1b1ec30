// Counts as spreadsheets write them: 3100, 3,100, 3.100,5, 3 100, 3.1e3 or 12%.

import { plural, quote } from "../core/text.js";
import { share } from "./lines.js";

const COUNT = /^[-+]?(?:\d+|\d{1,3}(?:[.,'’\s]\d{2,3})+|(?=[.,]\d))(?:[.,]\d*)?(?:e[-+]?\d+)?\s?%?$/i;
const MISSING = /^(?:-*|\?|n\/?a|nan|null|none|-?inf(?:inity)?|#[\w/]+[!?]?)$/i;
/** 1,234 or 1.234: either mark may group thousands or begin a fraction. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;

export function isCount(cell: string): boolean {
  return cell.length < 40 && COUNT.test(cell.normalize("NFKC"));
}

/** What a spreadsheet or a program writes where it has no number. */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** Running numbers, perhaps with a few gaps. */
export function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.filter(isCount).map(Number);
  if (numbers.length === 1) return numbers[0] === 0 || numbers[0] === 1;
  const steps = numbers.slice(1).map((number, i) => number - numbers[i]!);
  return share(steps, (step) => step === 1) >= 0.7;
}

/** Reads one column of counts. Its first cells show which mark begins a fraction. */
export class CountReader {
  private readonly decimalMark: string;
  private readonly guessed: string | undefined;
  private unread = 0;
  private firstUnread = "";

  constructor(cells: readonly string[]) {
    const counts = cells.filter(isCount);
    const shown = counts.map(decimalMarkOf).find(Boolean);
    // Beside whole numbers, 3.100 has a thousands point: a column of fractions would say 900.000.
    const dotted = counts.find((cell) => EITHER_WAY.test(cell) && cell.includes("."));
    if (!shown && counts.some((cell) => /^\d{1,3}$/.test(cell))) this.guessed = dotted;
    if (counts.some((cell) => /^\d{4,}$/.test(cell))) this.guessed = undefined;
    this.decimalMark = shown ?? (this.guessed ? "," : ".");
  }

  read(cell: string): number | undefined {
    if (/^\d{1,20}$/.test(cell)) return Number(cell);
    const count = isCount(cell) ? this.valueOf(cell.normalize("NFKC")) : Number.NaN;
    if (count >= 0 && Number.isFinite(count)) return count;
    if (cell !== "" && this.unread++ === 0) this.firstUnread = cell;
    return undefined;
  }

  private valueOf(cell: string): number {
    const mark = decimalMarkOf(cell) ?? this.decimalMark;
    return Number(cell.replace(mark === "." ? /[,'’\s%]/g : /[.'’\s%]/g, "").replace(",", "."));
  }

  notes(): string[] {
    const { guessed, unread, firstUnread } = this;
    const notes = guessed
      ? [`Counts such as ${guessed} were read as thousands: ${this.valueOf(guessed)}.`]
      : [];
    if (unread === 0) return notes;
    return [
      ...notes,
      `No frequency for ${plural(unread, "word")} with a count such as ${quote(firstUnread)}.`,
    ];
  }
}

/** The decimal mark of this number's writer, if the number gives it away. */
function decimalMarkOf(cell: string): string | undefined {
  const marks = cell.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || EITHER_WAY.test(cell)) return undefined;
  if (marks.length === 1 || marks[0] !== last) return last;
  return last === "." ? "," : ".";
}
