// A new process spends longer indexing one length than it does on all the rest of a solve. So the build
// stores the `change` index of the lexicons that a default solve searches, and the command just reads it.

import { attachIndex, encodeIndex } from "../../core/graph/stored-index.js";
import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import type { Vocabulary } from "../../languages/codes.js";
import { english } from "../../languages/english/language.js";
import type { Language } from "../../languages/language.js";

const INDEXED: readonly Vocabulary[] = ["common", "all"];
const LENGTHS = [1, 2, 3, 4, 5, 6, 7];

function nameOf(vocabulary: Vocabulary, length: number): string {
  return `${vocabulary}-${length}.index`;
}

/** Each index, and the name to store it under. */
export async function* makeIndexes(): AsyncGenerator<[name: string, index: Int32Array]> {
  for (const vocabulary of INDEXED) {
    const lexicon = await english.loadWords({ vocabulary, sensitive: false, lengths: LENGTHS });
    for (const sorted of storeOf(lexicon).byLength())
      yield [nameOf(vocabulary, sorted.length), encodeIndex(sorted)];
  }
}

/** The built-in language, whose words ask `read` for their index when they are first searched. */
export function withStoredIndexes(read: (name: string) => Uint8Array | undefined): Language {
  return {
    ...english,
    async loadWords(options): Promise<Lexicon> {
      const lexicon = await english.loadWords(options);
      if (options.sensitive || !INDEXED.includes(options.vocabulary)) return lexicon;
      for (const sorted of storeOf(lexicon).byLength()) {
        if (LENGTHS.includes(sorted.length))
          attachIndex(sorted, () => read(nameOf(options.vocabulary, sorted.length)));
      }
      return lexicon;
    },
  };
}
