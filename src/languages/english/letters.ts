import { fold } from "../../core/words/word.js";
import type { LanguageBasics } from "../language.js";

export const englishLetters: LanguageBasics["letters"] = {
  keys: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  fold,
};
