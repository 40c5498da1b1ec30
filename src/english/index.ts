export { type ClueOptions, loadClues } from "./clues.js";
export { type EnglishOptions, loadEnglish, type Vocabulary } from "./words.js";
