// Reads the written clues in data/clues, which has a file for each first letter.

import { dataFiles, dataLines } from "../generated.js";

/** By word, in the order of the files. */
export function readWrittenClues(): Map<string, string> {
  const clues = new Map<string, string>();
  for (const file of dataFiles("clues")) {
    for (const line of dataLines(file)) {
      const [, word, clue] = /^([a-z]+)\t([^\t]+)$/.exec(line) ?? [];
      if (!word || !clue) throw new Error(`"${line}" in ${file} must be a word, a tab and a clue.`);
      if (clues.has(word)) throw new Error(`"${word}" has a second clue in ${file}. Keep one line.`);
      clues.set(word, clue);
    }
  }
  return clues;
}
