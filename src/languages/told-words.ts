// Which words a clue tells its reader.

import { wordsInText } from "../core/words/word.js";
import { LANGUAGES, type LanguageCode } from "./codes.js";

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** No sentence can do without these, and nobody takes them for an answer. In the letters of the tiles. */
const LITTLE_WORDS: Record<LanguageCode, Set<string>> = {
  en: setOf(`the and but for from with into off out not nor are was were been has have had did does can will you your
    she her his him its our they them their this that who what when where how than then too all any one`),
  es: setOf(`las los una uno unos unas del con sin por para pero que como mas muy sus mis tus nos les son esta este
    esto ese esa eso hay`),
  de: setOf(`der die das den dem des ein eine einen einem einer und oder aber mit von vom zum zur auf aus bei für ist sind
    hat man sich sie wir ihr ich was wer wie als wenn nicht`),
  fr: setOf(`les une des aux est sont ont dans pour par sur avec sans mais que qui pas plus tres son ses mon mes ton tes
    ces cet ils elle nous vous leur lui`),
};
const SHORTEST_TOLD = 3;

/** A plural tells its singular too. */
export function wordsToldBy(clue: string, code: LanguageCode = "en"): Set<string> {
  // "Won't" does not tell "won".
  const words = wordsInText(clue.replace(/\w+n['’]t\b/g, "")).map(LANGUAGES[code].letters.fold);
  const telling = (word: string): boolean => word.length >= SHORTEST_TOLD && !LITTLE_WORDS[code].has(word);
  const singulars = words.filter(telling).map((word) => word.replace(/([^s])s$/, "$1"));
  return new Set([...words, ...singulars].filter(telling));
}
