import { type Letters, lettersWith } from "../letters.js";

export const spanishLetters: Letters = lettersWith(["qwertyuiop", "asdfghjklñ", "zxcvbnm"]);
