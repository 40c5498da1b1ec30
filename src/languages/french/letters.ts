import { type Letters, lettersWith } from "../letters.js";

export const frenchLetters: Letters = lettersWith(["azertyuiop", "qsdfghjklm", "wxcvbn"], {
  œ: "oe",
  æ: "ae",
});
