// The limits of a list, and the errors that several readers share.

import { WordLadderError } from "../core/errors.js";
import { grouped } from "../core/text.js";

export const MAX_BYTES = 256 * 2 ** 20;
export const MAX_ENTRIES = 20_000_000;

export function badList(message: string): WordLadderError {
  return new WordLadderError("invalid-list", message);
}

export function emptyFile(): WordLadderError {
  return badList("The file is empty. Check that it was saved with its words.");
}

export function tooManyBytes(): WordLadderError {
  return new WordLadderError(
    "too-large",
    `The file holds more than ${MAX_BYTES / 2 ** 20} MB, which is the limit. Use a smaller one.`,
  );
}

/** Refuses at a glance a text with far too many lines. A few extra may be titles, so the tally has the last word. */
export function checkLineCount(text: string): void {
  if (text.length <= 2 * MAX_ENTRIES) return;
  let filled = 0;
  for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
    if (end > start && text[start] !== "\r" && ++filled > MAX_ENTRIES + 1000) throw tooManyEntries();
  }
}

export function tooManyEntries(): WordLadderError {
  return new WordLadderError(
    "too-large",
    `The file holds more than ${grouped(MAX_ENTRIES)} entries, which is the limit. Use a smaller one.`,
  );
}
