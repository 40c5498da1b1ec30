// How a list was read, in words that the command line and the web app both show.

import { plural, quote, series } from "../core/text.js";
import type { Report } from "../lists/types.js";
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

/** One line on all that was left out and the guesses made, or nothing if there are none. */
export function reportLine({ skipped, notes }: Report, control: NameControl): string | undefined {
  const lost = skipped.map(
    ({ reason, count, examples }) =>
      `${countSkipped(reason, count)} (${quote(examples[0])}${count > 1 ? ", …" : ""})`,
  );
  const guesses = notes.map((note) => describeListNote(note, control));
  return [...(lost.length > 0 ? [`Skipped ${series(lost, "and")}.`] : []), ...guesses].join(" ") || undefined;
}
