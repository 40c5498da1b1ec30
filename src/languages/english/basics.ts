import { LANGUAGES } from "../codes.js";
import type { LanguageBasics } from "../language.js";
import { ENGLISH_DAILIES } from "./dailies.js";

export const englishBasics: LanguageBasics = {
  ...LANGUAGES.en,
  code: "en",
  dailies: ENGLISH_DAILIES,
  files: [],
};
