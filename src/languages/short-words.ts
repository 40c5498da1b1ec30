// A language that is words of 3 to 6 letters, their clues and dailies, as scripts/pack-languages.ts packs them.

import { type ChunksByLength, lexiconOf, loadChunks, textsIn, type WordChunk } from "./chunks.js";
import { LANGUAGES, type LanguageCode } from "./codes.js";
import { checkVocabulary, type Language } from "./language.js";

/** The words and their ranks have different licences, and so lie in different files. */
export interface LanguageData {
  words: ChunksByLength<Pick<WordChunk, "length" | "words">>;
  ranks: ChunksByLength<Omit<WordChunk, "length" | "words">>;
  /** A line per word: the word, a tab, and its clue or its true spelling. */
  clues: ChunksByLength<string>;
  spellings: ChunksByLength<string>;
  dailies(): Promise<{ default: string[] }>;
  /** Where all those lie, from the app's folder. */
  files: readonly string[];
}

/** Lexicons share the index of a length only if they come from one chunk. */
const joined = new WeakMap<object, WordChunk>();

export async function shortWordLanguage(code: LanguageCode, data: LanguageData): Promise<Language> {
  const loadClues: Language["loadClues"] = async (lengths) => textsIn(await loadChunks(data.clues, lengths));
  return {
    ...LANGUAGES[code],
    code,
    files: data.files,
    dailies: { firstDay: { year: 2026, month: 12, day: 21 }, pairs: (await data.dailies()).default },
    async loadWords({ vocabulary, sensitive, lengths }) {
      checkVocabulary(LANGUAGES[code], vocabulary);
      const [words, ranks] = await Promise.all([
        loadChunks(data.words, lengths),
        loadChunks(data.ranks, lengths),
      ]);
      const chunks = words.map((chunk, i) => {
        if (!joined.has(chunk)) joined.set(chunk, { ...chunk, ...ranks[i]! });
        return joined.get(chunk)!;
      });
      return lexiconOf(chunks, vocabulary === "all" && sensitive ? "sensitive" : vocabulary);
    },
    loadClues,
    loadWrittenClues: loadClues,
    loadSpellings: async (lengths) => textsIn(await loadChunks(data.spellings, lengths)),
    loadSchoolWords: async () => ({ marked: new Map() }),
    loadThemes: async () => new Map(),
  };
}
