// Fetches a language. Nothing imports one directly but English, so no program holds a language that it does not use.

import type { LanguageCode } from "./codes.js";
import type { Language } from "./language.js";
import { shortWordLanguage } from "./short-words.js";

const LOADERS: Record<LanguageCode, () => Promise<Language>> = {
  en: async () => (await import("./english/language.js")).english,
  es: async () => shortWordLanguage("es", (await import("./spanish/generated/data/index.js")).DATA),
  de: async () => shortWordLanguage("de", (await import("./german/generated/data/index.js")).DATA),
  fr: async () => shortWordLanguage("fr", (await import("./french/generated/data/index.js")).DATA),
};

export const languageOf = (code: LanguageCode): Promise<Language> => LOADERS[code]();
