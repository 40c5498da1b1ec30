// Finds a language's sentences.

import type { LanguageCode } from "../languages/codes.js";
import { sheet as en } from "../languages/english/sheet-sentences.js";
import { sheet as fr } from "../languages/french/sheet-sentences.js";
import { sheet as de } from "../languages/german/sheet-sentences.js";
import type { SheetSentences } from "../languages/sentences.js";
import { sheet as es } from "../languages/spanish/sheet-sentences.js";

/** The pupils' page is one file that plays any sheet, so it holds them all. */
const SHEET: Record<LanguageCode, SheetSentences> = { en, es, de, fr };

export function sheetSentences(language = "en"): SheetSentences {
  return new Map(Object.entries(SHEET)).get(language) ?? en;
}
