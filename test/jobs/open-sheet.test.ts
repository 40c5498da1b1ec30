// A teacher's file, and a sheet that was saved.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createLexicon } from "../../src/index.js";
import { withClue } from "../../src/jobs/sheet/edit.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { loadWrittenClues } from "../../src/languages/english/clues.js";
import { describeFile } from "../../src/messages/puzzle-file.js";
import { faultsOf } from "../../src/worksheet/faults.js";
import { clueOf, printedClue } from "../../src/worksheet/sheet.js";
import { run } from "../support/cli.js";
import { cluesOf, dealt, notesOn, opened, savedText, written } from "../support/sheets.js";

async function readPuzzles(text, showClues) {
  const { sheet, file, ...findings } = await opened(text, { showClues });
  return { sheet, puzzles: sheet.puzzles, unsolved: file.unsolved, notes: describeFile(file, findings) };
}

describe("a puzzle file", () => {
  // Users keep files like this one. Add to it, but never change a line of it.
  const text = readFileSync(new URL("../fixtures/puzzles/teacher.jsonl", import.meta.url), "utf8");
  const CAT = '{"ladder": ["cat", "cot", "dot"]}';

  test("keeps its words and clues as typed, and gets built-in clues for the rest", async () => {
    const { sheet, puzzles } = await readPuzzles(text, true);
    expect(puzzles.map(({ ladder }) => ladder.join(" "))).toEqual([
      "cold cord card ward warm",
      "cat cot dot dog",
      "Tea eat seat sat sit",
      "ΦΩΣ ΠΩΣ ΠΑΣ ΜΑΣ",
      "кот кит кий",
      "zib zob zog",
    ]);
    expect(cluesOf(puzzles[2])).toMatchObject({
      eat: 'What we do at lunch (12:30), in the "big" hall',
      seat: "Où l’on s’assoit",
      sat: (await loadWrittenClues([3])).get("sat"),
    });
    expect(notesOn(sheet)).toEqual([expect.stringContaining('Puzzle 6: There is no clue for "zob"')]);
  });

  test("has its par worked out, whatever its steps field says", async () => {
    const { puzzles } = await readPuzzles(text, false);
    expect(puzzles.map(({ par }) => par)).toEqual([4, 3, undefined, undefined, undefined, undefined]);
    expect(puzzles.map(({ otherAnswers }) => otherAnswers)).toEqual([
      true,
      true,
      true,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("may be pretty-printed, or an array", async () => {
    const object = { ladder: ["cat", "cot", "dot"], clues: { cot: 'A "}" \\' } };
    const pretty = JSON.stringify(object, null, 2);
    for (const form of [`${pretty}\n${pretty}`, JSON.stringify([object, object], null, 2)]) {
      const { puzzles } = await readPuzzles(form, true);
      expect(puzzles.map((puzzle) => cluesOf(puzzle).cot)).toEqual([object.clues.cot, object.clues.cot]);
    }
  });

  test.each([
    ["an array of words", '["cat", "coat", "cost"]\n["tea", "eat"]'],
    ["an array of those", '# Week\t1\n[["cat", "coat", "cost"],\n["tea", "eat"]]'],
    ["plain lines", "# Week 1\ncat coat cost\n\ntea eat\n"],
    ["a spreadsheet's rows", '"cat";"coat";"cost"\n;;\ntea;eat;'],
    ["tabs", "cat\tcoat\tcost\ntea\teat"],
    ["the key's arrows", "cat → coat → cost\ntea -> eat"],
  ])("may hold %s, whose moves are those that they make", async (_, form) => {
    expect((await readPuzzles(form, true)).puzzles).toMatchObject([
      { ladder: ["cat", "coat", "cost"], moves: ["change", "add-remove"] },
      { ladder: ["tea", "eat"], moves: ["anagram"] },
    ]);
  });

  test.each([
    ["solve tea eat --moves anagram --json", 1],
    ["solve tea eat --moves anagram", 1],
    ["solve cold warm --define", 1],
    ["solve cold warm --all --json", 3],
    ["solve --pairs - --json", 2],
    ["generate --theme food --chain --count 2 --seed a --json", 2],
  ])("may be what %s wrote", async (args, count) => {
    const { puzzles, unsolved } = await readPuzzles(
      (await run(args, { input: "cold warm\ncat horse\ncat dog\n" })).stdout,
      true,
    );
    expect([puzzles.length, unsolved]).toEqual([count, args.includes("--pairs") ? [2] : []]);
  });

  test("keeps a caption, and a grade only while it is true", async () => {
    const line = (ladder) =>
      JSON.stringify({ ladder: ladder.split(" "), difficulty: "easy", caption: "Pets" });
    const { puzzles } = await readPuzzles(`${line("cat cot dot dog")}\n${line("cat cut cot dot dog")}`, true);
    expect(puzzles.map(({ caption, difficulty }) => [caption, difficulty])).toEqual([
      ["Pets", "easy"],
      ["Pets", undefined],
    ]);
  });

  test("an empty clue stays empty, and a clue for no word is noted", async () => {
    const { puzzles, notes } = await readPuzzles(
      '{"ladder": ["cat", "cot", "dot"], "clues": {"cot": "", "cut": "x"}}',
      true,
    );
    expect(cluesOf(puzzles[0]).cot).toBe("");
    expect(notes).toEqual(['Line 1 has a clue for "cut", which is not in its ladder.']);
  });

  test("a final sigma is a sigma", async () => {
    const { puzzles } = await readPuzzles('{"ladder": ["ΜΕΣ", "ΜΕΣΑ"], "moves": ["add-remove"]}', true);
    expect(puzzles).toHaveLength(1);
  });

  test("Turkish capitals keep I and İ apart", async () => {
    const clues = { KIR: "Kırsal yer", KİR: "Leke" };
    const { puzzles } = await readPuzzles(
      JSON.stringify({ ladder: ["KIZ", "KIR", "KİR", "KİL"], clues }),
      true,
    );
    expect(cluesOf(puzzles[0])).toEqual(clues);
  });

  test.each([
    ['{"ladder": ["cat", "cot"]', "not valid JSON"],
    ["{“ladder”: [“cat”, “cot”]}", "straight double quotes"],
    ["Week 1", "Expected a ladder"],
    ['["cat", "cot"', "not valid JSON"],
    ['{"from": "cat", "to": "dot"}', 'no "ladder"'],
    ['{"ladder": "cat cot"}', "must be an array"],
    ['{"ladder": ["cat"]}', "two ends"],
    ['{"ladder": ["cat", 7]}', "must be a string"],
    ['{"ladder": ["cat", "cot"], "moves": ["hop"]}', "Unknown move"],
    ['{"ladder": ["cat", "cot"], "clues": ["Bed"]}', "must be an object"],
    ['{"ladder": ["cat", "cot"], "clues": {"cot": 1}}', "must be text"],
    [JSON.stringify({ ladder: Array(99).fill(["a", "b"]).flat() }), "at most 26"],
  ])("refuses %s with its line number", async (line, message) => {
    await expect(readPuzzles(`${CAT}\n\n${line}\n${CAT}\n`, true)).rejects.toThrow(
      new RegExp(`^Line 3: .*${message}`),
    );
  });

  test.each([
    ["no puzzle", "[]"],
    ["never ends", `[${CAT},`],
    ["more than 500 puzzles", `${CAT}\n`.repeat(501)],
    ["more than 2,000,000 characters", CAT + " ".repeat(2e6)],
  ])("is refused whole: %s", async (message, file) => {
    await expect(readPuzzles(file, true)).rejects.toThrow(message);
  });
});

describe("a saved sheet", () => {
  // What released versions wrote. Never edit these: add a file for each new field or format.
  const fixture = (name) => readFileSync(`test/fixtures/puzzles/${name}.jsonl`, "utf8");

  test("of version 1 opens whole, with its illegal step", async () => {
    const { sheet } = await opened(fixture("saved-sheet-v1"));
    expect(sheet).toMatchObject({ title: "Week 1", paper: "letter", wordBank: true });
    expect(sheet.puzzles).toMatchObject([
      { caption: "Pets", difficulty: "easy" },
      { moves: ["change", "swap"] },
    ]);
    expect(sheet.puzzles[0].ladder.map((word) => printedClue(sheet, sheet.puzzles[0], word))).toEqual([
      "",
      "Where Sam's sister sleeps",
      "",
      "",
    ]);
    expect(faultsOf(sheet).map(({ kind }) => kind)).toEqual(["no-clue", "illegal-step"]);
  });

  test("with its requests, spelling words and edit marks opens whole, and is saved the same", async () => {
    const text = fixture("saved-sheet-v1-requests");
    const { sheet } = await opened(text);
    expect(sheet).toMatchObject({
      seed: "monday",
      code: true,
      words: ["ship", "shop", "friend"],
      unplaced: [{ word: "friend", remedy: { moves: ["change", "add-remove"] } }],
      puzzles: [
        { request: { chain: true, vocabulary: "kids" } },
        { request: { theme: "animals" } },
        { par: 2 },
      ],
    });
    expect(clueOf(sheet, sheet.puzzles[0], "shop")).toMatchObject({
      text: "Where we buy bread",
      source: "edit",
    });
    expect(await savedText(sheet)).toBe(text);
  });

  const list = createLexicon("haus maus mais mail meil".split(" "));
  test.each([
    ["WordNet's clues", new WordSource(), { include: ["wold", "because"] }, { shuffle: true, title: "W" }],
    [
      "par in a list",
      new WordSource({ list }),
      { list: "own", from: "haus", to: "meil" },
      { showClues: false },
    ],
    ["a hidden word", new WordSource(), { phonics: "cvc" }, { hideLast: true, large: true, paper: "letter" }],
  ])("prints the same and has the same faults: %s", async (_, source, request, options) => {
    const made = await dealt(source, request, options);
    const sheet = withClue(made, made.puzzles[0].ladder[1], "Mine");
    const again = (await opened(await savedText(sheet))).sheet;
    expect(faultsOf(again)).toEqual(faultsOf(sheet));
    expect(Buffer.from(await written(again, "pdf")).equals(await written(sheet, "pdf"))).toBe(true);
  });

  test("names what it cannot use of a first line that was edited by hand", async () => {
    const heading = '#sheet:{"paper": "Letter", "words": "cot, pig", "hidelast": true, "large": true}';
    const { sheet, notes } = await readPuzzles(`${heading}\ncat cot dot`, true);
    expect([sheet.large, notes.join().match(/(?<=has a ")\w+/g)]).toEqual([
      true,
      ["paper", "words", "hidelast"],
    ]);
  });

  test("says if its first line is damaged, and keeps its ladders", async () => {
    const { puzzles, notes } = await readPuzzles(fixture("saved-sheet-v1").replace("}", ""), true);
    expect([puzzles.length, notes]).toEqual([2, [expect.stringContaining("spelling words are not used")]]);
  });
});
