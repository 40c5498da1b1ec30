// Chooses the words that a puzzle may start or end on: well-known content words in their base form.

import { readEdits } from "./edits.js";
import { baseForms, readContentWordUses } from "./grammar.js";
import { vocabularyAt } from "./levels.js";

/** Outside `kids`, a word must be this popular in Wikipedia, and used in WordNet's corpus too. */
const WELL_KNOWN_RANK = 20_000;

/** Alphabetical. `levels` holds only the words that passed the filters. */
export function choosePuzzleEnds(
  levels: ReadonlyMap<string, number>,
  popularity: ReadonlyMap<string, number>,
): string[] {
  const uses = readContentWordUses();
  const always = readEdits("ends-always");
  const never = readEdits("ends-never");

  function isGoodEnd(word: string, level: number): boolean {
    const vocabulary = vocabularyAt(level).name;
    if (vocabulary !== "kids" && vocabulary !== "common") return false;
    if (always.has(word)) return true;
    if (word.length < 3 || word.length > 8 || never.has(word) || !uses.has(word)) return false;
    if (baseForms(word).some((base) => levels.has(base))) return false;
    // Wikipedia alone would let in words that are popular as names: lee, carol.
    return (
      vocabulary === "kids" || (uses.get(word)! > 0 && (popularity.get(word) ?? Infinity) < WELL_KNOWN_RANK)
    );
  }

  return [...levels.keys()].filter((word) => isGoodEnd(word, levels.get(word)!)).sort();
}
