import { fold } from "../../core/words/word.js";
import type { LanguageBasics } from "../language.js";
import { DAILY_PAIRS } from "./generated/dailies/index.js";

export const englishBasics: LanguageBasics = {
  name: "English",
  letters: { keys: ["qwertyuiop", "asdfghjkl", "zxcvbnm"], fold },
  dailies: { firstDay: { year: 2026, month: 12, day: 21 }, pairs: DAILY_PAIRS },
};
