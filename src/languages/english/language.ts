import { textsIn } from "../chunks.js";
import type { Language } from "../language.js";
import { englishBasics } from "./basics.js";
import { loadAdultClues, loadClues, loadWrittenClues } from "./clues.js";
import { loadEnglish } from "./words.js";

export const english: Language = {
  ...englishBasics,
  loadWords: loadEnglish,
  loadWrittenClues,
  loadAdultClues,
  loadClues: (lengths) => loadClues({ lengths }),
  loadSpellings: async () => new Map(),
  async loadSchoolWords() {
    const { EASY, MARKED } = await import("./generated/school/index.js");
    return { easy: new Set(EASY.split(" ")), marked: textsIn([MARKED]) };
  },
  loadThemes: async () => new Map((await import("./generated/themes/index.js")).THEMES),
};
