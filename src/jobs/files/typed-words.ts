// Words as people type or paste them.

import { WordLadderError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { typedRungsIn } from "../../core/words/typed-ladders.js";
import { isSpelling, toWord } from "../../core/words/word.js";

/** The words of a typed ladder, in the case in which they were typed. Throws if one could not be a rung. */
export function typedWords(text: string): string[] {
  const words = typedRungsIn(text);
  const misfit = words.find((word) => !isSpelling(toWord(word)));
  if (misfit === undefined) return words.map((word) => word.normalize("NFC"));
  throw new WordLadderError(
    "invalid-option",
    `${quote(toWord(misfit))} is not all letters, so it cannot be a rung. Correct it, or leave it out.`,
  );
}
