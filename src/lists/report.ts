// How a list was read, in words that the command line and the web app both show.

import { plural, quote, series } from "../core/text.js";
import { MAX_LETTERS } from "../core/words/word.js";
import { isWord } from "./lines.js";
import type { Skipped, WordList } from "./types.js";

export interface Report extends Omit<WordList, "entries" | "format"> {
  /** What was read, in words: "a word per line". */
  shape: string;
  /** Entries taken, with any duplicates. */
  taken: number;
}

const REASONS: Record<Skipped["reason"], [one: string, many: string]> = {
  "not-letters": ["entry that is not all letters", "entries that are not all letters"],
  "too-long": [`entry of over ${MAX_LETTERS} letters`, `entries of over ${MAX_LETTERS} letters`],
  capitalized: ["capitalized entry", "capitalized entries"],
  title: ["title or heading", "titles or headings"],
  comment: ["comment", "comments"],
};

export function describeSkipped({ reason, count, examples }: Skipped): string {
  return `${plural(count, ...REASONS[reason])}: ${examples.map(quote).join(", ")}${count > examples.length ? ", …" : ""}`;
}

/** The whole report, a sentence to a line. */
export function reportLines({ shape, taken, encoding, skipped, notes }: Report): string[] {
  return [
    `Read ${plural(taken, "entry", "entries")} as ${shape}.`,
    ...(encoding ? [`Encoding: ${encoding.replace(/^utf.*|^iso/, (name) => name.toUpperCase())}.`] : []),
    ...notes,
    ...skipped.map((group) => `Skipped ${describeSkipped(group)}`),
  ];
}

/** One line on the entries lost and the guesses made, or nothing if there are none. */
export function reportLine({ skipped, notes }: Pick<Report, "skipped" | "notes">): string | undefined {
  // Comments, headings and what the user asked to leave out are no news, unless they could be words.
  const isNews = ({ reason, examples }: Skipped): boolean =>
    reason === "not-letters" ||
    reason === "too-long" ||
    (reason === "comment" && examples.some(isWord)) ||
    (reason === "title" && examples.some((text) => /^[\p{L} ]+$/u.test(text)));
  const lost = skipped
    .filter(isNews)
    .map(
      ({ reason, count, examples }) =>
        `${plural(count, ...REASONS[reason])} (${quote(examples[0])}${count > 1 ? ", …" : ""})`,
    );
  return [...(lost.length > 0 ? [`Skipped ${series(lost, "and")}.`] : []), ...notes].join(" ") || undefined;
}
