import { type Lexicon, LexiconBuilder } from "../core/lexicon.js";
import { checkChoice, checkFlag, checkOptions } from "../core/options.js";
import { loadChunks, type Tier } from "./chunks.js";
import { WORD_CHUNKS } from "./generated/words/index.js";

/** The built-in word lists. Each holds the one before. */
export type Vocabulary = "kids" | "common" | "standard" | "all";

export const VOCABULARIES: readonly Vocabulary[] = ["kids", "common", "standard", "all"];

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
  const tiers: Tier[] = VOCABULARIES.slice(0, VOCABULARIES.indexOf(vocabulary) + 1);
  if (checkFlag("sensitive", options.sensitive) && vocabulary === "all") tiers.push("sensitive");
  const chunks = (
    await Promise.all(tiers.map((tier) => loadChunks(WORD_CHUNKS[tier], options.lengths)))
  ).flat();

  const builder = new LexiconBuilder();
  for (const { words, ranks } of chunks) {
    // By Zipf's law, a word's frequency is inversely proportional to its rank.
    for (const [i, word] of words.split(" ").entries()) builder.add(word, 1e9 / ranks[i]!);
  }
  return builder.build(new Set(chunks.flatMap((chunk) => chunk.goodEnds)));
}
