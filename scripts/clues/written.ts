// Reads the written clues: children's in data/clues, and adults' in data/adult-clues. Their files go by first letter.

import { dataFiles, dataLines } from "../generated.js";

/** By word, in the order of the files. */
export function readWrittenClues(folder: "clues" | "adult-clues" = "clues"): Map<string, string> {
  const clues = new Map<string, string>();
  for (const file of dataFiles(folder)) {
    for (const line of dataLines(file)) {
      const [, word, clue] = /^([a-z]+)\t([^\t]+)$/.exec(line) ?? [];
      if (!word || !clue) throw new Error(`"${line}" in ${file} must be a word, a tab and a clue.`);
      if (clues.has(word)) throw new Error(`"${word}" has a second clue in ${file}. Keep one line.`);
      clues.set(word, clue);
    }
  }
  return clues;
}
