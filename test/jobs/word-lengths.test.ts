// With add-remove, jobs load only some lengths. Here the built-in words are made up, so that long ones matter.

import fc from "fast-check";
import { expect, test } from "vitest";
import { createLexicon } from "../../src/index.js";
import { makePuzzles } from "../../src/jobs/make/make-puzzles.js";
import { checkLadder } from "../../src/jobs/play/check.js";
import { giveHint } from "../../src/jobs/play/hint.js";
import { fillRungs } from "../../src/jobs/solve/fill.js";
import { solveLadder } from "../../src/jobs/solve/solve.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { english } from "../../src/languages/english/language.js";
import { SEEDED } from "../support/arbitraries.js";
import { Reference } from "../support/reference.js";

const rules = { moves: ["add-remove"], avoid: [] };
const EVERY_WORD = Array.from({ length: 2 ** 9 - 16 }, (_, n) => (n + 16).toString(2).slice(1));

/** A language in which `common` has about half of the words, and `all` three quarters. */
function worldOf(seed) {
  const dice = fc.sample(fc.noBias(fc.nat(3)), { seed, numRuns: EVERY_WORD.length });
  const words = {
    common: EVERY_WORD.filter((_, i) => dice[i] < 2),
    all: EVERY_WORD.filter((_, i) => dice[i] < 3),
  };
  return { words, source: sourceOf(words) };
}

function sourceOf(words) {
  const loadWords = async ({ vocabulary, lengths }) =>
    createLexicon(words[vocabulary].filter(({ length }) => lengths?.includes(length) ?? true));
  const language = { ...english, vocabularies: ["common", "all"], loadWords };
  return new WordSource({ vocabulary: "common" }, language);
}

test.each([1, 2, 3])(
  "solve, hint, check and fill answer as if they had every length, in world %d",
  async (world) => {
    const { words, source } = worldOf(SEEDED.seed + world);
    const reference = new Reference(words.common, rules);
    const [from, ...others] = words.common;
    const reached = reference.reach(from);
    for (const to of others.filter(({ length }) => length < 7)) {
      const { steps, count = 0n } = reached.get(to) ?? {};
      const solved = await solveLadder(source, { ...rules, from, to });
      expect([solved.solution.steps, solved.count]).toEqual([steps, count]);
      expect((await giveHint(source, { ...rules, from, to }, 1)).hint.stepsLeft).toBe(steps);
      expect([...((await fillRungs(source, [from, "...", to], rules)).ladders ?? [])]).toHaveLength(
        Number(count),
      );
      if (steps) expect((await checkLadder(source, solved.solution.ladder, rules)).verdict.par).toBe(steps);
    }
  },
);

test("a long word that is not loaded at first still spoils a puzzle", async () => {
  // These take six steps from abcd to bcdefg. The rare words take four, by way of seven letters.
  const common = ["abcd", "acd", "cd", "cdg", "cdfg", "cdefg", "bcdefg"];
  async function endsWith(rare) {
    const { puzzles } = await makePuzzles(sourceOf({ common, all: [...common, ...rare] }), {
      ...rules,
      seed: "a",
      from: "abcd",
      count: 9,
    });
    const ends = [];
    for await (const { to } of puzzles) ends.push(to);
    return ends;
  }
  expect(await endsWith([])).toContain("bcdefg");
  expect(await endsWith(["abcde", "abcdef", "abcdefg"])).not.toContain("bcdefg");
});
