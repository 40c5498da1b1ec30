// A week's spelling words, from the request to what prints.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { putLadder } from "../../src/jobs/sheet/complete.js";
import { addLadders, rerollLadder } from "../../src/jobs/sheet/make.js";
import { fetchLanguage } from "../../src/jobs/words/fetch-language.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { faultsOf } from "../../src/worksheet/faults.js";
import { unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { practiceRows, rowsOf } from "../../src/worksheet/rows.js";
import { newSheet, wordBankOf } from "../../src/worksheet/sheet.js";
import { readPdf, squeezed } from "../support/pdf.js";
import { dealt, laddersOf, notesOn, opened, puzzle, savedText, written } from "../support/sheets.js";

const english = new WordSource();
const week = (words, request, sheet) => dealt(english, { include: words.split(" "), ...request }, sheet);
const blankRows = (sheet) =>
  sheet.puzzles.flatMap((made) => rowsOf(sheet, made)).filter(({ blank }) => blank);
const blanks = (sheet) => blankRows(sheet).map(({ spelling }) => spelling);
const inBoxes = ({ boxes }) => boxes.map(({ letter, mark }) => letter + mark).join("");
const printed = async (sheet) =>
  (await readPdf(await written(sheet, "pdf"))).map(({ text }) => squeezed(text));

test.each([
  "because friend people could would should every beautiful after many",
  "knight knee know wrap wrist write sign gnome lamb comb thumb climb",
  "their there they're here hear see sea one won to too two",
  "Monday Tuesday Wednesday Thursday Friday Saturday Sunday today tomorrow yesterday",
  "happiness sadness careful playful hopeless badly enjoyment payment",
])("%s are all blanks with written clues, on two pages, and stay so through a reroll", async (words) => {
  const sheet = await week(words);
  expect(blanks(sheet)).toEqual(expect.arrayContaining(words.split(" ")));
  expect([notesOn(sheet), (await printed(sheet)).length <= 3]).toEqual([[], true]);
  expect(blanks(sheet).length).toBeLessThan(2.5 * sheet.words.length);
  const rerolled = await rerollLadder(english, sheet, "1", "b");
  expect(laddersOf(rerolled)[0]).not.toEqual(laddersOf(sheet)[0]);
  expect(blanks(rerolled)).toEqual(expect.arrayContaining(words.split(" ")));
});

test.each([..."abcdef"])("a word with no rung does not spoil the others' ladders (seed %s)", async (seed) => {
  const sheet = await week("people couple well-known could zzyzx", { seed });
  expect(faultsOf(sheet).map(({ kind }) => kind)).toEqual(["missing-word"]);
});

test("marks and meant capitals stay in the boxes, the bank and the key", async () => {
  const sheet = await week("Can't Mr February Well-known Rain", {}, { wordBank: true });
  const words = ["can't", "Mr", "February", "well-known", "rain"];
  expect(blankRows(sheet).map(inBoxes)).toEqual(expect.arrayContaining(words));
  expect(sheet.puzzles.flatMap((made) => wordBankOf(sheet, made))).toEqual(expect.arrayContaining(words));
  const key = (await printed(sheet)).at(-1);
  for (const word of words) expect(key).toContain(`→${word}`);
});

test("a fault names a word as it is spelt", async () => {
  const clues = { cant: "Not an ant" };
  const sheet = await putLadder(
    english,
    newSheet(),
    puzzle("cat can't ant an", { clues, moves: ["add-remove"] }),
  );
  expect(notesOn(sheet)).toEqual([`Puzzle 1: The clue for "can't" gives away "ant".`]);
});

test.each([
  ["en", "its it's were we're"],
  ["es", "papa papá corazón escuela"],
  ["de", "Haus Straße Mädchen spielen"],
  ["fr", "école beaucoup peut-être aujourd'hui"],
])("in %s, each of %s is a blank, and none is called misspelt", async (language, words) => {
  const start = newSheet({ language: language === "en" ? undefined : language });
  const include = words.split(" ");
  const { sheet, batch } = await addLadders(new WordSource({}, await fetchLanguage(language)), start, {
    include,
    seed: "a",
  });
  expect([blanks(sheet), batch.misspelt]).toEqual([expect.arrayContaining(include), []]);
});

test("with one-letter moves, a word may be the last, and the rest print under Also practise with their clues", async () => {
  const sheet = await week("could would because", { moves: ["change"] });
  expect(blanks(sheet)).toEqual(expect.arrayContaining(["could", "would"]));
  const [{ spelling, clue }, ...others] = practiceRows(sheet);
  expect([spelling, others]).toEqual(["because", []]);
  const pages = await printed(sheet);
  expect(pages[0]).toContain(squeezed(`Also practise ${clue}`));
  expect([pages[0].includes("because"), pages.at(-1).includes("because")]).toEqual([false, true]);
});

test("a filed leap is allowed, with a note for as long as it was not asked for", async () => {
  expect(notesOn((await opened("walk talk chalk")).sheet)).toEqual([
    expect.stringContaining('From "talk" to "chalk" is a leap'),
  ]);
  const asked = await opened('{"ladder":["walk","talk","chalk"],"moves":["leap"]}');
  expect(notesOn(asked.sheet)).toEqual([]);
});

// Never edit these fixtures: add a file for each new field or format.
describe("a stored sheet with leaps", () => {
  const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
  function expectWhole(sheet) {
    expect(blankRows(sheet).map(inBoxes)).toEqual(
      expect.arrayContaining(["because", "can't", "Mr", "chalk"]),
    );
    expect(practiceRows(sheet)).toMatchObject([{ spelling: "zzyzx", clue: "A road in California" }]);
    expect(sheet.puzzles.some(({ hideLast }) => hideLast)).toBe(true);
  }

  test("opens whole from a file, and is saved the same", async () => {
    const text = fixture("puzzles/saved-sheet-v1-leaps.jsonl");
    const { sheet } = await opened(text);
    expectWhole(sheet);
    expect([sheet.puzzles.at(-1).leapsUnasked, await savedText(sheet)]).toEqual([true, text]);
  });

  test("opens whole from a pupils' link", () => {
    expectWhole(unpackSheet(fixture("pupils-link-v1-leaps.txt").trim()).sheet);
  });
});
