import { expect, test } from "vitest";
import { faultsOf, stops } from "../../src/worksheet/faults.js";
import { MAX_STEPS, newSheet } from "../../src/worksheet/sheet.js";
import { puzzle, written } from "../support/sheets.js";

/** Each rung has a harmless clue, unless it is given another. */
function clued(words, { clues, ...fields } = {}) {
  const harmless = words
    .split(" ")
    .slice(1, -1)
    .map((word) => [word, "Guess"]);
  return puzzle(words, { clues: { ...Object.fromEntries(harmless), ...clues }, ...fields });
}

const CAT = "cat cot dot dog";
const madeUp = (steps) =>
  Array.from({ length: steps + 1 }, (_, i) => `w${String.fromCharCode(0x430 + i)}`).join(" ");

test.each([
  ["nothing", { words: ["cot"] }, [clued(CAT)], []],
  [
    "a spelling word on no ladder",
    { words: ["pig"] },
    [clued(CAT)],
    [{ kind: "missing-word", word: "pig", isEnd: false }],
  ],
  ["a spelling word at an end", { words: ["dog"] }, [clued(CAT)], [{ kind: "missing-word", isEnd: true }]],
  [
    "nothing in a hidden last word",
    { words: ["dog"], hideLast: true },
    [clued(CAT, { clues: { dog: "Pet" } })],
    [],
  ],
  [
    "nothing in an accent",
    { words: ["león"], language: "es" },
    [clued("peon leon lean", { spellings: [["leon", "león"]] })],
    [],
  ],
  [
    "an end that is an answer",
    {},
    [clued(CAT), clued("hat hot Dot")],
    [{ kind: "printed-answer", puzzle: 1, at: 2, of: 0 }],
  ],
  [
    "a first word that is a hidden one",
    { hideLast: true, showClues: false },
    [clued(CAT), clued("dog dig pig")],
    [{ kind: "printed-answer", word: "dog" }],
  ],
  [
    "a clue with its own answer",
    {},
    [clued(CAT, { clues: { cot: "Cots are beds" } })],
    [{ kind: "telling-clue", at: 1, told: "cot" }],
  ],
  [
    "a clue with another answer",
    {},
    [clued(CAT, { clues: { cot: "It rhymes with DOT" } })],
    [{ kind: "telling-clue", told: "dot" }],
  ],
  [
    "an edit with another answer",
    { edits: [{ word: "dot", text: "Cot", source: "edit" }] },
    [clued(CAT)],
    [{ kind: "telling-clue", word: "dot" }],
  ],
  [
    "nothing in a printed word or a little one",
    {},
    [clued("tie the she see", { clues: { she: "The girl with a tie" } })],
    [],
  ],
  ["nothing in won't", {}, [clued("ton won win tin", { clues: { win: "You won't lose" } })], []],
  [
    "a little word of another language",
    {},
    [clued("pie die lie lid", { clues: { lie: "To die" } })],
    [{ kind: "telling-clue" }],
  ],
  [
    "nothing in that language",
    { language: "de" },
    [clued("wie die nie sie", { clues: { nie: "Die Zeit" } })],
    [],
  ],
  [
    "nothing in clues that do not print",
    { showClues: false },
    [clued(CAT, { clues: { cot: "dot 猫", dot: "" } })],
    [],
  ],
  ["a blank with no clue", {}, [clued(CAT, { clues: { dot: "" } })], [{ kind: "no-clue", words: ["dot"] }]],
  [
    "WordNet's clue",
    {},
    [{ ...puzzle("cat cot dot"), clues: [{ word: "cot", text: "Bed", source: "wordnet" }] }],
    [{ kind: "wordnet-clue" }],
  ],
  ["two words", {}, [clued("cat cot")], [{ kind: "no-rungs" }]],
  [
    "a rare word, unless it was asked for",
    { words: ["cot"] },
    [clued(CAT, { rare: ["cot", "dot"] })],
    [{ kind: "rare-word", word: "dot" }],
  ],
  ["an unknown word", {}, [clued(CAT, { unknown: ["cat"] })], [{ kind: "unknown-word", at: 0 }]],
  ["a word twice", {}, [clued("cat cot dot cot cog")], [{ kind: "repeated-word", at: 3 }]],
  ["nothing in one order", { shuffle: true }, [clued("cot cat hat hot")], []],
])("it finds %s, and stops nothing", (_, fields, puzzles, expected) => {
  const faults = faultsOf(newSheet({ ...fields, puzzles }));
  expect(faults).toMatchObject(expected);
  expect(faults.filter((fault) => stops(fault, "pdf") || stops(fault, "page"))).toEqual([]);
});

test.each([
  ["illegal-step", {}, clued("cat cot dog"), ["file"]],
  ["several-orders", { shuffle: true }, clued("bat cat hat mat"), ["file"]],
  [
    "several-orders",
    { shuffle: true, hideLast: true },
    clued("cot cat hat hot", { clues: { hot: "Warm" } }),
    ["file"],
  ],
  ["too-many-steps", {}, clued(madeUp(MAX_STEPS + 1)), ["file"]],
  [
    "too-tall",
    { title: "W".repeat(200), paper: "letter", wordBank: true },
    clued(madeUp(MAX_STEPS)),
    ["page", "file"],
  ],
  ["unprintable", { title: "猫" }, clued(CAT), ["page", "file"]],
])("%s stops just the outputs that it would spoil", async (kind, fields, ladder, outputs) => {
  const sheet = newSheet({ ...fields, puzzles: [ladder] });
  expect(faultsOf(sheet)).toMatchObject([{ kind }]);
  for (const output of ["pdf", "page", "file"])
    expect([output, (await written(sheet, output)) !== undefined]).toEqual([
      output,
      outputs.includes(output),
    ]);
});
