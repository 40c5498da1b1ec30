// How a list was read, in words that the command line and the web app both show.

import { plural, quote, series } from "../core/text.js";
import { isWord } from "../lists/lines.js";
import type { Report, Skipped } from "../lists/types.js";
import type { NameControl } from "./controls.js";
import { describeListNote } from "./list-advice.js";
import { countSkipped, describeSkipped } from "./skipped.js";

/** The whole report, a sentence to a line. */
export function reportLines(
  { shape, taken, encoding, skipped, notes }: Report,
  control: NameControl,
): string[] {
  return [
    `Read ${plural(taken, "entry", "entries")} as ${shape}.`,
    ...(encoding ? [`Encoding: ${encoding.replace(/^utf.*|^iso/, (name) => name.toUpperCase())}.`] : []),
    ...notes.map((note) => describeListNote(note, control)),
    ...skipped.map((group) => `Skipped ${describeSkipped(group)}`),
  ];
}

/** One line on the entries lost and the guesses made, or nothing if there are none. */
export function reportLine({ skipped, notes }: Report, control: NameControl): string | undefined {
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
        `${countSkipped(reason, count)} (${quote(examples[0])}${count > 1 ? ", …" : ""})`,
    );
  const guesses = notes.map((note) => describeListNote(note, control));
  return [...(lost.length > 0 ? [`Skipped ${series(lost, "and")}.`] : []), ...guesses].join(" ") || undefined;
}
