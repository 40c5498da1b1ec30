// "word-ladder/english"

export type { Vocabulary } from "./languages/codes.js";
export { type ClueOptions, loadClues } from "./languages/english/clues.js";
export { type EnglishOptions, loadEnglish } from "./languages/english/words.js";
