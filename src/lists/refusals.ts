// The limits of a list, and the errors that several readers share.

import { WordLadderError } from "../core/errors.js";
import { grouped } from "../core/text.js";

export const MAX_BYTES = 256 * 2 ** 20;
export const MAX_ENTRIES = 20_000_000;

export function badList(message: string): WordLadderError {
  return new WordLadderError("invalid-list", message);
}

export function tooManyBytes(): WordLadderError {
  return new WordLadderError(
    "too-large",
    `The file holds more than ${MAX_BYTES / 2 ** 20} MB, which is the limit. Use a smaller one.`,
  );
}

export function tooManyEntries(): WordLadderError {
  return new WordLadderError(
    "too-large",
    `The file holds more than ${grouped(MAX_ENTRIES)} entries, which is the limit. Use a smaller one.`,
  );
}
