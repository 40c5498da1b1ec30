// One process of the contest between the solvers. It prints its results as JSON.

import assert from "node:assert/strict";
import { pick, wordList } from "./lists.js";
import { collectGarbage, median, medianRatio, rotated, timed } from "./measure.js";
import { SOLVERS, type Solver } from "./solvers.js";

const WARM_UP_ROUNDS = 3;
const QUERY_ROUNDS = 11;
const QUERIES = 500;
/** The slower solvers answer only the first of each round's pairs, or a run would take many minutes. */
const QUERIES_BY_SOLVER = [QUERIES, QUERIES, 100, 15];
const INDEX_ROUNDS = 3;

/** `time` is ours in milliseconds, and `ratios` has the others' as multiples of it. */
export interface Result {
  work: string;
  time: number;
  ratios: number[];
}

function connectedPairs(words: readonly string[], solver: Solver): [string, string][] {
  const pairs: [string, string][] = [];
  while (pairs.length < QUERIES) {
    const [from, to] = [pick(words), pick(words)];
    if (from !== to && solver(from, to)) pairs.push([from, to]);
  }
  return pairs;
}

function resultOf(work: string, [own, ...others]: number[][]): Result {
  return { work, time: median(own!), ratios: others.map((other) => medianRatio(other, own!)) };
}

function warmQueries(length: number): Result {
  const words = wordList().filter((word) => word.length === length);
  const solvers = SOLVERS.map(([, index]) => index(words));
  // Pairs are screened on a lexicon of their own, so that no timed solver has seen them.
  const screen = SOLVERS[0]![1](words);
  const spent: number[][] = solvers.map(() => []);
  for (let round = 0; round < WARM_UP_ROUNDS + QUERY_ROUNDS; round++) {
    const pairs = connectedPairs(words, screen);
    const expected = pairs.map(([from, to]) => [from, to, screen(from, to)!.length]);
    for (const [i, solver] of rotated([...solvers.entries()], round)) {
      const asked = pairs.slice(0, QUERIES_BY_SOLVER[i]);
      const { time, result } = timed(() => asked.map(([from, to]) => solver(from, to)));
      const answers = result.map((ladder) => [ladder?.[0], ladder?.at(-1), ladder?.length]);
      assert.deepEqual(answers, expected.slice(0, asked.length), `${SOLVERS[i]![0]} disagrees`);
      if (round >= WARM_UP_ROUNDS) spent[i]!.push(time / asked.length);
    }
  }
  return resultOf(`Warm query, ${length} letters`, spent);
}

function indexing(): Result {
  const words = wordList();
  const spent: number[][] = SOLVERS.map(() => []);
  for (let round = 0; round < INDEX_ROUNDS; round++) {
    for (const [i, [, index]] of rotated([...SOLVERS.entries()], round)) {
      collectGarbage();
      const { time, result } = timed(() => index(words));
      assert.equal(result("cold", "warm")?.length, 5);
      spent[i]!.push(time);
    }
  }
  return resultOf(`Index ${words.length.toLocaleString("en")} words`, spent);
}

console.log(JSON.stringify([warmQueries(5), warmQueries(7), indexing()]));
