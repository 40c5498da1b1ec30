// Whether a lexicon grows as it is asked.

import { createLexicon, solve } from "word-ladder";
import { pick, wordList } from "./lists.js";
import { collectGarbage, printHeader, printRow } from "./measure.js";

export function memoryOverQueries(): void {
  const words = wordList().filter((word) => word.length === 4);
  const lexicon = createLexicon(words);
  const heldAfter = (queries: number): string => {
    for (let i = 0; i < queries; i++) {
      const unlisted = pick(words).slice(1) + String.fromCodePoint(0x4e00 + (i % 20_000));
      solve(lexicon, i % 2 ? unlisted : pick(words), pick(words), { avoid: [pick(words), `no${i}`] });
    }
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return `${((heapUsed + arrayBuffers) / 2 ** 20).toFixed(1)} MB`;
  };
  printHeader([
    "Memory held, with changing `avoid` and unlisted ends",
    "After 10,000 queries",
    "After 200,000 more",
  ]);
  printRow(["One lexicon of four-letter words", heldAfter(10_000), heldAfter(200_000)]);
}
