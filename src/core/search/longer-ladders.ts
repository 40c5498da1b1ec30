// Every ladder that repeats no word, by backtracking, one number of steps at a time.
//
// A branch is followed only while the target is still within reach with the ladder so far taken out
// of the graph. Plain distances are not enough: once a ladder has used the only way to the target,
// they would let it wander through the whole lexicon.

import type { WordId } from "../graph/word-graph.js";
import { compareWords } from "../words/word.js";
import { scratchOf } from "./breadth-first.js";
import type { Ends } from "./ends.js";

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
  const between: WordId[] = [];
  const used = new Set(ends.blocked);
  let longerExists = false;

  /** Those of the words that may still lead to the target in time, alphabetically last first. */
  function promising(words: WordId[]): WordId[] {
    const free = words.filter((word) => !used.has(word));
    const room = steps - 1 - between.length;
    // With no choice to make there is nothing to prune, and a long corridor stays cheap.
    if (free.length === 0 || (free.length === 1 && room > 1)) return free;
    if (room === 0 && longerExists) return [];
    const search = scratchOf(graph).backward.start(ends.lasts, [...used]);
    const exhausted = !search.spreadTo(longerExists ? room - 1 : Infinity);
    if (exhausted && search.reached < room) return [];
    longerExists ||= free.some((word) => search.depthOf(word) >= room && search.depthOf(word) < Infinity);
    return free
      .filter((word) => search.depthOf(word) < room)
      .sort((a, b) => compareWords(graph.words[b]!, graph.words[a]!));
  }

  const untried = [promising(ends.firsts)];
  while (untried.length > 0) {
    const word = untried.at(-1)!.pop();
    if (word === undefined) {
      untried.pop();
      used.delete(between.pop()!);
      continue;
    }
    between.push(word);
    used.add(word);
    if (between.length === steps - 1 && lasts.has(word)) {
      yield [from, ...between.map((id) => graph.words[id]!), to];
    }
    untried.push(promising(graph.neighbors(word)));
  }
  return longerExists;
}
