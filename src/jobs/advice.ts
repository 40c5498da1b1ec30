// Which spelling or setting would give a better answer.

import { fewestSteps } from "../core/search/solve.js";
import { likelySpellings } from "../core/words/likely-spellings.js";
import { needsResizing } from "../core/words/moves.js";
import type { LadderRequest } from "../core/words/rules.js";
import { lengthOf } from "../core/words/word.js";
import type { Vocabulary } from "../languages/language.js";
import type { Advice, Misspelling } from "../messages/outcomes.js";
import { lengthsWithin } from "./word-lengths.js";
import type { WordSource } from "./word-source.js";

/** Those of the words that no list knows, with their likely spellings. */
export async function misspellings(source: WordSource, words: readonly string[]): Promise<Misspelling[]> {
  const misspelt: Misspelling[] = [];
  for (const word of words) {
    const length = lengthOf(word);
    if ((await source.accepted([length])).has(word)) continue;
    const near = [length - 1, length, length + 1].filter((letters) => letters > 0);
    misspelt.push({ word, guesses: likelySpellings(await source.shown(near), word) });
  }
  return misspelt;
}

export function resizingAdvice({ from, to, moves }: LadderRequest): Advice | undefined {
  return needsResizing(from, to, moves) ? { try: "moves", moves: [...moves, "add-remove"] } : undefined;
}

/**
 * `steps` is the best that was found, if anything was, and `searched` the vocabulary that gave it.
 * It never points a user towards a sensitive word.
 */
export async function adviceOn(
  source: WordSource,
  request: LadderRequest,
  steps: number | undefined,
  searched: Vocabulary | undefined,
): Promise<Advice | undefined> {
  const resizing = resizingAdvice(request);
  if (resizing) return resizing;
  const best = steps ?? Infinity;
  if (source.list || searched === "all" || best <= 1) return undefined;
  const fewest = fewestSteps(await source.shown(lengthsWithin(request, best - 1), "all"), request);
  if (fewest === undefined || fewest >= best) return undefined;
  return { try: "rarer-words", steps: fewest, shorter: steps !== undefined, instead: !source.automatic };
}
