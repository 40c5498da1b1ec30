import { expect, test } from "vitest";
import { createLexicon } from "../../src/index.js";
import { completePuzzles } from "../../src/jobs/sheet/complete.js";
import { waysOnward, wordsBeside } from "../../src/jobs/sheet/rung-choices.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { cluesOf, puzzle } from "../support/sheets.js";

const kids = new WordSource({ vocabulary: "kids" });
const CLASSIC = { moves: ["change"], avoid: [] };

test("an edited ladder gets clues for its new words, par only if that is true, and no English clue if it is not English", async () => {
  const request = { typed: true, vocabulary: "kids" };
  const ladders = ["cold cord card", "cold bold bald bard card", "cold zold gold", "bain mais main"];
  const completed = await completePuzzles(
    kids,
    ladders.map((words) => puzzle(words, { request })),
  );
  expect(
    completed.map((made) => [made.par, `${made.unknown}`, `${made.rare}`, `${Object.keys(cluesOf(made))}`]),
  ).toEqual([
    [2, "", "", "cord,card"],
    [undefined, "", "bard", "bold,bald,bard,card"],
    [undefined, "zold", "", "gold"],
    [undefined, "", "", ""],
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
