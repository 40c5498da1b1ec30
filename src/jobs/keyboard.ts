import { writtenLetters } from "../core/words/word.js";
import { englishLetters } from "../languages/english/letters.js";

/** The letters of a keyboard on the screen. */
export function keyboardRows({ keys } = englishLetters): string[][] {
  return keys.map(writtenLetters);
}
