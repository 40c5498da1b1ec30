// Chooses the words that a puzzle may start or end on: well-known content words in their base form.

import { readEdits } from "./edits.js";
import { baseForms, readContentWordUses } from "./grammar.js";
import { readEasyWords, vocabularyAt } from "./levels.js";

// A word that is not on a children's list must pass both tests, because Wikipedia alone favours
// names (lee, carol) and WordNet's small corpus alone favours whatever its few texts were about.
const WORST_WIKIPEDIA_RANK = 12_000;
const FEWEST_WORDNET_USES = 3;

/** Alphabetical. `levels` holds only the words that passed the filters. */
export function choosePuzzleEnds(
  levels: ReadonlyMap<string, number>,
  popularity: ReadonlyMap<string, number>,
): string[] {
  const uses = readContentWordUses();
  const childrensWords = new Set([...readEasyWords(), ...readEdits("to-kids")]);
  const always = readEdits("ends-always");
  const never = readEdits("ends-never");

  const isEveryday = (word: string): boolean =>
    ["kids", "common"].includes(vocabularyAt(levels.get(word)!).name);
  // WordNet's two-letter entries are mostly symbols (he, in, at), so those ends are listed one by one.
  const isContentWord = (word: string): boolean => word.length >= 3 && word.length <= 8 && uses.has(word);
  const isBaseForm = (word: string): boolean => !baseForms(word).some((base) => levels.has(base));
  const isWellKnown = (word: string): boolean =>
    childrensWords.has(word) ||
    (uses.get(word)! >= FEWEST_WORDNET_USES && (popularity.get(word) ?? Infinity) < WORST_WIKIPEDIA_RANK);

  return [...levels.keys()]
    .filter((word) => isEveryday(word) && !never.has(word))
    .filter((word) => always.has(word) || (isContentWord(word) && isBaseForm(word) && isWellKnown(word)))
    .sort();
}
