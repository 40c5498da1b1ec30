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

/** Pairs of words tried in two slots, after which it is left to the search. */
const DEAD_END_TRIES = 40;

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
  const work = new Work();
  const stepsLeft = stepsToTheEnd(graph, slots, avoid, work);
  if (hasDeadEnd(graph, slots, stepsLeft, avoid)) return;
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

/** Whether no word of some slot can lie between words of the slots around it: the usual reason for no way at all. */
function hasDeadEnd(
  graph: WordGraph,
  slots: readonly Slot[],
  stepsLeft: readonly Map<WordId, number>[],
  avoid: readonly string[],
): boolean {
  const choices: WordId[][] = [];
  for (const [at, { kind }] of slots.entries()) {
    const before = slots[at - 1]?.kind === "gap" ? undefined : choices[choices.length - 1];
    const words = before?.length === 1 ? graph.neighbors(before[0]!) : [...stepsLeft[at]!.keys()];
    if (kind !== "gap") choices.push(words.filter((word) => stepsLeft[at]!.has(word)));
  }
  return choices.slice(2).some((third, i) => {
    const [few, many] = [choices[i]!, third].sort((a, b) => a.length - b.length) as [WordId[], WordId[]];
    const elsewhere = [...choices.slice(0, i), ...choices.slice(i + 3)].filter(({ length }) => length === 1);
    const blocked = [...graph.idsOf(avoid), ...elsewhere.flat()];
    const isThroughWay = (via: WordId, end: WordId): boolean => {
      const stepsFrom = stepsThrough(graph, via, end, blocked);
      return via !== end && many.some((word) => word !== via && stepsFrom(word) < Infinity);
    };
    const middle = choices[i + 1]!;
    return (
      middle.length * few.length <= DEAD_END_TRIES &&
      !middle.some((via) => few.some((end) => isThroughWay(via, end)))
    );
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
