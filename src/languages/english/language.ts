import type { Language } from "../language.js";
import { englishBasics } from "./basics.js";
import { loadClues, loadWrittenClues } from "./clues.js";
import { loadEnglish } from "./words.js";

export const english: Language = {
  ...englishBasics,
  loadWords: loadEnglish,
  loadWrittenClues,
  loadClues: (lengths) => loadClues({ lengths }),
  loadSpellings: async () => new Map(),
  loadThemes: async () => new Map((await import("./generated/themes/index.js")).THEMES),
  loadPhonics: async () => (await import("./phonics.js")).phonicsSets(),
};
