// Gives every word a level, which decides its vocabulary: SCOWL's level, lowered for the words that
// children know, then overridden by our corrections.

import { daleChall } from "dale-chall";
import { spache } from "spache";
import { readEdits } from "./edits.js";
import { baseForms } from "./grammar.js";

export interface Vocabulary {
  name: string;
  lastLevel: number;
  /** The level of a word that edits/to-NAME.txt puts here. */
  correctedLevel: number;
}

export const VOCABULARIES: readonly Vocabulary[] = [
  { name: "kids", lastLevel: 20, correctedLevel: 20 },
  { name: "common", lastLevel: 40, correctedLevel: 35 },
  { name: "standard", lastLevel: 60, correctedLevel: 50 },
  { name: "all", lastLevel: 80, correctedLevel: 70 },
];

const EASY_LEVEL = 10;
const EASY_INFLECTION_LEVEL = 20;
const FIRST_GROWN_UP_LEVEL = 21;
/** Inflections past this level are oddities, however easy their base. */
const LAST_ORDINARY_LEVEL = 35;

export function vocabularyAt(level: number): Vocabulary {
  return VOCABULARIES.find(({ lastLevel }) => level <= lastLevel)!;
}

/** The words that the Dale-Chall and Spache readability formulas count as known to children. */
export function readEasyWords(): Set<string> {
  return new Set([...daleChall, ...spache]);
}

function levelForChildren(word: string, level: number, easyWords: ReadonlySet<string>): number {
  // Those lists lower-case their names (june, english), which SCOWL has only as rare words or not at all.
  if (easyWords.has(word) && level <= 50) return EASY_LEVEL;
  const isEasyInflection =
    level <= LAST_ORDINARY_LEVEL && baseForms(word).some((base) => easyWords.has(base));
  return isEasyInflection ? Math.min(level, EASY_INFLECTION_LEVEL) : level;
}

export function assignLevels(scowl: ReadonlyMap<string, number>): Map<string, number> {
  const easyWords = readEasyWords();
  const levels = new Map<string, number>();
  for (const [word, level] of scowl) {
    // SCOWL lists every letter as a word. The real ones come back as corrections.
    if (word.length > 1) levels.set(word, levelForChildren(word, level, easyWords));
  }
  for (const { name, correctedLevel } of VOCABULARIES) {
    for (const word of readEdits(`to-${name}`)) {
      const level = levels.get(word);
      if (level === undefined || vocabularyAt(level).name !== name) levels.set(word, correctedLevel);
    }
  }
  // An easy word stays as familiar as `common` allows.
  for (const word of readEdits("not-for-kids")) {
    if ((levels.get(word) ?? Infinity) < FIRST_GROWN_UP_LEVEL) levels.set(word, FIRST_GROWN_UP_LEVEL);
  }
  return levels;
}
