// What released versions stored. Never edit the fixtures: add a file for each new field or format.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clueOf } from "../../src/worksheet/sheet.js";
import { allSheets, loadSheet, saveSheet } from "../../web/src/make/kept-sheet.js";
import { emptyStorage } from "./browserless.js";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
const setAside = () => Object.keys(localStorage).filter((key) => key.includes("damaged"));

test.each([
  [
    "storage-v1",
    {
      title: "Week 1",
      paper: "letter",
      seed: "123456",
      recipe: { count: 1, difficulty: "easy" },
      puzzles: [{ par: 3, otherAnswers: true, request: { length: 3, difficulty: "easy" } }],
    },
    [undefined, "edit: Where Sam's sister sleeps", "written: A spot", undefined],
  ],
  [
    "storage-v1-sheets",
    {
      title: "Week 2",
      large: true,
      words: ["ship", "shop"],
      rejected: [["slip", "ship", "shop", "stop"]],
      recipe: { steps: "4" },
      puzzles: [{ caption: "Sh words", unknown: ["zhop"], request: { chain: true, vocabulary: "kids" } }],
    },
    ["file: Hop along", "written: A big boat", "edit: Where we buy bread", undefined],
  ],
  [
    "storage-v1-languages",
    {
      language: "es",
      title: undefined,
      puzzles: [{ request: { length: 4 } }, { request: { typed: true }, spellings: [["paso", "pasó"]] }],
    },
    [undefined, "written: Extraño, poco común", ...Array(3).fill(expect.any(String)), undefined],
  ],
])("the sheet of %s opens whole, and is saved with no copy set aside", (name, fields, clues) => {
  emptyStorage(fixture(name));
  const [{ id, sheet }] = allSheets();
  expect(sheet).toMatchObject(fields);
  const [puzzle] = sheet.puzzles;
  expect(
    puzzle.ladder
      .map((word) => clueOf(sheet, puzzle, word))
      .map((clue) => clue && `${clue.source}: ${clue.text}`),
  ).toEqual(clues);
  for (const _ of [1, 2]) expect(saveSheet(id, sheet)).toBe(true);
  expect([loadSheet(id), setAside()]).toEqual([sheet, []]);
});

test.each(["storage-v2-sheets", "storage-v2-leaps", "storage-v2-sounds", "storage-v2-book"])(
  "the sheet of %s opens whole",
  (name) => {
    const stored = fixture(name);
    emptyStorage(stored);
    expect(allSheets()[0].sheet).toMatchObject(Object.values(stored)[0].data);
  },
);

test.each([
  ["storage-v1-sheets", '["ship","A big boat"]', '["ship",7]'],
  ["storage-v1-sheets", '"puzzles":[', '"puzzles":[null,'],
  ["storage-v2-sheets", '"source":"edit"', '"source":7'],
])(
  "a damaged sheet of %s opens as far as it can, and is set aside before it is replaced",
  (name, good, bad) => {
    emptyStorage(JSON.parse(JSON.stringify(fixture(name)).replace(good, bad)));
    const [{ id, sheet }] = allSheets();
    saveSheet(id, sheet);
    expect([sheet.puzzles[0].ladder[1], setAside().length]).toEqual(["ship", 1]);
  },
);

test("a sheet from a later version is left alone", () => {
  emptyStorage({ "word-ladder:sheet:a": { version: 3, data: {} } });
  expect([allSheets(), saveSheet("a", {}), localStorage["word-ladder:sheet:a"]]).toEqual([
    [],
    false,
    '{"version":3,"data":{}}',
  ]);
});

test("spelling words stay so on a sheet of version 1 whose last request was for something else", () => {
  const stored = fixture("storage-v1-sheets");
  Object.values(stored)[0].data.madeBy.start = "phonics";
  emptyStorage(stored);
  const [{ sheet }] = allSheets();
  expect([sheet.words, sheet.puzzles[0].request]).toEqual([
    ["ship", "shop"],
    { chain: true, vocabulary: "kids" },
  ]);
});
