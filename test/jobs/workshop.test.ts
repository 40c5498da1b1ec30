import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createLexicon } from "../../src/index.js";
import { completePuzzle, waysOnward, wordsBeside } from "../../src/jobs/sheet/edit-ladder.js";
import { makeLadders, openLadders } from "../../src/jobs/sheet/make-ladders.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { settingsIn, writePuzzleFile } from "../../src/worksheet/file/write.js";
import { packSheet, unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { noticeOf } from "../../web/notices.js";

const kids = new WordSource({ vocabulary: "kids" });
const CLASSIC = { moves: ["change"], avoid: [] };
const bare = (words) => ({ ladder: words.split(" "), moves: ["change"], clues: new Map(), fromWordNet: [] });

// What a released version wrote. Never edit these: add a file for each new format version.
const PACKED = readFileSync("test/fixtures/pupils-link-v1.txt", "utf8").trim();
const SAVED = readFileSync("test/fixtures/puzzles/saved-sheet-v1.jsonl", "utf8");

describe("a sheet in a link", () => {
  test("of version 1 opens whole", () => {
    expect(unpackSheet(PACKED).sheet).toMatchObject({
      title: "Week 1 <b>",
      showClues: true,
      wordBank: true,
      hideLast: false,
      puzzles: [
        { ladder: ["cat", "cot", "dot"], caption: "Pets", clues: new Map([["cot", "A small bed 🛏"]]) },
        { ladder: ["кот", "кит", "кий"], clues: new Map([["кит", "Большой зверь"]]) },
      ],
    });
  });

  test("is refused wherever it is cut or changed", () => {
    for (let at = 1; at < PACKED.length; at++) {
      const changed = PACKED.slice(0, at) + (PACKED[at] === "x" ? "y" : "x") + PACKED.slice(at + 1);
      expect([unpackSheet(PACKED.slice(0, at)), unpackSheet(changed)]).toEqual([
        { problem: "damaged" },
        { problem: "damaged" },
      ]);
    }
  });

  test("says if it is missing, too large, no ladder, or of a later version", () => {
    const sheet = { title: "", showClues: true, puzzles: [bare("cat cot")] };
    const texts = [
      "",
      packSheet({ ...sheet, title: "a".repeat(9e6) }),
      packSheet({ ...sheet, puzzles: Array(501).fill(bare("cat cot")) }),
      packSheet({ ...sheet, puzzles: [bare("cat dog")] }),
      `2.${PACKED.slice(2)}`,
    ];
    expect(texts.map((text) => unpackSheet(text).problem)).toEqual([
      "missing",
      "too-large",
      "too-large",
      "damaged",
      "later-version",
    ]);
  });
});

test("a saved sheet of version 1 opens whole, with its illegal step, and is saved the same", async () => {
  const settings = settingsIn(SAVED);
  expect(settings).toMatchObject({ title: "Week 1", paper: "letter", wordBank: true });
  const puzzles = (await openLadders(kids, SAVED)).map(({ puzzle, given }) => ({ ...puzzle, clues: given }));
  expect(writePuzzleFile({ ...settings, puzzles })).toBe(SAVED);
});

test("an edited ladder gets clues for its new words, par only if that is true, and no English clue if it is not English", async () => {
  const completed = await Promise.all(
    ["cold cord card", "cold bold bald bard card", "cold zold card", "bain mais main"].map((words) =>
      completePuzzle(kids, bare(words)),
    ),
  );
  expect(completed.map(({ par, unknown }) => [par, unknown.join()])).toEqual([
    [2, ""],
    [undefined, ""],
    [undefined, "zold"],
    [undefined, "bain,mais"],
  ]);
  expect(completed.map(({ clues }) => [...clues.keys()].join())).toEqual([
    "cord,card",
    "bold,bald,bard,card",
    "card",
    "",
  ]);
});

test("words are offered most familiar first, and with their steps from a target", async () => {
  const frequencies = { bat: 1, hat: 9, mat: 5, cot: 1, cog: 1, dog: 1, hot: 1, hog: 1 };
  const own = new WordSource({
    list: createLexicon(Object.entries(frequencies).map(([word, frequency]) => ({ word, frequency }))),
  });
  expect(await wordsBeside(own, ["Cat", "rat"], { ...CLASSIC, avoid: ["mat"] })).toEqual({
    usual: ["hat", "bat"],
    rarer: [],
  });
  const { next, finish } = await waysOnward(own, "cat", "dog", CLASSIC);
  expect([next.map(({ word, steps }) => word + steps).join(), finish]).toEqual([
    "cot2,hat3,mat4,bat4",
    ["cot", "cog"],
  ]);
  expect((await wordsBeside(kids, ["cold", "bold"], CLASSIC)).rarer).toContain("wold");
});

test.each([{ length: 3 }, { include: ["ship", "shop"] }, { from: "cat", to: "dog" }, { phonics: "short-a" }])(
  "rerolling %j never brings back a ladder",
  async (wish) => {
    const seen = [];
    for (let rolls = 0; rolls < 5; rolls++) {
      const { puzzles } = await makeLadders(
        kids,
        { ...wish, count: 1, seed: "same" },
        { showClues: true },
        seen,
      );
      seen.push(...puzzles.map(({ ladder }) => ladder));
    }
    expect([new Set(seen.map(String)).size, seen.length > 2]).toEqual([seen.length, true]);
  },
);

test("two words that the maker's vocabulary cannot join get a ladder in wider words", async () => {
  const { puzzles } = await makeLadders(
    kids,
    { from: "sleep", to: "dream", seed: "a" },
    { showClues: true },
    [],
  );
  expect(puzzles.map(({ ladder }) => [ladder[0], ladder.at(-1)])).toEqual([["sleep", "dream"]]);
});

test("the app has a licence text for every library, or is not built", () => {
  expect(readFileSync("dist/web/notices.txt", "utf8")).toMatch(
    /## brotli[^#]*Apache License.*## dfa[^#]*Permission is hereby/s,
  );
  expect(() => noticeOf("node_modules/popular-english-words")).toThrow("has no licence text");
});
