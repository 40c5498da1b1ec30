import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { restoreGame } from "../../src/game/restore.js";

const STORED = JSON.parse(readFileSync("test/fixtures/storage-v1.json", "utf8"));
const GAME = STORED["word-ladder:game:cold warm change"].data;

// The app takes any difference in the text for damage, so the order of the fields counts too.
test.each([GAME, STORED["word-ladder:daily:1"].data])(
  "$from to $to is restored just as it was stored",
  (data) => {
    expect(JSON.stringify(restoreGame(data))).toBe(JSON.stringify(data));
  },
);

test.each([null, { word: 7 }, { word: "zzzz", end: "top" }])("the rungs are kept up to %j", (bad) => {
  const [first, second] = GAME.rungs;
  expect(restoreGame({ ...GAME, rungs: [first, bad, second] })).toEqual({ ...GAME, rungs: [first] });
});

test.each([null, "cold", {}, { ...GAME, moves: ["jump"] }, { ...GAME, moves: [] }, { ...GAME, par: "4" }])(
  "what is no game gives none: %#",
  (data) => expect(restoreGame(data)).toBeUndefined(),
);
