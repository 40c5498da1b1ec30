// Splits the clues into a module per source and length, so that a program loads only what it uses.

import { existsSync } from "node:fs";
import { hasFingerprint, inputsFingerprint } from "./clues/fingerprint.js";
import { readWrittenClues } from "./clues/written.js";
import { chunkWriter, DATA_FOLDER, dataLines, writeModules } from "./generated.js";

const FOLDER = "src/languages/english/generated/clues";
/** Longer words of `all` alone are seldom on a ladder, and their clues would add a third to the size. */
const LONGEST_RARE_WORD = 8;

async function packClues(): Promise<void> {
  const fingerprint = inputsFingerprint();
  // The index is written last, so a run that was cut short leaves no fingerprint.
  if (hasFingerprint(`${FOLDER}/index.ts`, fingerprint) && hasChunks()) return;
  writeModules(FOLDER, new Map());
  // Imported late, because loading the lemmatizer is slow too.
  const { deriveClues } = await import("./clues/derived.js");
  const written = readWrittenClues();
  const derived = deriveClues(wordsToDefine().filter((word) => !written.has(word)));
  const write = chunkWriter("english/clues");
  const sources = Object.entries({ written, derived, adult: readWrittenClues("adult-clues") }).map(
    ([source, clues]) => {
      const loaders = [...linesByLength(clues)].map(
        ([length, lines]) =>
          `${length}: () => import("${write(`${source}-${length}`, JSON.stringify(lines.join("\n")))}")`,
      );
      return `${source}: { ${loaders.join(", ")} }`;
    },
  );
  const index = `// @ts-nocheck
// Made from ${fingerprint}
import type { ChunksByLength } from "../../../chunks.js";
export const CLUE_CHUNKS: Record<"written" | "derived" | "adult", ChunksByLength<string>> = { ${sources.join(",\n")} };`;
  writeModules(FOLDER, new Map([["index", index]]));
}

function hasChunks(): boolean {
  return existsSync(new URL(`../${DATA_FOLDER}/english/clues`, import.meta.url));
}

function wordsToDefine(): string[] {
  const wordsIn = (file: string): string[] => dataLines(`english/${file}.txt`);
  const rare = wordsIn("all").filter((word) => word.length <= LONGEST_RARE_WORD);
  return ["kids", "common", "standard", "all-sensitive"].flatMap(wordsIn).concat(rare);
}

function linesByLength(clues: ReadonlyMap<string, string>): Map<number, string[]> {
  const lines = new Map<number, string[]>();
  for (const word of [...clues.keys()].sort()) {
    if (!lines.has(word.length)) lines.set(word.length, []);
    lines.get(word.length)!.push(`${word}\t${clues.get(word)}`);
  }
  return lines;
}

await packClues();
