import { checkChoice, checkFlag, checkOptions } from "../../core/options.js";
import { type Lexicon, WordStore } from "../../core/words/lexicon.js";
import { SortedWords } from "../../core/words/sorted-words.js";
import { loadChunks } from "../chunks.js";
import { VOCABULARIES, type Vocabulary } from "../language.js";
import { WORD_CHUNKS } from "./generated/words/index.js";

export interface EnglishOptions {
  /** Default: `"common"`. */
  vocabulary?: Vocabulary;
  /** Load only the words of these lengths. Default: every length. */
  lengths?: readonly number[];
  /** Adds the sensitive words to `"all"`. The other vocabularies never hold them. Default: `false`. */
  sensitive?: boolean;
}

/**
 * Loads built-in English, with frequencies.
 *
 * @example
 * const lexicon = await loadEnglish({ vocabulary: "kids", lengths: [3, 4] });
 */
export async function loadEnglish(options: EnglishOptions = {}): Promise<Lexicon> {
  checkOptions(options, '{ vocabulary: "kids" }');
  const vocabulary = checkChoice("vocabulary", options.vocabulary ?? "common", VOCABULARIES);
  const sensitive = checkFlag("sensitive", options.sensitive);
  const chunks = await loadChunks(WORD_CHUNKS[vocabulary], options.lengths);
  const byLength = chunks.map((chunk) => {
    const sorted = new SortedWords(chunk.length, chunk.words.split(" "), chunk.frequencies);
    return sensitive ? sorted : sorted.without(chunk.sensitive);
  });
  return new WordStore(byLength, new Set(chunks.flatMap((chunk) => chunk.goodEnds)));
}
