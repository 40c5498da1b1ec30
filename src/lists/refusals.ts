// The limits of a list, and the errors that several readers share.

import { WordLadderError } from "../core/errors.js";
import { grouped } from "../core/text.js";

export const MAX_BYTES = 256 * 2 ** 20;
export const MAX_ENTRIES = 20_000_000;

export const badList = (message: string): WordLadderError => new WordLadderError("invalid-list", message);
export const emptyFile = (): Error => badList("The file is empty. Check that it was saved with its words.");

/** `holds` ends the sentence "The file holds more than". */
export const tooLarge = (holds: string, fix = "Use a smaller one"): Error =>
  new WordLadderError("too-large", `The file holds more than ${holds}, which is the limit. ${fix}.`);
export const tooManyBytes = (): Error => tooLarge(`${MAX_BYTES / 2 ** 20} MB`);
export const tooManyEntries = (): Error => tooLarge(`${grouped(MAX_ENTRIES)} entries`);

/** Refuses at a glance a text with far too many lines. A few extra may be titles, so the tally has the last word. */
export function checkLineCount(text: string): void {
  if (text.length <= 2 * MAX_ENTRIES) return;
  let filled = 0;
  for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
    if (end > start && text[start] !== "\r" && ++filled > MAX_ENTRIES + 1000) throw tooManyEntries();
  }
}
