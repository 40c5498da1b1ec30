// Writes the indexes that src/cli/files/stored-index.ts reads.

import { writeFileSync } from "node:fs";
import { INDEXED, indexPath, LONGEST_INDEXED } from "../src/cli/files/stored-index.js";
import { encodeIndex } from "../src/core/graph/stored-index.js";
import { storeOf } from "../src/core/words/lexicon.js";
import { loadEnglish } from "../src/languages/english/words.js";

const lengths = Array.from({ length: LONGEST_INDEXED }, (_, i) => i + 1);
for (const options of INDEXED) {
  for (const sorted of storeOf(await loadEnglish({ ...options, lengths })).byLength()) {
    writeFileSync(new URL(`../${indexPath(options, sorted.length)}`, import.meta.url), encodeIndex(sorted));
  }
}
