// A new process spends longer indexing one length than it does on all the rest of a solve. So the build
// stores the `change` index of the lexicons that a default solve searches, and the command just reads it.

import { readFileSync } from "node:fs";
import { attachIndex } from "../../core/graph/stored-index.js";
import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import type { EnglishOptions } from "../../languages/english/words.js";
import { packageFile } from "./package-file.js";

export const INDEXED: EnglishOptions[] = [
  { vocabulary: "common", sensitive: false },
  { vocabulary: "all", sensitive: false },
];
export const LONGEST_INDEXED = 7;

export function indexPath({ vocabulary }: EnglishOptions, length: number): string {
  return `dist/cli/${vocabulary}-${length}.index`;
}

export function attachIndexes(lexicon: Lexicon, options: EnglishOptions): Lexicon {
  const stored = INDEXED.some(
    (one) => one.vocabulary === options.vocabulary && one.sensitive === options.sensitive,
  );
  for (const sorted of stored ? storeOf(lexicon).byLength() : []) {
    if (sorted.length <= LONGEST_INDEXED)
      attachIndex(sorted, () => readIndex(indexPath(options, sorted.length)));
  }
  return lexicon;
}

function readIndex(path: string): Uint8Array | undefined {
  try {
    return readFileSync(packageFile(path));
  } catch {
    return undefined;
  }
}
