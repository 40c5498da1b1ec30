// Finds a language's sentences.

import type { LanguageCode } from "./codes.js";
import { sheet as en } from "./english/sheet-sentences.js";
import { sheet as fr } from "./french/sheet-sentences.js";
import { sheet as de } from "./german/sheet-sentences.js";
import type { SheetSentences } from "./sentences.js";
import { sheet as es } from "./spanish/sheet-sentences.js";

/** The pupils' page is one file that plays any sheet, so it holds them all. */
const SHEET: Record<LanguageCode, SheetSentences> = { en, es, de, fr };

export function sheetSentences(language: LanguageCode = "en"): SheetSentences {
  return SHEET[language];
}
