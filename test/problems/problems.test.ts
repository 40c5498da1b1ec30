import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  findLadders,
  ladderLength,
  minMutation,
  WordPuzzle,
  wordTransformation,
} from "../../src/problems/signatures.js";
import { jsonLines } from "../support/cli.js";

// The six examples of TopCoder's statement.
const examples = jsonLines(readFileSync(new URL("../fixtures/topcoder.jsonl", import.meta.url), "utf8"));
const WORDS = ["hot", "dot", "dog", "lot", "log", "cog"];
const NO_TARGET = WORDS.slice(0, -1);

test.each(examples)("WordPuzzle: $id", ({ words, from, to, ladder }) => {
  expect(new WordPuzzle().getConversions(words, from, to)).toEqual(ladder);
});

test("wordTransformation counts steps", () => {
  expect(wordTransformation("hit", "cog", WORDS)).toBe(4);
  expect(wordTransformation("hit", "cog", NO_TARGET)).toBe(0);
  expect(wordTransformation("aaa", "aab", ["baa", "aba", "aab"])).toBe(1);
});

test("ladderLength counts words", () => {
  expect(ladderLength("hit", "cog", WORDS)).toBe(5);
  expect(ladderLength("hit", "cog", NO_TARGET)).toBe(0);
  expect(ladderLength("hit", "cog", ["cog"])).toBe(0);
});

test("findLadders lists every shortest ladder, in the caller's spelling", () => {
  expect(findLadders("hit", "cog", WORDS).map(String)).toEqual([
    "hit,hot,dot,dog,cog",
    "hit,hot,lot,log,cog",
  ]);
  expect(findLadders("hit", "cog", NO_TARGET)).toEqual([]);
  expect(findLadders("AA", "BB", ["AB", "BB"])).toEqual([["AA", "AB", "BB"]]);
});

test("minMutation gives -1 for no way", () => {
  expect(minMutation("GGGGTTTT", "GGGATTTC", ["GGGATTTT", "GGGATTTC"])).toBe(2);
  expect(minMutation("GGGGTTTT", "GGGATTTT", [])).toBe(-1);
  expect(minMutation("GGGGTTTT", "GGGGTTTT", [])).toBe(0);
});
