// Reads SCOWL, whose files grade words by level: 10 is the commonest, 80 the rarest that we take.
// Only the `*-words.*` files count: SCOWL files names, abbreviations and numerals apart.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RAREST_LEVEL = 80;

/** The spellings that we take, each with its best level: variants stay out of the small vocabularies. */
const BEST_LEVEL = new Map<string, number>([
  ["english", 10],
  ["american", 10],
  ["british", 10],
  ["british_z", 10],
  ["variant_1", 50],
  ["british_variant_1", 50],
  ["variant_2", 70],
  ["british_variant_2", 70],
  ["variant_3", 70],
]);

function foldAccents(word: string): string {
  return word.normalize("NFD").replace(/\p{Mark}/gu, "");
}

/** Each a-z word in a folder of UTF-8 SCOWL files, with the lowest level at which it appears. */
export function readScowl(folder: string): Map<string, number> {
  const levels = new Map<string, number>();
  for (const file of readdirSync(folder)) {
    const [, spelling = "", fileLevel] = /^(\w+)-words\.(\d+)$/.exec(file) ?? [];
    const bestLevel = BEST_LEVEL.get(spelling);
    if (bestLevel === undefined || Number(fileLevel) > RAREST_LEVEL) continue;
    const level = Math.max(Number(fileLevel), bestLevel);
    for (const word of foldAccents(readFileSync(join(folder, file), "utf8")).split("\n")) {
      if (/^[a-z]+$/.test(word)) levels.set(word, Math.min(level, levels.get(word) ?? level));
    }
  }
  return levels;
}
