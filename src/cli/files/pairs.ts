// The file behind `solve --pairs`: two words to a line.

import { toWord, WordLadderError } from "../../jobs/input.js";
import { quote } from "../../messages/text.js";
import { eachLineOf } from "./read-file.js";

export type Pair = { from: string; to: string } | { problem: string };

/** Visits each pair as soon as its line has arrived. */
export function eachPair(path: string, visit: (pair: Pair, line: number) => Promise<void>): Promise<void> {
  return eachLineOf(path, async (text, line) => {
    const pair = pairIn(text, line);
    if (pair) await visit(pair, line);
  });
}

function pairIn(text: string, line: number): Pair | undefined {
  // Spreadsheets separate with commas, semicolons or tabs, and may quote each cell.
  const words = text.split(/[\s,;"]+/).filter(Boolean);
  const heading = line === 1 && words.join().toLowerCase() === "from,to";
  if (heading || words.length === 0 || words[0]!.startsWith("#")) return undefined;
  if (words.length !== 2) return { problem: `expected two words, such as "cold warm", not ${quote(text)}.` };
  try {
    return { from: toWord(words[0]), to: toWord(words[1]) };
  } catch (error) {
    if (error instanceof WordLadderError) return { problem: error.message };
    throw error;
  }
}
