import type { LanguageBasics } from "../language.js";
import { DAILY_PAIRS } from "./generated/dailies/index.js";
import { englishLetters } from "./letters.js";

export const englishBasics: LanguageBasics = {
  name: "English",
  letters: englishLetters,
  dailies: { firstDay: { year: 2026, month: 12, day: 21 }, pairs: DAILY_PAIRS },
};
