export { type ClueOptions, loadClues } from "./languages/english/clues.js";
export { type EnglishOptions, loadEnglish, type Vocabulary } from "./languages/english/words.js";
