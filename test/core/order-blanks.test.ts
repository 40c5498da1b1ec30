import fc from "fast-check";
import { expect, test } from "vitest";
import { createLexicon, order } from "../../src/index.js";
import { moves, SEEDED } from "../support/arbitraries.js";
import { run } from "../support/cli.js";
import { oneMove } from "../support/reference.js";

const word = fc.stringMatching(/^[abc]{2,3}$/);
const pattern = fc.stringMatching(/^[ab_]{0,1}_[ab_]$/);

/** Every way to take each rung in turn, with a listed word for each pattern. */
function everyLadder(rungs, listed, allowed, ladder = []) {
  if (rungs.length === 0) return [ladder];
  return rungs.flatMap((rung, i) => {
    const fitting = rung.includes("_")
      ? listed.filter((one) => RegExp(`^${rung.replaceAll("_", ".")}$`).test(one))
      : [rung];
    return fitting
      .filter(
        (next) => !ladder.includes(next) && (ladder.length === 0 || oneMove(ladder.at(-1), next, allowed)),
      )
      .flatMap((next) => everyLadder(rungs.toSpliced(i, 1), listed, allowed, [...ladder, next]));
  });
}

test("with blanks, order gives just the ladders that trying everything does, each once", () => {
  const either = (ladder) => [ladder.join(" "), ladder.toReversed().join(" ")].sort()[0];
  let found = 0;
  const inputs = [
    fc.uniqueArray(word, { minLength: 8, maxLength: 16 }),
    fc.uniqueArray(word, { minLength: 1, maxLength: 3 }),
    fc.array(pattern, { minLength: 1, maxLength: 3 }),
    moves,
  ];
  const property = fc.property(...inputs, (listed, given, patterns, allowed) => {
    const rungs = [...given, ...patterns];
    const ladders = [...order(rungs, { moves: allowed, lexicon: createLexicon(listed) })].map(either);
    expect(ladders.sort()).toEqual([...new Set(everyLadder(rungs, listed, allowed).map(either))].sort());
    found += Number(ladders.length > 0);
  });
  fc.assert(property, SEEDED);
  expect(found).toBeGreaterThan(40);
});

test("a player with one clue unsolved gets the word and the order", async () => {
  expect((await run("order calf pals palm ____ pays")).stdout).toBe("calf calm palm pals pays\n");
  expect(await run("order cold ____ fish")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no word that fits"),
  });
  expect((await run("order ____ ____")).stderr).toContain("at least one whole word");
});
