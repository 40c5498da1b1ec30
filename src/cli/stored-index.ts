// A new process spends longer indexing one length than it does on all the rest of a solve. So the build
// stores the `change` index of the lexicons that a default solve searches, and the command just reads it.
//
// A file is 32-bit integers: the number of words, the number of rows, the rows, and the links.

import { readFileSync } from "node:fs";
import { type Lexicon, storeOf } from "../core/lexicon.js";
import type { Adjacency } from "../core/links.js";
import type { Shelf } from "../core/shelf.js";
import type { EnglishOptions } from "../english/words.js";
import { packageFile } from "./package-file.js";

export const INDEXED: EnglishOptions[] = [
  { vocabulary: "common", sensitive: false },
  { vocabulary: "all", sensitive: false },
];
export const LONGEST_INDEXED = 7;

export function indexFile({ vocabulary }: EnglishOptions, length: number): URL {
  return packageFile(`dist/cli/${vocabulary}-${length}.index`);
}

export function encodeIndex(shelf: Shelf, { rows, links }: Adjacency): Int32Array {
  return Int32Array.from([shelf.words.length, rows.length, ...rows, ...links]);
}

/** Nothing if the file is missing or not this shelf's, in which case the shelf is indexed as any other. */
function readIndex(file: URL, shelf: Shelf): Adjacency | undefined {
  try {
    const numbers = new Int32Array(new Uint8Array(readFileSync(file)).buffer);
    if (numbers[0] !== shelf.words.length) return undefined;
    const linksStart = 2 + numbers[1]!;
    return { rows: numbers.subarray(2, linksStart), links: numbers.subarray(linksStart) };
  } catch {
    return undefined;
  }
}

export function attachIndexes(lexicon: Lexicon, options: EnglishOptions): Lexicon {
  const stored = INDEXED.some(
    (one) => one.vocabulary === options.vocabulary && one.sensitive === options.sensitive,
  );
  for (const shelf of stored ? storeOf(lexicon).shelves() : []) {
    if (shelf.length <= LONGEST_INDEXED)
      shelf.storedIndex = () => readIndex(indexFile(options, shelf.length), shelf);
  }
  return lexicon;
}
