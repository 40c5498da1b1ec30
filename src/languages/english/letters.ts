import { fold } from "../../core/words/word.js";
import type { Letters } from "../letters.js";

export const englishLetters: Letters = {
  keys: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  fold,
};
