// Every ladder that repeats no word, by backtracking, one number of steps at a time.
//
// A branch is followed only while the target is still within reach with the ladder so far taken out
// of the graph. Plain distances are not enough: once a ladder has used the only way to the target,
// they would let it wander through the whole lexicon. And the way must be odd or even as the steps
// left are: where letters are only added and removed, every other number of steps has no ladder.

import type { WordId } from "../graph/word-graph.js";
import { backtrack } from "./backtrack.js";
import type { Ends } from "./ends.js";
import { oddAndEvenSearch } from "./odd-and-even.js";

/** Shorter first, then alphabetically. `minSteps` is at least 2. */
export function* longerLadders(ends: Ends, minSteps: number, maxSteps: number): Generator<string[]> {
  for (let steps = minSteps; steps <= maxSteps; steps++) {
    const longerExists = yield* laddersOf(ends, steps);
    if (!longerExists) return;
  }
}

/** Yields the ladders of exactly these steps, and returns whether there may be any with more. */
function* laddersOf(ends: Ends, steps: number): Generator<string[], boolean> {
  const { graph, from, to } = ends;
  const lasts = new Set(ends.lasts);
  const search = oddAndEvenSearch(graph);
  const used = new Set(ends.blocked);
  const placed: WordId[] = [];
  let longerExists = false;

  /** The words that may come next and still lead to the target in time. */
  function promising(between: readonly WordId[]): WordId[] {
    const word = between[between.length - 1];
    if (word !== undefined) {
      for (const undone of placed.splice(between.length - 1, Infinity, word)) used.delete(undone);
      used.add(word);
    }
    const free = (word === undefined ? ends.firsts : graph.neighbors(word)).filter((next) => !used.has(next));
    const room = steps - 1 - between.length;
    // With no choice to make there is nothing to prune, and a long corridor stays cheap.
    if (free.length === 0 || (free.length === 1 && room > 1)) return free;
    if (room === 0 && longerExists) return [];
    const exhausted = !search.spread(ends.lasts, [...used], longerExists ? room - 1 : Infinity);
    if (exhausted && search.reachesFewerThan(room)) return [];
    const inTime = (next: WordId): boolean => search.depthOf(next, room - 1) < room;
    longerExists ||= free.some((next) => !inTime(next) && search.reaches(next));
    return free.filter(inTime).sort((a, b) => graph.compare(a, b));
  }

  const isWhole = (between: readonly WordId[]): boolean =>
    between.length === steps - 1 && lasts.has(between[steps - 2]!);
  for (const between of backtrack(promising, isWhole))
    yield [from, ...between.map((id) => graph.words[id]!), to];
  return longerExists;
}
