import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { graphOf } from "../../src/core/graph/word-graph.js";
import {
  check,
  countLadders,
  createLexicon,
  ladders,
  neighbors,
  solve,
  WordLadderError,
} from "../../src/index.js";
import { denseWorld, hubWorld, SEEDED, smallWorld } from "../support/arbitraries.js";
import { letters, Reference } from "../support/reference.js";
import { holds, take } from "../support/worlds.js";

describe("against the reference, on small lists", () => {
  test.each(["shortest", "alphabetical", "familiar"])("solve prefers %s", (prefer) => {
    holds(
      smallWorld,
      ({ reference, lexicon, from, to, a, b, rules }) => {
        const ladder = reference.pick(reference.ladders(a, b), prefer);
        const unlisted = [...new Set([a, b])].filter((word) => !reference.frequencies.has(word));
        const fixed = !rules.moves.includes("add-remove") && letters(a).length !== letters(b).length;
        expect(solve(lexicon, from, to, { ...rules, prefer })).toEqual(
          ladder
            ? { found: true, ladder, steps: ladder.length - 1, unlisted }
            : { found: false, reason: fixed ? "different-lengths" : "disconnected", unlisted },
        );
      },
      1000,
    );
  });

  test("ladders and countLadders", () => {
    holds(
      smallWorld,
      ({ reference, lexicon, from, to, a, b, rules }) => {
        const all = reference.ladders(a, b);
        const shortest = all.filter((ladder) => ladder.length === all[0].length);
        const listed = (bounds) => [...ladders(lexicon, from, to, { ...rules, ...bounds })];
        expect(listed({})).toEqual(shortest);
        expect(countLadders(lexicon, from, to, rules)).toBe(BigInt(shortest.length));
        expect(listed({ maxSteps: Infinity })).toEqual(all);
        expect(listed({ minSteps: 4 })).toEqual(all.filter((ladder) => ladder.length > 4));
        expect(listed({ minSteps: 2, maxSteps: 3 })).toEqual(
          all.filter(({ length }) => length === 3 || length === 4),
        );
      },
      1000,
    );
  });

  test("neighbors, size and has", () => {
    holds(
      smallWorld,
      ({ reference, lexicon, from, a, rules }) => {
        expect(neighbors(lexicon, from, rules)).toEqual(reference.neighbors(a));
        expect(new Set(lexicon)).toEqual(new Set(reference.frequencies.keys()));
        expect(lexicon.size).toBe(reference.frequencies.size);
        expect(lexicon.has(from)).toBe(reference.frequencies.has(a));
      },
      1000,
    );
  });
});

test("on lists dense enough for hubs, every answer agrees with the reference", () => {
  holds(
    denseWorld,
    ({ reference, lexicon, a, b, rules }) => {
      for (const word of [a, ...reference.words.slice(0, 10)]) {
        expect(neighbors(lexicon, word, rules)).toEqual(reference.neighbors(word));
      }
      const near = reference.ladders(a, b, 3);
      expect([...ladders(lexicon, a, b, { ...rules, maxSteps: 3 })]).toEqual(near);

      const target = reference.words.at(-1);
      const reached = reference.reach(a, target).get(target);
      const shortest = [...ladders(lexicon, a, target, rules)];
      expect(countLadders(lexicon, a, target, rules)).toBe(reached?.count ?? 0n);
      expect(new Set(shortest.map(String)).size).toBe(Number(reached?.count ?? 0));
      for (const ladder of shortest) {
        expect(ladder).toHaveLength(reached.steps + 1);
        expect(ladder.slice(1).every((word, i) => reference.neighbors(ladder[i]).includes(word))).toBe(true);
      }
      for (const prefer of ["shortest", "alphabetical"]) {
        expect(solve(lexicon, a, target, { ...rules, prefer }).ladder).toEqual(
          reference.pick(shortest, prefer),
        );
      }
      const familiar = solve(lexicon, a, b, { ...rules, prefer: "familiar" });
      if (familiar.steps <= 3) expect(familiar.ladder).toEqual(reference.pick(near, "familiar"));
    },
    150,
  );
});

test("the dense lists do hold hubs", () => {
  const lexicons = fc
    .sample(hubWorld, { ...SEEDED, numRuns: 20 })
    .map(({ entries }) => createLexicon(entries));
  for (const move of ["change", "anagram"]) {
    const graphs = lexicons.map((lexicon) => graphOf(lexicon, 4, [move]));
    expect(graphs.filter(({ rows, size }) => rows.length > size + 1).length).toBeGreaterThan(8);
  }
});

describe("hard cases", () => {
  test("σ and ς are one letter, and words come back properly spelt", () => {
    const lexicon = createLexicon(["ΣΑΝ", "νασ", "ΜΕΣ", "μεσα"]);
    expect([...lexicon]).toEqual(["μες", "νας", "σαν", "μεσα"]);
    expect(neighbors(lexicon, "ΣΑΝ", { moves: ["swap"] })).toEqual(["νας"]);
    expect(neighbors(lexicon, "μεσ", { moves: ["add-remove"] })).toEqual(["μεσα"]);
    expect(check(lexicon, ["ΣΑΝ", "ΝΑΣ"], { moves: ["swap"] })).toEqual({ valid: true, steps: 1, par: 1 });
  });

  test("İ is the capital of i, composed or not, and ı is another letter", () => {
    const lexicon = createLexicon(["için"]);
    expect(["İçin", "İÇİN", "I\u0307çin", "ıçin"].map((word) => lexicon.has(word))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect([...createLexicon(["İÇİN"])]).toEqual(["için"]);
  });

  test("counts 2^60 ladders exactly, and lists them lazily", () => {
    const word = (done, middle) => `${"bb".repeat(done)}${middle}${"aa".repeat(59 - done)}`;
    const lexicon = createLexicon(
      Array.from({ length: 60 }, (_, done) => ["ab", "ba", "bb"].map((middle) => word(done, middle))).flat(),
    );
    const ends = ["a".repeat(120), "b".repeat(120)];
    expect(countLadders(lexicon, ...ends)).toBe(2n ** 60n);
    expect(take(ladders(lexicon, ...ends), 2).map((ladder) => ladder.length)).toEqual([121, 121]);
  });

  test("a ladder may be longer than the call stack", () => {
    const letter = (n) => String.fromCodePoint(0x20000 + n);
    const chain = Array.from({ length: 30_000 }, (_, i) => letter((i + 1) >> 1) + letter(i >> 1));
    const lexicon = createLexicon(chain);
    expect([...ladders(lexicon, chain[0], chain.at(-1), { maxSteps: Infinity })]).toEqual([chain]);
    expect(solve(lexicon, chain[0], chain.at(-1), { prefer: "familiar" }).ladder).toEqual(chain);
  });

  test("stops when the only way to the target has been used", () => {
    const crowd = [..."abcdefgh"].flatMap((x) => [..."abcdefgh"].map((y) => `${x}${y}aa`));
    const lexicon = createLexicon([...crowd, "aaaz"]);
    const found = [...ladders(lexicon, "aayz", "aazz", { maxSteps: Infinity })];
    expect(found).toEqual([
      ["aayz", "aazz"],
      ["aayz", "aaaz", "aazz"],
    ]);
  });

  test("passes over the numbers of steps that a two-coloured graph cannot have", () => {
    const words = Array.from({ length: 500 }, (_, n) => (n + 2).toString(2).slice(1));
    const [ladder] = ladders(createLexicon(words), "000", "111", { moves: ["add-remove"], minSteps: 41 });
    expect(ladder).toHaveLength(43);
  });

  test("iterators and other calls do not disturb each other", () => {
    const words = ["aa", "ab", "ac", "ba", "bb", "bc", "ca", "cc"];
    const lexicon = createLexicon(words);
    const other = ladders(lexicon, "cc", "ab", { maxSteps: 7 })[Symbol.iterator]();
    const found = [];
    for (const ladder of ladders(lexicon, "aa", "bb", { maxSteps: 6 })) {
      found.push(ladder);
      other.next();
      solve(lexicon, "ca", "bc", { avoid: ["cc"] });
    }
    expect(found).toEqual(new Reference(words).ladders("aa", "bb", 6));
  });

  test("takes any string without white space, and ignores blank entries", () => {
    expect([...createLexicon(["constructor", "__proto__", "r2d2", "", " "])]).toEqual([
      "r2d2",
      "__proto__",
      "constructor",
    ]);
    expect(createLexicon(["𠀀".repeat(256)]).size).toBe(1);
  });
});

const lexicon = createLexicon(["cat"]);
test.each([
  ["invalid-list", () => createLexicon("cat")],
  ["invalid-list", () => createLexicon(undefined)],
  ["invalid-list", () => createLexicon([{ word: "cat", frequency: Number.NaN }])],
  ["invalid-list", () => solve(["cat"], "cat", "cot")],
  ["invalid-word", () => createLexicon(["ice cream"])],
  ["invalid-word", () => createLexicon([null])],
  ["invalid-word", () => solve(lexicon, "", "cat")],
  ["invalid-word", () => neighbors(lexicon, 7)],
  ["too-large", () => createLexicon(["a".repeat(257)])],
  ["too-large", () => countLadders(lexicon, "a".repeat(257), "cat")],
  ["invalid-option", () => solve(lexicon, "cat", "cot", { moves: ["jump"] })],
  ["invalid-option", () => solve(lexicon, "cat", "cot", { moves: "change" })],
  ["invalid-option", () => solve(lexicon, "cat", "cot", { moves: [] })],
  ["invalid-option", () => solve(lexicon, "cat", "cot", { avoid: "cut" })],
  ["invalid-option", () => solve(lexicon, "cat", "cot", { prefer: "best" })],
  ["invalid-option", () => ladders(lexicon, "cat", "cot", { minSteps: 3, maxSteps: 2 })],
  ["invalid-option", () => ladders(lexicon, "cat", "cot", { maxSteps: 1.5 })],
])("misuse throws %s: %s", (code, misuse) => {
  expect(misuse).toThrow(WordLadderError);
  expect(misuse).toThrow(expect.objectContaining({ code }));
});
