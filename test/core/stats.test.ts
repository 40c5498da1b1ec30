import fc from "fast-check";
import { expect, test } from "vitest";
import { survey } from "../../src/core/stats/stats.js";
import { createLexicon, stats } from "../../src/index.js";
import { denseWorld, SEEDED, smallWorld } from "../support/arbitraries.js";
import { letters, Reference } from "../support/reference.js";

function expectFigures(actual, words, moves) {
  const reference = new Reference(words, { moves });
  const degrees = words.map((word) => ({ word, degree: reference.neighbors(word).length }));
  const reaches = words.map((word) => reference.reach(word));
  const steps = Math.max(0, ...reaches.flatMap((reach) => [...reach.values()].map((place) => place.steps)));
  const withDegree = (n) => degrees.filter(({ degree }) => degree === n).length;
  expect(actual).toMatchObject({
    words: words.length,
    edges: degrees.reduce((sum, { degree }) => sum + degree, 0) / 2,
    components: new Set(reaches.map((reach) => [...reach.keys()].sort()[0])).size,
    isolated: withDegree(0),
    largestComponent: Math.max(0, ...reaches.map((reach) => reach.size)),
    degrees: Array.from({ length: Math.max(-1, ...degrees.map(({ degree }) => degree)) + 1 }, (_, n) =>
      withDegree(n),
    ),
    bestConnected: degrees
      .filter(({ degree }) => degree > 0)
      .sort((a, b) => b.degree - a.degree)
      .slice(0, 10),
    diameter: { steps, exact: true, atMost: steps },
  });
  const { ladder } = actual.diameter;
  expect(ladder).toHaveLength(words.length > 0 ? steps + 1 : 0);
  const fromFirst = reaches[words.indexOf(ladder[0])];
  expect(ladder.map((word) => fromFirst.get(word).steps)).toEqual([...ladder.keys()]);
  expect(ladder.slice(1).every((word, i) => reference.neighbors(ladder[i]).includes(word))).toBe(true);
}

test.each([
  ["small lists", smallWorld, 400],
  ["lists with hubs", denseWorld, 50],
])("stats agrees with the reference on %s", (_, worlds, numRuns) => {
  const property = fc.property(worlds, ({ entries, rules }) => {
    const { words } = new Reference(entries, rules);
    const lexicon = createLexicon(entries);
    const actual = stats(lexicon, rules);
    expectFigures(actual, words, rules.moves);
    const lengths = [...new Set(words.map((word) => letters(word).length))].sort();
    expect(actual.byLength.map(({ length }) => length)).toEqual(lengths);
    for (const { length, ...figures } of actual.byLength) {
      expectFigures(
        figures,
        words.filter((word) => letters(word).length === length),
        rules.moves,
      );
      expect(stats(lexicon, { ...rules, length })).toMatchObject(figures);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns });
});

test("gives bounds on the diameter when the work budget runs out", () => {
  const alphabet = [..."abcdef"];
  const cube = alphabet.flatMap((x) => alphabet.flatMap((y) => alphabet.map((z) => x + y + z)));
  expect(survey(createLexicon(cube), {}, () => {}, 0).diameter).toMatchObject({
    steps: 3,
    exact: false,
    atMost: 6,
  });
  expect(stats(createLexicon(cube)).diameter).toMatchObject({ steps: 3, exact: true, atMost: 3 });
});
