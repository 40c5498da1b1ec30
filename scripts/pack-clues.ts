// Splits the clues into a module per source and length, so that a program loads only what it uses.

import { readWrittenClues } from "./clues/written.js";
import { writeModules } from "./generated.js";

export function packClues(): void {
  const written = readWrittenClues();
  const derived = new Map<string, string>();
  const modules = new Map<string, string>();
  const sources = Object.entries({ written, derived }).map(([source, clues]) => {
    const loaders = [...linesByLength(clues)].map(([length, lines]) => {
      // Without the annotation, the compiler would repeat the whole text in a declaration file.
      modules.set(`${source}-${length}`, `export default ${JSON.stringify(lines.join("\n"))} as string;`);
      return `${length}: () => import("./${source}-${length}.js")`;
    });
    return `${source}: { ${loaders.join(", ")} }`;
  });
  modules.set(
    "index",
    `import type { ChunksByLength } from "../../chunks.js";
export const CLUE_CHUNKS: Record<"written" | "derived", ChunksByLength<string>> = { ${sources.join(",\n")} };`,
  );
  writeModules("src/english/generated/clues", modules);
}

function linesByLength(clues: ReadonlyMap<string, string>): Map<number, string[]> {
  const lines = new Map<number, string[]>();
  for (const word of [...clues.keys()].sort()) {
    if (!lines.has(word.length)) lines.set(word.length, []);
    lines.get(word.length)!.push(`${word}\t${clues.get(word)}`);
  }
  return lines;
}
