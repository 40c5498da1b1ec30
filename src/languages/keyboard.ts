import { writtenLetters } from "../core/words/word.js";
import { LANGUAGES } from "./codes.js";
import type { Letters } from "./letters.js";

/** Those of a sheet's language, which a link may name wrongly. */
export function lettersIn(language = "en"): Letters {
  return (new Map(Object.entries(LANGUAGES)).get(language) ?? LANGUAGES.en).letters;
}

/** The letters of a keyboard on the screen. */
export function keyboardRows({ keys }: Letters): string[][] {
  return keys.map(writtenLetters);
}
