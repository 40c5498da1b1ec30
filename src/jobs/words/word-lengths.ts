// Which lengths of the built-in words a search needs. With `add-remove` it could need any, and loading and
// indexing them all takes ten times as long as the rest of a solve. But each step adds one letter at most,
// so a ladder of s steps between words of a and b letters holds none longer than (a + b + s) / 2.

import { longestWord, type Move, resizes } from "../../core/words/moves.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { Lengths } from "../../languages/language.js";
import type { WordSource } from "./word-source.js";

/** Each bound means another index. Below these it would be tiny, and above them nearly the whole. */
const LOWEST_BOUND = 5;
const HIGHEST_BOUND = 8;

/** For ladders of any number of steps from these words. */
export function lengthsFor(words: readonly string[], moves: readonly Move[]): Lengths {
  return resizes(moves) ? undefined : [...new Set(words.map(lengthOf))];
}

export function lengthsUpTo(longest: number): Lengths {
  if (longest > HIGHEST_BOUND) return undefined;
  return Array.from({ length: Math.max(LOWEST_BOUND, longest) }, (_, i) => i + 1);
}

/** For the ladders of up to this many steps. */
export function lengthsWithin({ from, to, moves }: LadderRequest, steps: number): Lengths {
  return lengthsFor([from, to], moves) ?? lengthsUpTo(longestWord(lengthOf(from), lengthOf(to), steps));
}

/**
 * Searches short words, and longer ones only until they cannot change the answer.
 * `mostSteps` gives the most steps that matter to an answer: Infinity if it is that there is no ladder.
 */
export async function searchShortWordsFirst<Answer>(
  source: WordSource,
  request: LadderRequest,
  search: (lengths: Lengths) => Promise<Answer>,
  mostSteps: (answer: Answer) => number,
): Promise<Answer> {
  const [fromLength, toLength] = [lengthOf(request.from), lengthOf(request.to)];
  if (source.list || !resizes(request.moves)) return search(lengthsWithin(request, Infinity));
  for (let lengths = lengthsUpTo(Math.max(fromLength, toLength) + 1); ; ) {
    const answer = await search(lengths);
    const needed = longestWord(fromLength, toLength, mostSteps(answer));
    if (!lengths || needed <= lengths.length) return answer;
    lengths = lengthsUpTo(Math.min(needed, lengths.length + 2));
  }
}

export function stepsOf(ladder: readonly string[] | undefined): number {
  return ladder ? ladder.length - 1 : Infinity;
}
