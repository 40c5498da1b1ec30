// The library against other solvers, in one process.

import assert from "node:assert/strict";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createLexicon, solve } from "word-ladder";
import { wordList } from "./lists.js";
import { median, medianRatio, printHeader, printRow, rotated, timed, times } from "./measure.js";
import { SOLVERS, type Solver } from "./solvers.js";

const WARM_UP_ROUNDS = 3;
const QUERY_ROUNDS = 15;
const QUERIES = 500;
/** The slower solvers answer only the first of each round's pairs, or a run would take many minutes. */
const QUERIES_BY_SOLVER = [QUERIES, QUERIES, 200, 40];
const INDEX_ROUNDS = 5;

const random = xoroshiro128plus(1879);
random.jump();
const pick = (words: readonly string[]): string => words[uniformInt(random, 0, words.length - 1)]!;

function collectGarbage(): void {
  assert.ok(globalThis.gc, "Run node with --expose-gc.");
  globalThis.gc();
}

function connectedPairs(words: readonly string[], solver: Solver): [string, string][] {
  const pairs: [string, string][] = [];
  while (pairs.length < QUERIES) {
    const [from, to] = [pick(words), pick(words)];
    if (from !== to && solver(from, to)) pairs.push([from, to]);
  }
  return pairs;
}

function printComparison(work: string, ours: string, [own, ...others]: number[][]): void {
  printRow([work, ours, ...others.map((other) => times(medianRatio(other, own!)))]);
}

function warmQueries(length: number): void {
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
  printComparison(`Warm query, ${length} letters`, `${(median(spent[0]!) * 1000).toFixed(0)} µs`, spent);
}

function indexing(): void {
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
  printComparison(
    `Index ${words.length.toLocaleString("en")} words`,
    `${median(spent[0]!).toFixed(0)} ms`,
    spent,
  );
}

export function compareSolvers(): void {
  printHeader(["Work", ...SOLVERS.map(([name]) => name)]);
  warmQueries(5);
  warmQueries(7);
  indexing();
}

export function memoryOverQueries(): void {
  const words = wordList().filter((word) => word.length === 4);
  const lexicon = createLexicon(words);
  const heldAfter = (queries: number): string => {
    for (let i = 0; i < queries; i++) {
      const unlisted = pick(words).slice(1) + String.fromCodePoint(0x4e00 + (i % 20_000));
      solve(lexicon, i % 2 ? unlisted : pick(words), pick(words), { avoid: [pick(words), `no${i}`] });
    }
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return `${((heapUsed + arrayBuffers) / 2 ** 20).toFixed(1)} MB`;
  };
  printHeader([
    "Memory held, with changing `avoid` and unlisted ends",
    "After 10,000 queries",
    "After a million more",
  ]);
  printRow(["One lexicon of four-letter words", heldAfter(10_000), heldAfter(1_000_000)]);
}
