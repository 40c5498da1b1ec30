// The built-in languages, for a front end that lets its user choose one.

import { checkLanguage, type LanguageCode } from "../../languages/codes.js";
import type { Language } from "../../languages/language.js";

export async function fetchLanguage(code: LanguageCode): Promise<Language> {
  return (await import("../../languages/load.js")).languageOf(checkLanguage(code));
}
