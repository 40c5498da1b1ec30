// The file behind `solve --pairs`: two words to a line.

import { toWord, WordLadderError } from "../../jobs/input.js";
import { quote } from "../../messages/text.js";
import { fileAt, linesOf } from "./read-file.js";

export type Pair = { line: number } & ({ from: string; to: string } | { problem: string });

export async function readPairs(path: string): Promise<Pair[]> {
  return (await linesOf(fileAt(path))).flatMap((text, i): Pair[] => {
    const line = i + 1;
    // Spreadsheets separate with commas, semicolons or tabs, and may quote each cell.
    const words = text.split(/[\s,;"]+/).filter(Boolean);
    const heading = i === 0 && words.join().toLowerCase() === "from,to";
    if (heading || words.length === 0 || words[0]!.startsWith("#")) return [];
    if (words.length !== 2)
      return [{ line, problem: `expected two words, such as "cold warm", not ${quote(text)}.` }];
    try {
      return [{ line, from: toWord(words[0]), to: toWord(words[1]) }];
    } catch (error) {
      if (error instanceof WordLadderError) return [{ line, problem: error.message }];
      throw error;
    }
  });
}
