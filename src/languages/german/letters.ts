import { type Letters, lettersWith } from "../letters.js";

export const germanLetters: Letters = lettersWith(["qwertzuiopü", "asdfghjklöä", "yxcvbnm"], { ß: "ss" });
