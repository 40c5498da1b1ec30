// Splits data/english into a module per tier and length, so that a program loads only what it uses.

import { dataLines, writeModules } from "./generated.js";

const FILES = {
  kids: "kids",
  common: "common",
  standard: "standard",
  all: "all",
  sensitive: "all-sensitive",
};

export function packWords(): void {
  const goodEnds = new Set(dataLines("english/puzzle-ends.txt"));
  const modules = new Map<string, string>();
  const tiers: string[] = [];
  let rank = 0;
  for (const [tier, file] of Object.entries(FILES)) {
    const ranks = new Map(dataLines(`english/${file}.txt`).map((word) => [word, ++rank]));
    const sorted = [...ranks.keys()].sort();
    const loaders = [...new Set(sorted.map((word) => word.length))].map((length) => {
      const words = sorted.filter((word) => word.length === length);
      const chunk = {
        words: words.join(" "),
        ranks: words.map((word) => ranks.get(word)),
        goodEnds: words.filter((word) => goodEnds.has(word)),
      };
      modules.set(
        `${tier}-${length}`,
        `import type { WordChunk } from "../../chunks.js";\nexport default JSON.parse('${JSON.stringify(chunk)}') as WordChunk;`,
      );
      return `${length}: () => import("./${tier}-${length}.js")`;
    });
    tiers.push(`${tier}: { ${loaders.join(", ")} }`);
  }
  modules.set(
    "index",
    `import type { ChunksByLength, Tier, WordChunk } from "../../chunks.js";
export const WORD_CHUNKS: Record<Tier, ChunksByLength<WordChunk>> = { ${tiers.join(",\n")} };`,
  );
  writeModules("src/english/generated/words", modules);
}
