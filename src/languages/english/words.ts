import { checkChoice, checkFlag, checkOptions } from "../../core/options.js";
import type { Lexicon } from "../../core/words/lexicon.js";
import { lexiconOf, loadChunks } from "../chunks.js";
import type { Vocabulary } from "../codes.js";
import { VOCABULARIES } from "../language.js";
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
  const source = vocabulary === "kids" || vocabulary === "common" ? WORD_CHUNKS.common : WORD_CHUNKS.all;
  const chunks = await loadChunks(source, options.lengths);
  return lexiconOf(chunks, vocabulary === "all" && sensitive ? "sensitive" : vocabulary);
}
