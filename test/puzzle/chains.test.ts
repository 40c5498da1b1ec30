import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadEnglish } from "../../src/english.js";
import { chains, createLexicon } from "../../src/index.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { denseWorld, SEEDED, smallWorld } from "../support/arbitraries.js";
import { made, repeated } from "../support/batches.js";
import { letters, normal, oneMove, ordersOf, Reference } from "../support/reference.js";

const kids = await loadEnglish({ vocabulary: "kids", lengths: [2, 3, 4, 5, 6] });
const range = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.nat(2))
  .map(([least, more]) => ({ minSteps: least, maxSteps: least + more }));

function first(iterable, count) {
  const items = [];
  for (const item of iterable) if (items.push(item) === count) break;
  return items;
}

function expectLegal({ from, to, steps, ladder, moves }, reference) {
  expect([from, to, steps, new Set(ladder).size]).toEqual([
    ladder[0],
    ladder.at(-1),
    ladder.length - 1,
    ladder.length,
  ]);
  expect(moves).toEqual(reference.moves);
  expect(ladder.slice(1).filter((word, i) => !oneMove(ladder[i], word, moves))).toEqual([]);
  expect(ladder.slice(1, -1).filter((word) => !reference.words.includes(word))).toEqual([]);
}

const within = (steps, { minSteps, maxSteps }) => steps >= minSteps && steps <= maxSteps;

describe("against the reference", () => {
  test("chains are legal, in range and repeatable, and they end", () => {
    let count = 0;
    const property = fc.property(fc.oneof(smallWorld, denseWorld), range, ({ entries, rules }, steps) => {
      const options = { ...rules, ...steps, seed: "a" };
      const all = first(chains(createLexicon(entries), options), entries.length < 10 ? Infinity : 4);
      const reference = new Reference(entries, rules);
      for (const chain of all) {
        expectLegal(chain, reference);
        expect([
          within(chain.steps, steps),
          reference.words.includes(chain.from),
          reference.words.includes(chain.to),
        ]).toEqual([true, true, true]);
      }
      expect(repeated(all.map(({ from, to }) => [from, to]))).toEqual([]);
      expect(first(chains(createLexicon(entries), options), 1)).toEqual(all.slice(0, 1));
      count += all.length;
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
    expect(count).toBeGreaterThan(50);
  });

  test("between fixed ends there is a chain if there is a ladder, and the length gives way only if it must", () => {
    const seen = new Set();
    const property = fc.property(smallWorld, range, ({ entries, from, to, rules }, steps) => {
      const reference = new Reference(entries, rules);
      const [a, b] = [normal(from), normal(to)];
      fc.pre(a !== b && (letters(a).length === letters(b).length || rules.moves.includes("add-remove")));
      const lengths = reference
        .ladders(a, b)
        .map(({ length }) => length - 1)
        .filter((count) => count >= 2);
      const all = [...chains(createLexicon(entries), { ...rules, ...steps, seed: "a", from, to })];
      expect([all.length > 0, new Set(all.map(({ ladder }) => `${ladder}`)).size]).toEqual([
        lengths.length > 0,
        all.length,
      ]);
      for (const chain of all) {
        expectLegal(chain, reference);
        expect([chain.from, chain.to, within(chain.steps, steps)]).toEqual([
          a,
          b,
          lengths.some((count) => within(count, steps)),
        ]);
        seen.add(within(chain.steps, steps));
      }
    });
    fc.assert(property, SEEDED);
    expect(seen.size).toBe(2);
  });

  test("every included word is a rung or a hidden last word, or else no chain could hold it and it is named", async () => {
    const totals = { placed: 0, named: 0 };
    const property = fc.asyncProperty(smallWorld, range, async ({ entries, from, to, rules }, steps) => {
      // Either may be unlisted.
      const include = [...new Set([from, to].map(normal))].filter(
        (word) => !rules.avoid.map(normal).includes(word),
      );
      const reference = new Reference([...entries, ...include], rules);
      const { puzzles, ladders, unplaced } = await made(new WordSource({ list: createLexicon(entries) }), {
        ...rules,
        ...steps,
        include,
      });
      for (const chain of puzzles) {
        expectLegal(chain, reference);
        expect([
          within(chain.steps, steps),
          include.includes(chain.from),
          include.includes(chain.to),
        ]).toEqual([true, false, chain.hideLast === true]);
      }
      const ends = reference.words.filter((word) => !include.includes(word));
      const possible = new Set(
        ends.flatMap((a, i) =>
          [...ends.slice(0, i), ...include].flatMap((b) =>
            reference
              .ladders(a, b, steps.maxSteps)
              .filter(({ length }) => length > steps.minSteps)
              .flat(),
          ),
        ),
      );
      expect(include.filter((word) => ladders.flat().includes(word))).toEqual(
        include.filter((word) => possible.has(word)),
      );
      expect(unplaced.map(({ word }) => word)).toEqual(include.filter((word) => !possible.has(word)));
      totals.named += unplaced.length;
      totals.placed += include.length - unplaced.length;
    });
    await fc.assert(property, { ...SEEDED, numRuns: 300 });
    expect(Math.min(totals.placed, totals.named)).toBeGreaterThan(40);
  });
});

describe("a good chain", () => {
  const source = new WordSource({ vocabulary: "kids" });
  const changed = (a, b) => [...a].findIndex((letter, i) => letter !== b[i]);

  test("has 6 to 8 steps, and never changes a position twice running", () => {
    const all = first(chains(kids, { seed: "a" }), 30);
    const sparse = first(chains(kids, { seed: "a", length: 5 }), 20);
    expect(new Set(all.map(({ from, steps }) => `${from.length} ${steps}`))).toEqual(
      new Set(["4 6", "4 7", "4 8"]),
    );
    const twice = ({ ladder }) =>
      ladder.slice(2).some((word, i) => changed(ladder[i], ladder[i + 1]) === changed(ladder[i + 1], word));
    expect([...all, ...sparse].filter(twice)).toEqual([]);
  });

  test("mixes its moves, has written clues, does not just add -s, and shares no word with 29 others", async () => {
    const moves = ["change", "add-remove", "anagram"];
    const { ladders } = await made(source, { chain: true, moves, minSteps: 10, maxSteps: 10, count: 30 });
    const clues = await source.writtenClues(undefined);
    expect([
      ladders.flat().length,
      repeated(ladders),
      ladders.flat().filter((word) => !clues.has(word)),
    ]).toEqual([330, [], []]);
    for (const ladder of ladders) {
      const steps = ladder.slice(1).map((word, i) => [ladder[i], word]);
      expect(moves.filter((move) => steps.some(([a, b]) => oneMove(a, b, [move]))).length).toBeGreaterThan(1);
      expect(steps.filter(([a, b]) => a === `${b}s` || b === `${a}s`)).toEqual([]);
    }
  });

  test("takes the more familiar of two ways", () => {
    // Both ways are plain rungs: the most frequent third are other words.
    const frequencies = { cot: 900, dat: 1, cat: 50, dot: 50, xxx: 1e3, yyy: 1e3, zzz: 1e3 };
    const lexicon = createLexicon(
      Object.entries(frequencies).map(([word, frequency]) => ({ word, frequency })),
    );
    const request = { from: "cat", to: "dot", minSteps: 2, maxSteps: 2 };
    const rungs = [..."abcdefghijkl"].map(
      (seed) => first(chains(lexicon, { ...request, seed }), 1)[0].ladder[1],
    );
    expect(new Set(rungs)).toEqual(new Set(["cot"]));
  });

  test("seldom goes round in a circle", () => {
    const shortcuts = first(chains(kids, { seed: "a", length: 3 }), 20).flatMap(({ ladder }) =>
      ladder.flatMap((word, i) => ladder.slice(i + 2).filter((later) => oneMove(word, later))),
    );
    expect(shortcuts.length).toBeLessThan(3);
  });

  test.each([true, false])(
    "has one order if its clues are to be shuffled (last word hidden: %s)",
    async (hideLast) => {
      const sheet = newSheet({ shuffle: true, hideLast });
      for (const request of [{ phonics: "short-a" }, { to: "cat", include: ["bat", "hat", "mat", "pig"] }]) {
        const { ladders } = await made(source, { ...request, count: 10 }, { sheet });
        expect(ladders.map((ladder) => ordersOf(ladder, !hideLast))).toEqual(Array(10).fill(1));
      }
    },
  );

  test("five short-a chains of 6 steps share no word, whatever the seed", async () => {
    for (let seed = 0; seed < 10; seed++) {
      const { ladders } = await made(new WordSource(), {
        seed: `${seed}`,
        phonics: "short-a",
        minSteps: 6,
        maxSteps: 6,
        count: 5,
      });
      expect([
        ladders.flat().filter((word) => /^[^aeiou]a[^aeiou]$/.test(word)).length,
        repeated(ladders),
      ]).toEqual([35, []]);
    }
  });
});

describe("a maker's words", () => {
  const source = new WordSource();

  test("share a chain where they can", () => {
    expect([...chains(kids, { seed: "a", include: ["fish", "dish", "wish", "cash", "rush"] })]).toHaveLength(
      1,
    );
  });

  test("go between fixed ends, however far that is", async () => {
    const { ladders } = await made(source, { from: "cold", to: "warm", include: ["ship"] });
    expect(ladders).toEqual([expect.arrayContaining(["cold", "ship", "warm"])]);
    const [up] = (await made(source, { to: "warm", include: ["cold"] })).puzzles;
    expect([up.to, up.ladder.indexOf("cold") > 0]).toEqual(["warm", true]);
  });

  test("are not padded with words that lack a written clue, unless steps are asked for", async () => {
    const include = ["flashing"];
    expect((await made(source, { include })).puzzles).toMatchObject([{ steps: 2 }]);
    expect((await made(source, { include, minSteps: 4, maxSteps: 4 })).puzzles).toMatchObject([{ steps: 4 }]);
  });

  test("are placed on a shuffled sheet even where a shortcut cannot be avoided", async () => {
    const sheet = newSheet({ shuffle: true });
    expect((await made(source, { include: ["shed"], vocabulary: "kids" }, { sheet })).unplaced).toEqual([]);
  });

  test("take the fewest chains that any trial finds", () => {
    // Some trials fit these in two chains, and others need three.
    const include = "bat bed big bug cap cot cup dig dog".split(" ");
    const counts = [..."abcdefghij"].map((seed) => [...chains(kids, { seed, include })].length);
    expect(counts.filter((count) => count === 2).length).toBeGreaterThan(7);
  });

  test("are named if a count leaves them no room, and a larger count is made up", async () => {
    const include = ["cat", "bat", "ship"];
    expect((await made(source, { include, count: 1 })).unplaced).toEqual([
      { word: "ship", reason: "no-room" },
    ]);
    const { ladders, unplaced } = await made(source, { include, count: 5 });
    expect([ladders.length, unplaced, repeated(ladders)]).toEqual([5, [], []]);
  });

  test.each([
    ["sleep", "dream", undefined],
    ["order", "chaos", "standard"],
  ])("%s and %s are the ends of one chain", async (from, to, widenedTo) => {
    expect(await made(source, { chain: true, from, to })).toMatchObject({
      puzzles: [{ from, to }],
      widenedTo,
    });
  });
});

test.each([
  { seed: 7 },
  { difficulty: "hard" },
  { maxSteps: 26 },
  { maxSteps: 1 },
  { from: "cat", to: "cat" },
  { from: "cat", to: "mouse" },
  { include: "ship" },
  { include: ["ship"], avoid: ["SHIP"] },
])("chains refuses %o at once", (options) => {
  expect(() => chains(kids, { seed: "a", ...options })).toThrow(
    expect.objectContaining({ code: "invalid-option" }),
  );
});
