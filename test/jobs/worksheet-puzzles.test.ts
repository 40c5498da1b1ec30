// Where a worksheet's puzzles come from: the generator, or a teacher's file.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ladders } from "../../src/core/search/solve.js";
import { createLexicon } from "../../src/core/words/lexicon.js";
import type { PuzzleRequest } from "../../src/jobs/make/request.js";
import { makeSheet } from "../../src/jobs/sheet/make-sheet.js";
import { openPuzzleFile } from "../../src/jobs/sheet/open-puzzle-file.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { loadWrittenClues } from "../../src/languages/english/clues.js";
import { clueNotes } from "../../src/messages/clues.js";
import { describeFileFindings } from "../../src/messages/puzzle-file.js";
import { rungsOf, type SheetPuzzle } from "../../src/worksheet/sheet.js";
import { run } from "../support/cli.js";

const endsOf = (puzzles: SheetPuzzle[]): string[] =>
  puzzles.flatMap(({ ladder }) => [ladder[0]!, ladder.at(-1)!]);

const choosePuzzles = async (source, request, count, beside) =>
  (await makeSheet(source, { ...request, count }, { showClues: true }, beside)).puzzles;
const readPuzzles = (text, showClues) => openPuzzleFile(new WordSource(), text, { showClues });

describe("choosing", () => {
  const source = new WordSource();

  test.each<Partial<PuzzleRequest>>([{}, { length: 3 }, { moves: ["change", "add-remove", "anagram"] }])(
    "gives written clues, true par and no end twice for %j",
    async (order) => {
      const puzzles = await choosePuzzles(source, { seed: "a", ...order }, 20);
      const [written, accepted] = await Promise.all([loadWrittenClues(), source.accepted(undefined)]);
      expect(new Set(endsOf(puzzles)).size).toBe(40);
      for (const { ladder, clues, moves, par, otherAnswers } of puzzles) {
        expect([...clues]).toEqual(rungsOf(ladder).map((word) => [word, written.get(word)]));
        const [first, second] = ladders(accepted, ladder[0]!, ladder.at(-1)!, { moves });
        expect([par, otherAnswers]).toEqual([first!.length - 1, second !== undefined]);
      }
    },
  );

  test("falls back on WordNet's clues once the written ones run out, and says so", async () => {
    const puzzles = await choosePuzzles(source, { seed: "a", to: "batter", minSteps: 3, maxSteps: 3 }, 500);
    const adult = puzzles.map((puzzle) => puzzle.fromWordNet.length > 0);
    expect([adult[0], adult.includes(true)]).toEqual([false, true]);
    expect(new Set(endsOf(puzzles)).size).toBe(puzzles.length + 1);
    expect(clueNotes({ puzzles, showClues: true }).at(-1)).toContain("from WordNet");
  });

  test.each<Partial<PuzzleRequest>>([{}, { from: "cold" }])(
    "keeps clear of the ladders beside it for %j",
    async (order) => {
      const beside = (await choosePuzzles(source, { seed: "a", ...order }, 3)).map(({ ladder }) => ladder);
      const [another] = await choosePuzzles(source, { seed: "a", ...order }, 1, beside);
      expect(another!.ladder.filter((word) => beside.flat().includes(word))).toEqual(
        order.from ? ["cold"] : [],
      );
    },
  );

  test("two fixed ends give one puzzle", async () => {
    expect(await choosePuzzles(source, { seed: "a", from: "cold", to: "warm" }, 5)).toHaveLength(1);
  });

  test("claims no par when an avoided word beats it", async () => {
    const list = createLexicon(["aa", "ab", "bb", "ca", "cb"]);
    const order = { seed: "a", from: "aa", to: "bb", avoid: ["ab"] };
    expect(await choosePuzzles(new WordSource({ list }), order, 1)).toMatchObject([
      { ladder: ["aa", "ca", "cb", "bb"], par: undefined, otherAnswers: true },
    ]);
  });

  test.each([
    [["house", "garden", "window"], true],
    [["maison", "fenêtre", "oiseau", "voiture", "chien", "lapereau"], false],
  ])("a list gets English clues only if it is English: %j", async (others, clued) => {
    const list = createLexicon(["pail", "pain", "main", "maid", ...others]);
    const [puzzle] = await choosePuzzles(
      new WordSource({ list }),
      { seed: "a", from: "pail", to: "maid", minSteps: 3 },
      1,
    );
    expect(puzzle!.clues.has("pain")).toBe(clued);
  });
});

describe("a puzzle file", () => {
  // Users keep files like this one. Add to it, but never change a line of it.
  const text = readFileSync(new URL("../fixtures/puzzles/teacher.jsonl", import.meta.url), "utf8");
  const CAT = '{"ladder": ["cat", "cot", "dot"]}';

  test("keeps its words and clues as typed, and gets built-in clues for the rest", async () => {
    const { puzzles } = await readPuzzles(text, true);
    expect(puzzles.map(({ ladder }) => ladder.join(" "))).toEqual([
      "cold cord card ward warm",
      "cat cot dot dog",
      "Tea eat seat sat sit",
      "ΦΩΣ ΠΩΣ ΠΑΣ ΜΑΣ",
      "кот кит кий",
      "zib zob zog",
    ]);
    expect(Object.fromEntries(puzzles[2]!.clues)).toEqual({
      eat: 'What we do at lunch (12:30), in the "big" hall',
      seat: "Où l’on s’assoit",
      sat: (await loadWrittenClues([3])).get("sat"),
    });
    expect(clueNotes({ puzzles, showClues: true })).toEqual(["Line 7 has no clue for zob."]);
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
      expect(puzzles.map(({ clues }) => clues.get("cot"))).toEqual([object.clues.cot, object.clues.cot]);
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
    expect([puzzles.length, unsolved]).toEqual([count, args.includes("--pairs") ? ["Line 2"] : []]);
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
    const { puzzles, ...findings } = await readPuzzles(
      '{"ladder": ["cat", "cot", "dot"], "clues": {"cot": "", "cut": "x"}}',
      true,
    );
    expect([...puzzles[0]!.clues]).toEqual([["cot", ""]]);
    expect(describeFileFindings(findings)).toEqual([
      'Line 1 has a clue for "cut", which is not in its ladder.',
    ]);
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
    expect(Object.fromEntries(puzzles[0]!.clues)).toEqual(clues);
  });

  test.each([
    ['{"ladder": ["cat", "cot"]', "not valid JSON"],
    ["{“ladder”: [“cat”, “cot”]}", "straight double quotes"],
    ["Week 1", "Expected a ladder"],
    ["Week one", "If this line is a title, put #"],
    ["cat dog", "dog changes 3 letters"],
    ['["cat", "cot"', "not valid JSON"],
    ['{"from": "cat", "to": "dot"}', 'no "ladder"'],
    ['{"ladder": "cat cot"}', "must be an array"],
    ['{"ladder": ["cat"]}', "two ends"],
    ['{"ladder": ["cat", 7]}', "must be a string"],
    ['{"ladder": ["cat", "dog"]}', "dog changes 3 letters of cat"],
    ['{"ladder": ["cat", "Cat"]}', "twice in a row"],
    ['{"ladder": ["cat", "cart"]}', '"moves": \\["change","add-remove"\\]'],
    ['{"ladder": ["cat", "cot"], "moves": ["hop"]}', "Unknown move"],
    ['{"ladder": ["cat", "cot"], "clues": ["Bed"]}', "must be an object"],
    ['{"ladder": ["cat", "cot"], "clues": {"cot": 1}}', "must be text"],
    [JSON.stringify({ ladder: Array(14).fill(["a", "b"]).flat() }), "at most 26"],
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
