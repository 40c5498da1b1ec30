// Ladders that fit any row of slots, by backtracking, one number of steps at a time.
//
// A search backwards from the last slot tells how many steps each word, in each slot, is from the end,
// and that leaves few wrong turns. But it cannot see that a word would be used twice. Avoiding that
// is NP-hard in general, so the work is limited.

import { WordLadderError } from "../errors.js";
import type { WordGraph, WordId } from "../graph/word-graph.js";
import { matcherOf, type Slot, textsOf } from "../words/slots.js";
import { backtrack } from "./backtrack.js";
import { stepsThrough } from "./through-word.js";

/** Links followed without finding a ladder: a second or two. */
const WORK_BUDGET = 1e7;

/** A word on a ladder, and the slots that it may be standing in. */
interface Placed {
  word: WordId;
  slots: number[];
}

/** Alphabetically, and only those of the fewest steps. The slots' words are different, and in the graph. */
export function* fittingLadders(
  graph: WordGraph,
  slots: readonly Slot[],
  avoid: readonly string[],
): Generator<string[]> {
  if (hasDeadEnd(graph, graph.idsOf(textsOf(slots, "word")), graph.idsOf(avoid))) return;
  const work = new Work();
  const stepsLeft = stepsToTheEnd(graph, slots, avoid, work);
  let steps = [...stepsLeft[0]!.values()].reduce((a, b) => Math.min(a, b), Infinity);
  let longerExists = steps < Infinity;

  function onward(ladder: readonly Placed[]): Placed[] {
    const last = ladder[ladder.length - 1];
    const words = last ? graph.neighbors(last.word) : [...stepsLeft[0]!.keys()];
    const open = last ? [...new Set(last.slots.flatMap((slot) => slotsBeside(slots, slot, 1)))] : [0];
    const used = new Set(ladder.map(({ word }) => word));
    work.add(words.length * open.length + ladder.length);
    const placed: Placed[] = [];
    for (const word of words.filter((other) => !used.has(other))) {
      const leading = open.filter((slot) => stepsLeft[slot]!.has(word));
      const inTime = leading.filter((slot) => ladder.length + stepsLeft[slot]!.get(word)! <= steps);
      longerExists ||= inTime.length < leading.length;
      if (inTime.length > 0) placed.push({ word, slots: inTime });
    }
    return placed.sort((a, b) => graph.compare(a.word, b.word));
  }

  for (let found = false; longerExists && !found; steps++) {
    longerExists = false;
    for (const ladder of backtrack(onward, ({ length }) => length > steps)) {
      found = true;
      work.startOver();
      yield ladder.map(({ word }) => graph.words[word]!);
    }
  }
}

/** Whether a word cannot lie between the ones before and after it: the usual reason for no way at all. */
function hasDeadEnd(graph: WordGraph, words: readonly WordId[], avoided: readonly WordId[]): boolean {
  return words.slice(2).some((to, i) => {
    const others = [...words.slice(0, i), ...words.slice(i + 3)];
    return stepsThrough(graph, words[i + 1]!, to, [...avoided, ...others])(words[i]!) === Infinity;
  });
}

/** Where the next word (1) or the one before (-1) may stand: in the same gap, the next slot, or past a gap. */
function slotsBeside(slots: readonly Slot[], slot: number, way: 1 | -1): number[] {
  const isGap = (at: number): boolean => slots[at]?.kind === "gap";
  const beside = [slot + way, ...(isGap(slot) ? [slot] : []), ...(isGap(slot + way) ? [slot + 2 * way] : [])];
  return beside.filter((at) => at >= 0 && at < slots.length);
}

/** By slot: the words that fit it and lead on to the end, with their fewest steps if words could repeat. */
function stepsToTheEnd(
  graph: WordGraph,
  slots: readonly Slot[],
  avoid: readonly string[],
  work: Work,
): Map<WordId, number>[] {
  const { rows, links, size } = graph;
  const taken = new Set(graph.idsOf([...avoid, ...textsOf(slots, "word")]));
  const fits = slots.map(({ kind, text }): ((word: WordId) => boolean) => {
    if (kind === "word") return (word) => graph.words[word] === text;
    const matches = matcherOf(text);
    return (word) => !taken.has(word) && (kind === "gap" || matches(graph.words[word]!));
  });
  const stepsLeft = slots.map(() => new Map<WordId, number>());
  const hubsSeen = slots.map(() => new Set<number>());
  const queue: [slot: number, word: WordId][] = [];

  function reach(slot: number, node: number, steps: number): void {
    if (node >= size) {
      if (hubsSeen[slot]!.has(node)) return;
      hubsSeen[slot]!.add(node);
      reachAround(slot, node, steps);
    } else if (!stepsLeft[slot]!.has(node) && fits[slot]!(node)) {
      stepsLeft[slot]!.set(node, steps);
      queue.push([slot, node]);
    }
  }

  function reachAround(slot: number, node: number, steps: number): void {
    work.add(rows[node + 1]! - rows[node]!);
    for (let i = rows[node]!; i < rows[node + 1]!; i++) reach(slot, links[i]!, steps);
  }

  for (let word = 0; word < size; word++) reach(slots.length - 1, word, 0);
  const earlier = slots.map((_, slot) => slotsBeside(slots, slot, -1));
  for (const [slot, word] of queue) {
    for (const other of earlier[slot]!) reachAround(other, word, stepsLeft[slot]!.get(word)! + 1);
  }
  work.startOver();
  return stepsLeft;
}

class Work {
  private done = 0;

  add(links: number): void {
    this.done += links;
    if (this.done <= WORK_BUDGET) return;
    throw new WordLadderError(
      "too-large",
      "These rungs leave too many ways to try, so the search gave up. There may still be a ladder. Give more letters, or fewer gaps.",
    );
  }

  startOver(): void {
    this.done = 0;
  }
}
