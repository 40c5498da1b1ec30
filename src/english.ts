// "word-ladder/english"

export { type ClueOptions, loadClues } from "./languages/english/clues.js";
export { type EnglishOptions, loadEnglish } from "./languages/english/words.js";
export type { Vocabulary } from "./languages/language.js";
