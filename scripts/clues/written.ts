// Reads data/clues/written.txt.

import { dataLines } from "../generated.js";

/** The written clues by word, in the order of the file. */
export function readWrittenClues(): Map<string, string> {
  const clues = new Map<string, string>();
  for (const line of dataLines("clues/written.txt")) {
    const [, word, clue] = /^([a-z]+)\t([^\t]+)$/.exec(line) ?? [];
    if (!word || !clue) throw new Error(`"${line}" in clues/written.txt must be a word, a tab and a clue.`);
    if (clues.has(word)) throw new Error(`"${word}" is in clues/written.txt twice. Keep one line.`);
    clues.set(word, clue);
  }
  return clues;
}
