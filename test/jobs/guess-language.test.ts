// Built-in clues are English, and must not reach words of another language unannounced.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { createLexicon } from "../../src/index.js";
import { solveLadder } from "../../src/jobs/solve/solve.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { run } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";
import { dealt, opened } from "../support/sheets.js";

const folder = mkdtempSync(join(tmpdir(), "word-ladder-languages-"));
afterAll(() => rmSync(folder, { recursive: true }));
const MAIN = JSON.parse((await run("define main --json")).stdout).clue;

describe.each([
  ["French", "bain main mais pain", "bain mais", false],
  ["English", "rain main maid pain", "rain maid", true],
])("a list in %s", async (language, words, ends, english) => {
  const dict = join(folder, language);
  writeFileSync(dict, words.replaceAll(" ", "\n"));

  test.each([`hint ${ends} --level 3`, `solve ${ends} --define`, `play ${ends}`])("%s", async (args) => {
    const { stdout, stderr } = await run([...args.split(" "), "--dict", dict], { input: "?\n?\n?\n" });
    expect(stdout.includes(MAIN)).toBe(english);
    expect(stderr).toContain(english ? "The list looks English" : "The list does not look English");
  });
});

test("a ladder in a puzzle file gets English clues only if it looks English, and then says so", async () => {
  const input = ["pan pin fin sin son sol", "bain main mais"]
    .map((ladder) => JSON.stringify({ ladder: ladder.split(" "), clues: { pin: "Insignia" } }))
    .join("\n");
  const { stderr } = await run("worksheet --puzzles - --out a.pdf", { cwd: folder, input });
  expect(stderr).toContain('English clues were added for "fin", "sin", "son". If a ladder is in another');
  expect(stderr).toContain("Line 2 does not look English");
  expect(stderr).toContain('Line 2: There is no clue for "main"');
  const [page] = await readPdf(readFileSync(join(folder, "a.pdf")));
  expect([page.text.includes("Insignia"), page.text.includes(MAIN)]).toEqual([true, false]);
});

test("English words do not beat a ladder of another language", async () => {
  const { sheet } = await opened('{"ladder": ["bain", "bais", "mais", "mail"]}', { showClues: false });
  expect(sheet.puzzles.map(({ par, otherAnswers }) => [par, otherAnswers])).toEqual([[undefined, undefined]]);
});

test("names do not make a ladder foreign, and a guess is told only where it is in doubt", async () => {
  const open = (text, showClues = true) => opened(text, { showClues });
  expect(await open("Jim dim Tim")).toMatchObject({ foreign: [], assumed: ["dim"] });
  expect(await open("pan pin fin sin son sol", false)).toMatchObject({ assumed: [] });
  expect(await open("cold cord card ward warm\ncat cot dot dog\nhit hot hop top")).toMatchObject({
    assumed: undefined,
  });
});

test("jobs take their words and clues from the source's language alone", async () => {
  const clues = async () => new Map([["main", "Elle a cinq doigts"]]);
  const french = {
    name: "French",
    code: "fr",
    letters: { fold: (word) => word },
    loadSpellings: async () => new Map(),
    vocabularies: ["common", "all"],
    loadWords: async ({ vocabulary }) =>
      createLexicon(["bain", "mais", ...(vocabulary === "all" ? ["main"] : [])]),
    loadWrittenClues: clues,
    loadClues: clues,
  };
  const request = { from: "bain", to: "mais", moves: ["change"], avoid: [] };
  expect(await solveLadder(new WordSource({}, french), request, { clues: true })).toMatchObject({
    solution: { ladder: ["bain", "main", "mais"] },
    widenedTo: "all",
    clues: await clues(),
  });
  const source = new WordSource({ vocabulary: "all" }, french);
  const { puzzles } = await dealt(source, { ...request, minSteps: 2, count: 1 });
  expect(puzzles).toMatchObject([{ clues: [{ word: "main", text: "Elle a cinq doigts" }], par: 2 }]);
});
