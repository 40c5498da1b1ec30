// Turns data/english into two modules per length, sorted and ready to use: the common words, and all of them.

import type { WordChunk } from "../src/languages/chunks.js";
import { chunkWriter, dataLines, writeModules } from "./generated.js";

/** The file that each of `LEVELS` adds to the one before, most familiar first. */
const FILES = ["kids", "common", "standard", "all", "all-sensitive"];

/** These have an entry point that imports them statically. */
const GAME_LENGTHS = [3, 4, 5, 6];
/** The chunks have no declarations of their own. */
const HEAD = '// @ts-nocheck\nimport type { ChunksByLength, WordChunk } from "../../../chunks.js";\n';

export function packWords(): void {
  const goodEnds = new Set(dataLines("english/puzzle-ends.txt"));
  const ranked = FILES.flatMap((file, level) =>
    dataLines(`english/${file}.txt`).map((word) => ({ word, level })),
  );
  // By Zipf's law, a word's frequency is inversely proportional to its rank.
  const entries = ranked
    .map(({ word, level }, rank) => ({ word, level, frequency: Math.round(1e8 / (rank + 1)) }))
    .sort((a, b) => (a.word < b.word ? -1 : 1));
  const modules = new Map<string, string>();
  const write = chunkWriter("english/words");

  function loaders(name: string, all: typeof entries): string {
    const lengths = [...new Set(all.map(({ word }) => word.length))];
    const table = lengths.map((length) => {
      const held = all.filter(({ word }) => word.length === length);
      const words = held.map(({ word }) => word);
      const chunk: WordChunk = {
        length,
        words: words.join(" "),
        frequencies: held.map(({ frequency }) => frequency),
        levels: held.map(({ level }) => level).join(""),
        goodEnds: words.filter((word) => goodEnds.has(word)),
      };
      const path = write(`${name}-${length}`, `JSON.parse('${JSON.stringify(chunk)}')`);
      if (name === "all" && GAME_LENGTHS.includes(length)) {
        modules.set(
          `all-${length}`,
          `${HEAD}import chunk from "${path}";\nexport const CHUNK: WordChunk = chunk;`,
        );
      }
      return `${length}: () => import("${path}")`;
    });
    return `${name}: { ${table.join(", ")} }`;
  }

  const common = entries.filter(({ level }) => level <= FILES.indexOf("common"));
  const index = `${HEAD}export const WORD_CHUNKS: Record<"common" | "all", ChunksByLength<WordChunk>> = {
${loaders("common", common)},
${loaders("all", entries)} };`;
  writeModules("src/languages/english/generated/words", modules.set("index", index));
}
