import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chainStep } from "../../src/core/words/leaps.js";
import { createLexicon } from "../../src/index.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { sheetSentences } from "../../src/languages/sheet-sentences.js";
import { orderAt } from "../../src/worksheet/orders.js";
import { rowsOf } from "../../src/worksheet/rows.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { SEEDED } from "../support/arbitraries.js";
import { made } from "../support/batches.js";
import { letters, mostKept, oneMove } from "../support/reference.js";
import { puzzle } from "../support/sheets.js";

const LEAPS = ["change", "add-remove", "leap"];
const wordOver = (alphabet, minLength, maxLength) =>
  fc.array(fc.constantFrom(...alphabet), { minLength, maxLength }).map((word) => word.join(""));
const word = wordOver(["a", "b", "é", "𠀀", "q\u0307"], 1, 6);
const pair = fc.oneof(
  fc.tuple(word, word),
  fc.tuple(word, word, word, word).map(([head, a, b, tail]) => [head + a + tail, head + b + tail]),
  fc.tuple(word, word, word).map(([head, run, tail]) => [head + run + tail, head + tail]),
  fc.tuple(word, word).map(([run, rest]) => [rest, run + rest]),
);

/** Reads an English order as a pupil does: which letters go, and how many come in their place. */
function follow(order, length) {
  const count = (text) => Number(/\d+/.exec(text)?.[0] ?? 1);
  const adding = /^Add (a letter|\d+ letters) (?:at the (start|end)|after the (\d+)\w\w letter)$/.exec(order);
  if (adding) {
    const [, what, end, place] = adding;
    return {
      start: end === "start" ? 0 : end === "end" ? length : Number(place),
      gone: 0,
      come: count(what),
    };
  }
  const [, verb, those, instead] = /^(Change|Remove) the (.+? letters?)(?: (?:in)?to (.+))?$/.exec(order);
  const [first, last = first] = those.match(/\d+/g)?.map(Number) ?? [];
  const atEnd = /^(first|last)/.test(those);
  const gone = atEnd ? count(those) : last - first + 1;
  const start = !atEnd ? first - 1 : those.startsWith("first") ? 0 : length - gone;
  return { start, gone, come: verb === "Remove" ? 0 : instead ? count(instead) : gone };
}

describe("against the reference", () => {
  test("a step is a leap just when one run of letters is replaced and two stay", () => {
    const seen = new Set();
    const property = fc.property(pair, ([from, to]) => {
      const expected = LEAPS.find((move) => oneMove(from, to, [move]));
      expect(chainStep(from, to, LEAPS)?.move).toBe(expected);
      seen.add(expected);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
    expect(seen.size).toBe(4);
  });

  test("a pupil who follows the order and copies the thin boxes gets the word, and changes the fewest letters", () => {
    const forms = new Set();
    const property = fc.property(pair, fc.boolean(), (words, backwards) => {
      const ladder = backwards ? words.toReversed() : words;
      fc.pre(oneMove(...ladder, ["leap"]));
      const [from, to] = ladder.map(letters);
      const [, { order, boxes }] = rowsOf(newSheet(), puzzle(ladder, { moves: LEAPS, hideLast: true }));
      const { start, gone, come } = follow(order, from.length);
      expect(from.toSpliced(start, gone, ...Array(come).fill("?"))).toEqual(
        boxes.map(({ letter, fresh }) => (fresh ? "?" : letter)),
      );
      expect([boxes.map(({ letter }) => letter), from.length - gone]).toEqual([to, mostKept(from, to)]);
      forms.add(order.replace(/\d+\w*/g, "#"));
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
    expect(forms.size).toBeGreaterThan(25);
  });

  test("over any list, each step is a leap through listed words, and each own word is a blank or is named", async () => {
    const totals = { placed: 0, named: 0, leaps: 0 };
    const short = wordOver([..."abest"], 2, 6);
    const own = fc.uniqueArray(short, { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(
      fc.array(short, { minLength: 1, maxLength: 40, size: "max" }),
      own,
      async (list, include) => {
        const source = new WordSource({ list: createLexicon(list) });
        const { puzzles: found, unplaced } = await made(source, { moves: ["leap"], include });
        const blanks = found.flatMap(({ ladder, hideLast }) => ladder.slice(1, hideLast ? undefined : -1));
        for (const { ladder } of found) {
          expect([new Set(ladder).size, include.includes(ladder[0])]).toEqual([ladder.length, false]);
          expect([...list, ...include]).toEqual(expect.arrayContaining(ladder));
          for (const [i, to] of ladder.slice(1).entries()) {
            const [a, b] = [ladder[i], to].sort((x, y) => x.length - y.length);
            const onlyS = b === `${a}s` && !(include.includes(a) && include.includes(b));
            expect([a, b, oneMove(a, b, ["leap"]), onlyS]).toEqual([a, b, true, false]);
            totals.leaps += !oneMove(a, b, ["change", "add-remove"]);
          }
        }
        const named = unplaced.map(({ word }) => word);
        expect([...blanks.filter((blank) => include.includes(blank)), ...named].sort()).toEqual(
          include.toSorted(),
        );
        totals.named += named.length;
        totals.placed += include.length - named.length;
      },
    );
    await fc.assert(property, { ...SEEDED, numRuns: 150 });
    expect(Math.min(...Object.values(totals))).toBeGreaterThan(30);
  });
});

test.each([
  ["en", "cat hat", "Change the first letter"],
  ["en", "cause because", "Add 2 letters at the start"],
  ["en", "run rerun", "Add 2 letters at the start"],
  ["en", "smiling smile", "Change the last 3 letters to 1"],
  ["en", "talk chalk", "Change the first letter into 2 letters"],
  ["en", "earth enough", "Change the 2nd to 4th letters into 4 letters"],
  ["es", "sol caracol", "Cambia la primera letra por 5 letras"],
  ["de", "spielen spiel", "Streiche die letzten 2 Buchstaben"],
  ["fr", "coup beaucoup", "Ajoute 4 lettres au début"],
])("in %s, the order for %s is %s", (language, words, order) => {
  expect(orderAt(puzzle(words, { moves: LEAPS }), 1, sheetSentences(language))).toBe(order);
});

describe("in kids", () => {
  const kids = new WordSource({ vocabulary: "kids" });
  const laddersFor = async (words, seed) =>
    (await made(kids, { include: words.split(" "), moves: ["leap"], seed })).ladders;

  test.each([..."abcd"])("no ladder starts on a form of its answer (seed %s)", async (seed) => {
    for (const [first, answer] of await laddersFor("arrive favourite exercise smiling colour", seed))
      expect(first.slice(0, 4)).not.toBe(answer.slice(0, 4));
  });

  test.each([..."abcd"])("words that are a letter apart need no leap (seed %s)", async (seed) => {
    const [ladder, ...others] = await laddersFor("cat hat hot hop", seed);
    expect([others, ladder.slice(1).filter((to, i) => !oneMove(ladder[i], to))]).toEqual([[], []]);
  });

  test.each([
    ["bathtub", /^(bath|tub)/],
    ["unkind", /^un|kind/],
    ["raindrop", /^rain|drop/],
  ])("the step to %s keeps a part that a child can see", async (own, part) => {
    const [ladder] = await laddersFor(own, "a");
    const at = ladder.indexOf(own);
    expect(ladder[at - 1]).toMatch(part);
  });
});
