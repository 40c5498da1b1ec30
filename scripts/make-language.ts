// Writes a language's words.txt and ranks.txt from their sources. They are committed, so a build needs neither.
//
//   npx tsx scripts/make-language.ts CODE WORDFREQ_DATA_FOLDER

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { RANKS_NOTICE, SOURCES } from "./languages/sources.js";

/** Rarer words all count as equally rare. */
const LOWEST_ZIPF = 2.5;
const ROMAN_NUMERAL = /^(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/;

const [code = "", folder = ""] = process.argv.slice(2);
const source = SOURCES[code];
const frequencies = join(folder, `large_${code}.msgpack.gz`);
if (!source || !existsSync(frequencies)) {
  console.error(`Name a language (${Object.keys(SOURCES).join(", ")}) and wordfreq's data folder.`);
  process.exit(1);
}

function write(name: string, notice: string, lines: readonly string[]): void {
  writeFileSync(`data/${code}/${name}.txt`, `${notice.replace(/^/gm, "# ")}\n${lines.join("\n")}\n`);
  console.log(`${name}.txt: ${lines.length} lines`);
}

const fits = new RegExp(`^(?=.*[aeiouyäöü])[${source.letters.keys.join("")}]{3,6}$`);
const spellings = [...new Set(source.spellings())].sort().filter((spelling) => {
  const word = source.letters.fold(spelling);
  return fits.test(word) && !ROMAN_NUMERAL.test(word) && !/.\p{Lu}/u.test(spelling);
});
write("words", source.notice, spellings);

// After a header, bucket i holds the words of Zipf 9 - i/100, in small letters and with ss for ß.
const [, ...buckets] = decode(gunzipSync(readFileSync(frequencies))) as string[][];
const zipfs = new Map(buckets.flatMap((words, i) => words.map((word) => [word, 9 - i / 100] as const)));
const ranked = spellings
  .map((spelling) => ({ spelling, zipf: zipfs.get(spelling.toLowerCase().replaceAll("ß", "ss")) ?? 0 }))
  .filter(({ zipf }) => zipf >= LOWEST_ZIPF)
  .sort((a, b) => b.zipf - a.zipf);
write(
  "ranks",
  RANKS_NOTICE,
  ranked.map(({ spelling, zipf }) => `${spelling} ${zipf.toFixed(2)}`),
);
