import { readFileSync } from "node:fs";
import { addLadders } from "../../src/jobs/sheet/make.js";
import { openSheet } from "../../src/jobs/sheet/open.js";
import { writeSheet } from "../../src/jobs/sheet/write.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { listFaults } from "../../src/messages/faults.js";
import { faultsOf } from "../../src/worksheet/faults.js";
import { readSheetFile } from "../../src/worksheet/file/read.js";
import { newPuzzle, newSheet } from "../../src/worksheet/sheet.js";

export const SUPPLIES = { read: async (path) => readFileSync(`dist/web/${path}`) };

/** `words` is an array, or a string to split. `clues` are by word, and count as a file's. */
export function puzzle(words, { clues = {}, moves = ["change"], ...fields } = {}) {
  const given = Object.entries(clues).map(([word, text]) => ({ word, text, source: "file" }));
  return newPuzzle(typeof words === "string" ? words.split(" ") : words, moves, { clues: given, ...fields });
}

export const cluesOf = ({ clues }) => Object.fromEntries(clues.map(({ word, text }) => [word, text]));
export const laddersOf = ({ puzzles }) => puzzles.map(({ ladder }) => ladder);
export const notesOn = (sheet) => listFaults(faultsOf(sheet), (index) => `Puzzle ${index + 1}`);

/** The sheet with the ladders of a request added. */
export async function dealt(source, request, sheet = {}) {
  return (await addLadders(source, newSheet(sheet), { seed: "a", ...request })).sheet;
}

export async function opened(text, options = {}, source = new WordSource()) {
  const file = readSheetFile(text);
  return { file, ...(await openSheet(source, file, options)) };
}

export async function written(sheet, output) {
  return (await writeSheet(sheet, output, SUPPLIES)).bytes;
}

export const savedText = async (sheet) => Buffer.from(await written(sheet, "file")).toString();
