import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadEnglish } from "../../src/english.js";
import { localDay } from "../../src/game/daily.js";
import { check, createLexicon, generate, hint, solve } from "../../src/index.js";
import { dailyOn } from "../../src/jobs/play/daily.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { englishBasics } from "../../src/languages/english/basics.js";
import { fewestMoves } from "../../src/puzzle/difficulty.js";
import { denseWorld, moves, SEEDED, smallWorld } from "../support/arbitraries.js";
import { made } from "../support/batches.js";
import { letters, normal, oneMove, Reference } from "../support/reference.js";

const lengths = [3, 4, 5];
const kids = await loadEnglish({ vocabulary: "kids", lengths });
const common = await loadEnglish({ lengths });
const accepted = await loadEnglish({ vocabulary: "all", sensitive: true, lengths });

function batch(lexicon, options, count) {
  const puzzles = [];
  for (const puzzle of generate(lexicon, { seed: "test", accepted, ...options })) {
    if (puzzles.push(puzzle) === count) break;
  }
  return puzzles;
}

/** The reference, finding neighbours by trying every letter everywhere, which a whole language needs. */
class EnglishReference extends Reference {
  neighbors(word) {
    if (!this.known.has(word)) {
      const tries = [...word].flatMap((_, i) =>
        [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
      );
      this.known.set(
        word,
        tries.filter((other) => other !== word && this.frequencies.has(other)),
      );
    }
    return this.known.get(word);
  }
}
const english = new EnglishReference(accepted);
const grade = (detours) => (detours === 0 ? "easy" : detours < 3 ? "medium" : "hard");

describe("generate", () => {
  test.each([
    ["kids", { length: 3, difficulty: "easy" }],
    ["kids", { length: 4, difficulty: "medium", unique: true }],
    ["common", { length: 4, difficulty: "hard" }],
    ["common", { length: 5, difficulty: "hard", unique: true }],
  ])("30 puzzles in %s %o are fair", (vocabulary, options) => {
    const lexicon = { kids, common }[vocabulary];
    const puzzles = batch(lexicon, options, 30);
    expect(new Set(puzzles.flatMap(({ from, to }) => [from, to])).size).toBe(60);
    for (const { from, to, steps, ladder, difficulty } of puzzles) {
      const best = english.reach(from, to).get(to);
      expect([ladder[0], ladder.at(-1), ladder.length - 1, steps]).toEqual([
        from,
        to,
        best.steps,
        best.steps,
      ]);
      expect(ladder.every((word, i) => lexicon.has(word) && (i === 0 || oneMove(ladder[i - 1], word)))).toBe(
        true,
      );
      expect(from).toHaveLength(options.length);
      expect(steps).toBeGreaterThanOrEqual(3);
      if (options.unique) expect(best.count).toBe(1n);
      expect(grade(steps - [...from].filter((letter, i) => letter !== to[i]).length)).toBe(
        options.difficulty,
      );
      expect(difficulty).toBe(options.difficulty);
    }
  });

  test("from a fixed end it finds exactly the fair puzzles, under any rules", () => {
    const property = fc.property(
      denseWorld,
      fc.boolean(),
      fc.boolean(),
      ({ entries, from, rules }, unique, forwards) => {
        const vocabulary = entries.filter((_, i) => i % 4 > 0);
        const fixed = normal(from);
        const narrow = new Reference(vocabulary, rules).reach(fixed);
        // A solver may never see the avoided words.
        const wide = new Reference(entries, { moves: rules.moves }).reach(fixed);
        const length = letters(fixed).length;
        const fair = [...narrow.keys()].filter((end) => {
          const { steps, count } = wide.get(end);
          return (
            steps >= 2 &&
            steps === narrow.get(end).steps &&
            letters(end).length === length &&
            (!unique || count === 1n)
          );
        });
        const options = { ...rules, accepted: createLexicon(entries), length, minSteps: 2, unique };
        const puzzles = batch(createLexicon(vocabulary), { ...options, [forwards ? "from" : "to"]: fixed });
        expect(puzzles.map((puzzle) => (forwards ? puzzle.to : puzzle.from)).sort()).toEqual(fair.sort());
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  });

  test.each([{}, { theme: "animals", length: 4 }])(
    "no avoided word beats a puzzle of %j",
    async (request) => {
      const avoid = [...kids].filter((_, i) => i % 5 === 0);
      const { puzzles } = await made(new WordSource(), { ...request, avoid, count: 20 });
      expect(puzzles).toHaveLength(20);
      for (const { from, to, steps } of puzzles) expect(english.reach(from, to).get(to).steps).toBe(steps);
    },
  );

  test("the fewest moves are exact, or a lower bound with swap alone", () => {
    const strings = [""];
    for (const text of strings) if (text.length < 5) strings.push(`${text}a`, `${text}b`, `${text}c`);
    const references = new Map();
    const word = fc.constantFrom(...strings.filter(({ length }) => length >= 2 && length <= 4));
    const property = fc.property(word, moves, (from, allowed) => {
      if (!references.has(`${allowed}`))
        references.set(`${allowed}`, new Reference(strings, { moves: allowed }));
      for (const [to, { steps }] of references.get(`${allowed}`).reach(from)) {
        const fewest = fewestMoves([...from], [...to], allowed);
        if (allowed.includes("swap") && !allowed.includes("anagram"))
          expect(fewest).toBeLessThanOrEqual(steps);
        else expect(fewest).toBe(steps);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  test("defaults to four letters and 4 to 6 steps, to the very last puzzle", () => {
    const puzzles = batch(kids, {});
    expect(new Set(puzzles.map(({ from, steps }) => `${from.length} ${steps}`))).toEqual(
      new Set(["4 4", "4 5", "4 6"]),
    );
  });

  test("a seed fixes the puzzles, whatever other lengths are loaded, and nearby seeds differ", async () => {
    expect(batch(await loadEnglish({ lengths: [4] }), {}, 5)).toEqual(batch(common, {}, 5));
    const starts = Array.from({ length: 20 }, (_, seed) => batch(common, { seed: `${seed}` }, 1)[0].from);
    expect(new Set(starts).size).toBeGreaterThan(17);
  });

  test.each([
    [{ difficulty: "easy" }, 30],
    [{ length: 5, difficulty: "hard" }, 6],
  ])("no word comes twice in a batch of %o, and another seed gives another", (options, count) => {
    const batches = Array.from({ length: 8 }, (_, seed) =>
      batch(kids, { ...options, seed: `${seed}` }, count),
    );
    for (const words of batches.map((puzzles) => puzzles.flatMap(({ ladder }) => ladder))) {
      expect(new Set(words).size).toBe(words.length);
    }
    const pairs = batches.flat().map(({ from, to }) => `${[from, to].sort()}`);
    expect(pairs).toHaveLength(8 * count);
    expect(Math.max(...pairs.map((pair) => pairs.filter((other) => other === pair).length))).toBeLessThan(6);
  });

  test("two fixed ends give their puzzle only if it is fair", () => {
    expect(batch(common, { from: "cold", to: "warm" })).toMatchObject([{ steps: 4, difficulty: "easy" }]);
    expect(batch(common, { from: "cold", to: "warm", unique: true })).toEqual([]);
    expect(batch(common, { from: "black", to: "white" })).toEqual([]);
  });

  test.each([{}, { from: "cold" }, { from: "cold", to: "cord" }])(
    "a puzzle has a word to find: %o",
    (ends) => {
      for (const maxSteps of [0, 1]) expect(batch(common, { ...ends, maxSteps })).toEqual([]);
      const steps = batch(common, { ...ends, minSteps: 0, maxSteps: 2 }, 20).map((puzzle) => puzzle.steps);
      expect([...new Set(steps)]).toEqual(ends.to ? [] : [2]);
    },
  );

  test("ends when there is no such puzzle", () => {
    expect(batch(common, { length: 3, minSteps: 40, maxSteps: 40 })).toEqual([]);
    expect(batch(createLexicon([]), {})).toEqual([]);
  });

  test.each([
    { seed: 7 },
    { difficulty: "brutal" },
    { length: 0 },
    { from: "cat", length: 4 },
    { from: "cat", to: "mouse" },
  ])("refuses %o at once", (options) => {
    expect(() => generate(common, { seed: "a", ...options })).toThrow(
      expect.objectContaining({ code: "invalid-option" }),
    );
  });
});

describe("check and hint", () => {
  test("check takes any legal ladder and names the first fault", () => {
    const verdict = (words, rules) => check(accepted, words.split(" "), rules);
    expect(verdict("fire fare fake bake")).toEqual({ valid: true, steps: 3, par: 3 });
    expect(verdict("fire fare bare bake")).toEqual({ valid: true, steps: 3, par: 3 });
    expect(verdict("cat cot cat bat")).toEqual({ valid: true, steps: 3, par: 1 });
    expect(verdict("cat cot dog")).toEqual({ valid: false, index: 2, reason: "illegal-move" });
    expect(verdict("cat cat")).toEqual({ valid: false, index: 1, reason: "illegal-move" });
    expect(verdict("cat cxt cut")).toEqual({ valid: false, index: 1, reason: "not-a-word" });
    expect(verdict("cat cot cog", { avoid: ["cot"] })).toEqual({
      valid: false,
      index: 1,
      reason: "not-a-word",
    });
  });

  test("both agree with the reference on par", () => {
    const property = fc.property(smallWorld, ({ entries, from, to, rules }) => {
      const lexicon = createLexicon(entries);
      const all = new Reference(entries, rules).ladders(normal(from), normal(to));
      const given = hint(lexicon, from, to, rules);
      expect(given.found).toBe(all.length > 0);
      if (!given.found) return;
      const par = all[0].length - 1;
      expect(check(lexicon, all.at(-1), rules)).toMatchObject({
        valid: true,
        steps: all.at(-1).length - 1,
        par,
      });
      expect(given.stepsLeft).toBe(par);
      expect(all.filter(({ length }) => length === par + 1).map((ladder) => ladder[1])).toContain(
        given.next?.word,
      );
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ["cat", "cot", "change", [1]],
    ["loaf", "foal", "swap", [0, 3]],
    ["cat", "cart", "add-remove", [2]],
    ["scat", "cat", "add-remove", [0]],
    ["stop", "spot", "anagram", [1, 3]],
  ])("hint places the move from %s to %s", (from, word, move, positions) => {
    expect(hint(common, from, word, { moves: [move] }).next).toEqual({ move, positions, word });
  });
});

describe("daily puzzles", () => {
  const DAILY_PAIRS = englishBasics.dailies.pairs;

  test("are all different, and fair in common words", () => {
    const pairs = DAILY_PAIRS.map((pair) => pair.split(" "));
    expect(new Set(pairs.map((pair) => `${pair.toSorted()}`)).size).toBe(pairs.length);
    // These words were accepted after the table was published, and each saves a step in a few dailies.
    const avoid = ["comp", "poof"];
    for (const [from, to] of pairs) {
      const plain = solve(common, from, to);
      expect(plain, `${from} ${to}`).toMatchObject({
        steps: solve(accepted, from, to, { avoid }).steps,
        unlisted: [],
      });
      expect(plain.steps).toBeGreaterThanOrEqual(4);
    }
  });

  test("never change once published", () => {
    const published = DAILY_PAIRS.slice(0, 1120).join("\n");
    expect(createHash("sha256").update(published).digest("hex").slice(0, 16)).toBe("493d55597e421958");
  });

  test("follow the calendar, and start over when the table runs out", () => {
    const on = (day) => dailyOn(localDay(new Date(2026, 11, day)), englishBasics);
    const pair = ({ from, to }) => `${from} ${to}`;
    expect([on(21).number, pair(on(21))]).toEqual([1, DAILY_PAIRS[0]]);
    expect(dailyOn({ year: 2027, month: 3, day: 29 }, englishBasics).number).toBe(99);
    expect(pair(on(21 + DAILY_PAIRS.length))).toBe(DAILY_PAIRS[0]);
    expect(pair(on(20))).toBe(DAILY_PAIRS.at(-1));
  });
});
