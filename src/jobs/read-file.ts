// A user's file, whichever way a front end comes by its bytes.

import { WordLadderError } from "../core/errors.js";
import type { ListNote } from "../lists/advice.js";
import { decode } from "../lists/decode.js";
import { MAX_ENTRIES, tooManyEntries } from "../lists/refusals.js";
import type { NameControl } from "../messages/controls.js";
import { worded } from "../messages/list-advice.js";

export interface UserFile {
  /** As a message calls it. */
  name: string;
  /** Throws a `WordLadderError` if it cannot, or if there are more than `MAX_BYTES`. */
  read(): Promise<Uint8Array>;
}

/** Does some work on a file, and puts the file's name before any complaint. */
export async function naming<T>(file: UserFile, control: NameControl, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    const error = worded(thrown, control);
    throw error instanceof WordLadderError
      ? new WordLadderError(error.code, `${file.name}: ${error.message}`)
      : error;
  }
}

/** The lines of a text file, and any guess that was made about its encoding. */
export function readLines(
  file: UserFile,
  control: NameControl,
): Promise<{ lines: string[]; guess?: ListNote }> {
  return naming(file, control, async () => {
    const { text, note } = decode(await file.read());
    const lines = text.split("\n", MAX_ENTRIES + 2);
    if (lines.length > MAX_ENTRIES + 1) throw tooManyEntries();
    return { lines, guess: note };
  });
}
