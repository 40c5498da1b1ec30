import { writtenLetters } from "../core/words/word.js";
import type { Letters } from "./letters.js";

/** The letters of a keyboard on the screen. */
export function keyboardRows({ keys }: Letters): string[][] {
  return keys.map(writtenLetters);
}
