// Turns data/english into a module per vocabulary and length, sorted and ready to use, so that a
// program loads only what it needs and does no work on it.

import { dataLines, writeModules } from "./generated.js";

/** The files that each vocabulary adds to the one before, most familiar first. */
const FILES = { kids: ["kids"], common: ["common"], standard: ["standard"], all: ["all", "all-sensitive"] };

export function packWords(): void {
  const goodEnds = new Set(dataLines("english/puzzle-ends.txt"));
  const sensitive = new Set(dataLines("english/all-sensitive.txt"));
  const frequencies = new Map<string, number>();
  const modules = new Map<string, string>();
  const tables: string[] = [];
  for (const [vocabulary, files] of Object.entries(FILES)) {
    for (const word of files.flatMap((file) => dataLines(`english/${file}.txt`))) {
      // By Zipf's law, a word's frequency is inversely proportional to its rank.
      frequencies.set(word, Math.round(1e8 / (frequencies.size + 1)));
    }
    const sorted = [...frequencies.keys()].sort();
    const loaders = [...new Set(sorted.map((word) => word.length))].map((length) => {
      const words = sorted.filter((word) => word.length === length);
      const chunk = {
        length,
        words: words.join(" "),
        frequencies: words.map((word) => frequencies.get(word)),
        goodEnds: words.filter((word) => goodEnds.has(word)),
        sensitive: words.filter((word) => sensitive.has(word)),
      };
      modules.set(
        `${vocabulary}-${length}`,
        `import type { WordChunk } from "../../../chunks.js";\nexport default JSON.parse('${JSON.stringify(chunk)}') as WordChunk;`,
      );
      return `${length}: () => import("./${vocabulary}-${length}.js")`;
    });
    tables.push(`${vocabulary}: { ${loaders.join(", ")} }`);
  }
  modules.set(
    "index",
    `import type { ChunksByLength, WordChunk } from "../../../chunks.js";
export const WORD_CHUNKS: Record<"${Object.keys(FILES).join('" | "')}", ChunksByLength<WordChunk>> = { ${tables.join(",\n")} };`,
  );
  writeModules("src/languages/english/generated/words", modules);
}
