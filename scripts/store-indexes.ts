// Writes the indexes that src/cli/stored-index.ts reads.

import { writeFileSync } from "node:fs";
import { encodeIndex, INDEXED, indexFile, LONGEST_INDEXED } from "../src/cli/stored-index.js";
import { storeOf } from "../src/core/lexicon.js";
import { indexMoves } from "../src/core/move-index.js";
import { loadEnglish } from "../src/english/words.js";

const lengths = Array.from({ length: LONGEST_INDEXED }, (_, i) => i + 1);
for (const options of INDEXED) {
  for (const shelf of storeOf(await loadEnglish({ ...options, lengths })).shelves()) {
    writeFileSync(indexFile(options, shelf.length), encodeIndex(shelf, indexMoves([shelf], ["change"])));
  }
}
