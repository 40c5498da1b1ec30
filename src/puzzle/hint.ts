import { placeEnds } from "../core/search/ends.js";
import { keptTo, shortestGraph } from "../core/search/shortest-graph.js";
import { bestLadder } from "../core/search/shortest-ladders.js";
import { solve } from "../core/search/solve.js";
import type { Lexicon } from "../core/words/lexicon.js";
import { type Move, stepBetween } from "../core/words/moves.js";
import { checkRules, type LadderRequest, type Rules } from "../core/words/rules.js";

/**
 * With no `next`, the player is already there. `positions` are the letters to move, from 0;
 * for `add-remove`, in the longer of the two words.
 */
export type Hint =
  | { found: true; stepsLeft: number; next?: { move: Move; positions: number[]; word: string } }
  | { found: false };

/**
 * The next move of a shortest ladder, from wherever the player is.
 *
 * @example
 * hint(lexicon, "cord", "warm");
 * // { found: true, stepsLeft: 3, next: { move: "change", positions: [0], word: "word" } }
 */
export function hint(lexicon: Lexicon, from: string, to: string, rules?: Rules): Hint {
  const checked = checkRules(rules);
  const solution = solve(lexicon, from, to, checked);
  return hintAlong(solution.found ? solution.ladder : undefined, checked.moves);
}

export function hintAlong(ladder: readonly string[] | undefined, moves: readonly Move[]): Hint {
  if (!ladder) return { found: false };
  const [here, word] = ladder;
  if (word === undefined) return { found: true, stepsLeft: 0 };
  return { found: true, stepsLeft: ladder.length - 1, next: { ...stepBetween(here!, word, moves)!, word } };
}

/** A ladder from the first of these nested lexicons that gives the fewest steps. */
export function plainestLadder(lexicons: readonly Lexicon[], request: LadderRequest): string[] | undefined {
  const widest = shortestGraph(placeEnds(lexicons[lexicons.length - 1]!, request.from, request.to, request));
  if (!widest) return undefined;
  for (const lexicon of lexicons.slice(0, -1)) {
    const plainer = keptTo(widest, (word) => lexicon.has(word));
    if (plainer) return bestLadder(plainer, true);
  }
  return bestLadder(widest, true);
}

/** Steps left; which letter; a clue; the word. */
export const HINT_LEVELS = 4;
export const CLUE_LEVEL = 3;
