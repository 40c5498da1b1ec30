// distances, fill, order and edges, against the reference.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, createLexicon, distances, edges, fill, order } from "../../src/index.js";
import { denseWorld, hubWorld, moves, SEEDED, smallWorld } from "../support/arbitraries.js";
import { alphabetical, letters, normal, oneMove, Reference, shorterFirst } from "../support/reference.js";
import { holds, take } from "../support/worlds.js";

const SIZES = [
  ["small", smallWorld, 400],
  ["dense", denseWorld, 20],
];

test.each(SIZES)("distances, on %s lists", (_, worlds, runs) => {
  holds(
    worlds,
    ({ reference, lexicon, from, a, rules }) => {
      const expected = [...reference.reach(a)].map(([word, { steps }]) => [word, steps]);
      expected.sort((x, y) => x[1] - y[1] || alphabetical(x[0], y[0]));
      expect([...distances(lexicon, from, rules)]).toEqual(expected);
    },
    runs,
  );
});

test.each(SIZES)("edges, on %s lists", (_, worlds, runs) => {
  holds(
    worlds,
    ({ reference, lexicon, a, rules }) => {
      const words = reference.words.toSorted((x, y) => letters(x).length - letters(y).length);
      const pairs = words.flatMap((x, i) =>
        words.slice(i + 1).flatMap((y) => (oneMove(x, y, rules.moves) ? `${x} ${y}` : [])),
      );
      const listed = (length) => Array.from(edges(lexicon, { ...rules, length }), (pair) => pair.join(" "));
      expect(listed()).toEqual(pairs);
      const { length } = letters(a);
      expect(listed(length)).toEqual(
        pairs.filter((pair) => pair.split(" ").every((x) => letters(x).length === length)),
      );
    },
    runs,
  );
});

describe("fill", () => {
  const isPattern = (rung) => /[_?]/.test(rung);
  const matches = (pattern, word) =>
    letters(pattern).length === letters(word).length &&
    letters(pattern).every((letter, i) => isPattern(letter) || letter === letters(word)[i]);

  /** Tries every way to lay words into the rungs, with at most `spare` words in the gaps. */
  function bruteFill(reference, rungs, avoid, spare) {
    const found = new Map();
    const lay = (ladder, [rung, ...rest], left) => {
      if (rung === undefined) return found.set(ladder.join(), ladder);
      if (rung === "...") lay(ladder, rest, left);
      if (rung === "..." && left === 0) return;
      const last = ladder.at(-1);
      const near = last === undefined ? reference.words : reference.neighbors(last);
      let words = rung === "..." ? near : near.filter((word) => matches(rung, word));
      if (rung !== "..." && !isPattern(rung))
        words = last === undefined || oneMove(last, rung, reference.moves) ? [rung] : [];
      for (const word of words.filter((other) => !ladder.includes(other))) {
        lay([...ladder, word], rung === "..." ? [rung, ...rest] : rest, left - (rung === "..."));
      }
    };
    lay([], rungs, spare);
    const legal = [...found.values()].filter(
      (ladder) => !ladder.slice(1, -1).some((word) => avoid.includes(word)),
    );
    return legal.sort(shorterFirst).filter((ladder) => ladder.length === legal[0].length);
  }

  /** Rungs made of a world's own words, so that many have a ladder. */
  const withRungs = (worlds, kinds) =>
    fc.tuple(worlds, kinds, fc.infiniteStream(fc.noBias(fc.nat(999)))).map(([world, shape, dice]) => {
      const reference = new Reference([world.from, ...world.entries], { moves: world.rules.moves });
      const pick = (items) => items[dice.next().value % items.length];
      let word = normal(world.from);
      const rungs = shape.map((kind) => {
        const here = word;
        word = pick(reference.neighbors(word)) ?? pick(reference.words);
        const blanked = () => letters(here).map((letter) => pick([letter, "_", "?"]));
        return { word: here, gap: "...", pattern: normal(blanked().join("")) }[kind];
      });
      return { ...world, rungs };
    });
  const anyShape = fc
    .array(fc.constantFrom("word", "pattern", "gap"), { minLength: 1, maxLength: 6 })
    .filter((shape) => shape[0] !== "gap" && shape.at(-1) !== "gap");
  const throughWord = fc.constant(["word", "gap", "word", "gap", "word"]);
  const fewWords = fc.record({
    entries: fc.noBias(fc.uniqueArray(fc.stringMatching(/^[abc]{2,3}$/), { minLength: 8, maxLength: 12 })),
    from: fc.stringMatching(/^[abc]{3}$/),
    to: fc.constant("a"),
    rules: fc.record({ moves, avoid: fc.array(fc.stringMatching(/^[abc]{3}$/), { maxLength: 1 }) }),
  });

  test.each([
    ["any rungs, in any script", smallWorld, anyShape, Infinity, 500],
    ["any rungs", fewWords, anyShape, 4, 300],
    ["a word between two gaps", fewWords, throughWord, 6, 150],
    ["any rungs, with hubs", hubWorld, anyShape.filter(({ length }) => length < 5), 1, 30],
    ["a word between two gaps, with hubs", hubWorld, throughWord, 2, 8],
  ])("%s", (_, worlds, shapes, spare, runs) => {
    let answered = 0;
    holds(
      withRungs(worlds, shapes),
      ({ reference, lexicon, rungs, rules }) => {
        const expected = bruteFill(reference, rungs, rules.avoid.map(normal), spare);
        const most = rungs.filter((rung) => rung !== "...").length + spare;
        const found = take(fill(lexicon, rungs, rules), expected.length + 1);
        expect(found.filter(({ length }) => length <= most).join("\n")).toBe(expected.join("\n"));
        answered += Math.sign(expected.length);
      },
      runs,
    );
    expect(answered).toBeGreaterThan(runs / 10);
  });

  test("the way onward gives way to the way there, also through hubs", () => {
    const ring = ["aa", "ab", "bb", "bc", "cc", "cd", "dd", "de", "ee", "ea"];
    const crowd = [..."fghijklmnopqrstuvwxyz"].map((letter) => `a${letter}`);
    for (const words of [ring, [...ring, ...crowd]]) {
      // The shortest way from aa to bc passes ab, the only word beside zb but bb.
      expect([...fill(createLexicon(words), ["zb", "...", "aa", "...", "bc"])]).toEqual([
        ["zb", "ab", "aa", "ea", "ee", "de", "dd", "cd", "cc", "bc"],
      ]);
    }
  });

  const crowd = [..."abcdefgh"].flatMap((x) => [..."abcdefgh"].map((y) => `${x}${y}aa`));

  test("a word with one neighbour lies on no way, however large the rest", () => {
    const lexicon = createLexicon([...crowd, "aaaz"]);
    expect([...fill(lexicon, ["bbaa", "...", "aaaz", "...", "ccaa"])]).toEqual([]);
    for (const rungs of [
      "bbaa ... ddaa ... aaaz ... ccaa",
      "b___ ... aaaz ... ccaa",
      "bbaa ... ___z ... ccaa",
      "bbaa ... ____ aaaz ____",
    ]) {
      expect([...fill(lexicon, rungs.split(" "))]).toEqual([]);
    }
  });

  test("says so when it runs out of its budget", () => {
    const rungs = ["____", "...", "___z", "...", "____"];
    expect(() => [...fill(createLexicon([...crowd, "aaaz"]), rungs)]).toThrow(/gave up/);
  });

  test("gaps at the ends and side by side change nothing, and … is a gap", () => {
    const lexicon = createLexicon(["cot", "cog"]);
    expect([...fill(lexicon, ["...", "Cat", "…", "...", "dog", "..."])]).toEqual([
      ["cat", "cot", "cog", "dog"],
    ]);
  });
});

describe("order", () => {
  test("agrees with trying every order", () => {
    const permutations = (words) =>
      words.length < 2
        ? [words]
        : words.flatMap((word, i) => permutations(words.toSpliced(i, 1)).map((rest) => [word, ...rest]));
    const words = fc.uniqueArray(fc.stringMatching(/^[ab𠀀]{1,2}$/u), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(words, moves, (given, allowed) => {
        const expected = permutations(given)
          .filter((ladder) => ladder.slice(1).every((word, i) => oneMove(ladder[i], word, allowed)))
          .filter((ladder) => shorterFirst(ladder, ladder.toReversed()) <= 0);
        expect([...order(given, { moves: allowed })]).toEqual(expected.sort(shorterFirst));
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test("twenty words that are nearly all neighbours are no trouble", () => {
    const clique = [..."abcdefghijklmnopqrst"].map((letter) => `${letter}aa`);
    expect(take(order(clique), 1)).toEqual([clique]);
    expect([...order([...clique.slice(0, 17), "aab", "bba", "cac"])]).toEqual([]);
  });
});

test("check names the ends that are not listed", () => {
  const lexicon = createLexicon(["cold", "cord"]);
  expect(check(lexicon, ["cold", "cord", "zord"])).toEqual({
    valid: true,
    steps: 2,
    par: 2,
    unlisted: ["zord"],
  });
  expect(check(lexicon, ["cold", "cord"])).toStrictEqual({ valid: true, steps: 1, par: 1 });
});

const lexicon = createLexicon(["cat"]);
test.each([
  ["invalid-option", () => distances(lexicon, "cat", { move: ["swap"] })],
  ["invalid-option", () => fill(lexicon, ["c_t"], { limit: 1 })],
  ["invalid-option", () => order(["cat"], { avoid: [] })],
  ["invalid-option", () => edges(lexicon, { lengths: [3] })],
  ["invalid-option", () => edges(lexicon, { length: 0 })],
  ["invalid-list", () => fill(lexicon, "cat ... dog")],
  ["invalid-list", () => fill(lexicon, ["..."])],
  ["invalid-list", () => order(["cat", "Cat"])],
  ["too-large", () => order([..."abcdefghijklmnopqrstu"])],
  ["too-large", () => fill(lexicon, Array(201).fill("___"))],
])("misuse throws %s at once: %s", (code, misuse) => {
  expect(misuse).toThrow(expect.objectContaining({ code }));
});
