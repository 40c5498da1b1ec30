import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packSheet, unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { newSheet, wordBankOf } from "../../src/worksheet/sheet.js";
import { puzzle } from "../support/sheets.js";

// What a released version wrote. Never edit it: add a file for each new format version.
const PACKED = readFileSync("test/fixtures/pupils-link-v1.txt", "utf8").trim();

describe("a sheet in a link", () => {
  test("of version 1 opens whole", () => {
    expect(unpackSheet(PACKED).sheet).toMatchObject({
      title: "Week 1 <b>",
      showClues: true,
      wordBank: true,
      hideLast: false,
      puzzles: [
        {
          ladder: ["cat", "cot", "dot"],
          caption: "Pets",
          clues: [{}, { word: "cot", text: "A small bed 🛏" }, {}],
        },
        { ladder: ["кот", "кит", "кий"], clues: [{}, { word: "кит", text: "Большой зверь" }, {}] },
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
    const sheet = newSheet({ puzzles: [puzzle("cat cot")] });
    const texts = [
      "",
      packSheet({ ...sheet, title: "a".repeat(9e6) }),
      packSheet({ ...sheet, puzzles: Array(501).fill(puzzle("cat cot")) }),
      packSheet({ ...sheet, puzzles: [puzzle("cat dog")] }),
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

const packed = (fields) =>
  unpackSheet(packSheet(newSheet({ puzzles: [puzzle("cat cot dot")], ...fields }))).sheet;

test.each(["wordBank", "hideLast", "shuffle"])("%s reaches the pupils", (option) => {
  expect([packed({})[option], packed({ [option]: true })[option]]).toEqual([false, true]);
});

test("the page accepts one word for each rung, so without clues it has a word bank", () => {
  const sheet = packed({ showClues: false });
  expect([sheet.showClues, wordBankOf(sheet, sheet.puzzles[0])]).toEqual([false, ["cot"]]);
});
