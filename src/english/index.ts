export { type EnglishOptions, loadEnglish, type Vocabulary } from "./words.js";
