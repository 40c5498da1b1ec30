// Turns data/es and its like into modules by length. Each keeps the licence notice of the file that it is made from.

import { chunkWriter, dataLines, writeModules } from "./generated.js";
import { RANKS_NOTICE, SOURCES } from "./languages/sources.js";
import { type Word, wordsOf } from "./languages/tables.js";

/** Their places in `LEVELS`. */
const LEVEL_DIGITS: Record<Word["level"], number> = { common: 1, all: 3, sensitive: 4 };

export function packLanguages(): void {
  for (const [code, { folder, notice }] of Object.entries(SOURCES)) {
    const writeChunk = chunkWriter(`languages/${code}`);
    const files: string[] = [];
    const loader = (name: string, value: unknown, head?: string): string => {
      const path = writeChunk(name, JSON.stringify(value), head);
      files.push(path.slice(path.indexOf("data/")));
      return `() => import("${path}")`;
    };
    const all = wordsOf(code);
    const lengths = [...new Set(all.map(({ word }) => word.length))];
    const byLength = (
      name: string,
      chunkOf: (words: Word[], length: number) => unknown,
      head?: string,
    ): string => {
      const chunk = (length: number): unknown =>
        chunkOf(
          all.filter(({ word }) => word.length === length),
          length,
        );
      return `${name}: { ${lengths.map((length) => `${length}: ${loader(`${name}-${length}`, chunk(length), head)}`).join(", ")} }`;
    };
    const beside =
      (textOf: (word: Word) => string | undefined) =>
      (words: Word[]): string =>
        words.flatMap((one) => (textOf(one) ? `${one.word}\t${textOf(one)}` : [])).join("\n");

    const parts = [
      byLength(
        "words",
        (words, length) => ({ length, words: words.map(({ word }) => word).join(" ") }),
        notice,
      ),
      byLength("ranks", ranksOf, RANKS_NOTICE),
      byLength(
        "spellings",
        beside(({ word, spelling }) => (spelling === word ? undefined : spelling)),
        notice,
      ),
      byLength(
        "clues",
        beside(({ clue }) => clue),
      ),
      `dailies: ${loader("dailies", dataLines(`${code}/dailies.txt`))}`,
    ];
    const index = `// @ts-nocheck
import type { LanguageData } from "../../../short-words.js";
export const DATA: LanguageData = { ${parts.join(",\n")}, files: ${JSON.stringify(files)} };`;
    writeModules(`src/languages/${folder}/generated/data`, new Map([["index", index]]));
  }
}

function ranksOf(words: Word[]): object {
  // Uses in a thousand million words. A rare word that is frequent as a name must not outrank the common ones.
  const frequencyOf = ({ level, zipf }: Word): number =>
    Math.round(10 ** (level === "common" ? Math.max(zipf, 3.4) : Math.min(zipf, 3.3)));
  return {
    frequencies: words.map(frequencyOf),
    levels: words.map(({ level }) => LEVEL_DIGITS[level]).join(""),
    goodEnds: words.filter(({ isEnd }) => isEnd).map(({ word }) => word),
  };
}
