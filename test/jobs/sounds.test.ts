// Sound steps, from the table to the sheet.

import { readFileSync } from "node:fs";
import { dictionary } from "cmu-pronouncing-dictionary";
import { describe, expect, test } from "vitest";
import { dataLines } from "../../scripts/generated.js";
import { chains, createLexicon } from "../../src/index.js";
import { rerollLadder } from "../../src/jobs/sheet/make.js";
import { soundsBeside, soundsOnward } from "../../src/jobs/sheet/sound-choices.js";
import { soundLinks } from "../../src/jobs/words/sounds.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import * as phonics from "../../src/languages/english/phonics.js";
import { unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { layOut } from "../../src/worksheet/pdf/layout.js";
import { rowsOf } from "../../src/worksheet/rows.js";
import { made, repeated } from "../support/batches.js";
import { jsonLines, run } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";
import { dealt, laddersOf, notesOn, opened, savedText, written } from "../support/sheets.js";

const english = new WordSource();
const kids = english.withVocabulary("kids");
const pictures = dataLines("english/pictures.txt").map((line) => line.split("\t"));
const soundsFile = (ladder, more) => JSON.stringify({ ladder: ladder.split(" "), moves: ["sound"], ...more });

/** A word's pronunciations, with each sound that a teacher counts as one written as one. */
function heard(word) {
  const said = ["", "(1)", "(2)"].flatMap((variant) => dictionary[word + variant] ?? []);
  return said.flatMap((phonemes) => {
    let text = phonemes.replace(/\d/g, "").replace("NG K", "N K").replace("HH W", "W");
    text = text.replace(/(AA|AO) R/, "$1R").replace(/AO\b/, "AA");
    if (word.includes("x")) text = text.replace("K S", "KS");
    if (word.includes("qu")) text = text.replace("K W", "KW");
    return [text, text.replace("Y UW", "YUW")].map((one) => one.split(" "));
  });
}

function isOneEdit(a, b) {
  const without = (list) => list.map((_, at) => `${list.toSpliced(at, 1)}`);
  if (a.length === b.length) return a.filter((sound, at) => sound !== b[at]).length === 1;
  return without(a).includes(`${b}`) || without(b).includes(`${a}`);
}

test("every step that can be dealt changes one sound in the pronouncing dictionary, and one place in the spelling", () => {
  const { readable } = phonics.setNamed("r-controlled");
  const links = soundLinks(phonics, readable);
  const steps = [...readable].flatMap((word) => links.neighbors(word).map((other) => [word, other]));
  // With a split e put beside its vowel, one run of up to three letters may differ.
  const joined = (word) => word.replace(/([^aeiou]|^|qu)([aeiou])(th|[^aeiour])e$/, "$1$2E$3");
  const differsInOnePlace = (a, b) => /^(.*).{0,3}(.*) \1.{0,3}\2$/.test(`${joined(a)} ${joined(b)}`);
  const wrong = steps.filter(
    ([a, b]) => !differsInOnePlace(a, b) || !heard(a).some((x) => heard(b).some((y) => isOneEdit(x, y))),
  );
  expect([wrong, steps.length > 10_000]).toEqual([[], true]);
});

test.each([
  ["ship chip lip lick", "Valid: 3 steps."],
  ["cap cape ape at it", "From ape to at, /ā/ /p/ become /a/ /t/."],
  ["heal heel", "heel has the same sounds as heal."],
  ["rag rage", "From rag to rage, /a/ /g/ become /ā/ /j/."],
  ["book boot", "/oo/ as in book /k/ become /oo/ /t/."],
  ["thin than", "/th/ /i/ become /th/ as in this /a/."],
  ["back bake", "one sound changes, but so does the spelling of /k/, from ck to k."],
  ["sad said", "We cannot sound out said."],
])("check %s says: %s", async (ladder, verdict) => {
  expect((await run(`check ${ladder} --moves sound`)).stdout).toContain(verdict);
});

test.each([
  ["solve ship chip --moves sound", "no par"],
  ["generate --moves sound", "no par"],
  ["generate --chain --moves sound,change", "no other move"],
  ["generate --chain --moves sound --language es", "Spanish has no sound steps"],
  ["generate --phonics shh", "or give graphemes"],
])("%s is refused", async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the library's chains refuse sounds by name", () => {
  expect(() => chains(createLexicon(["cat"]), { seed: "a", moves: ["sound"] })).toThrow('"sound"');
});

describe("a lesson", () => {
  test.each(phonics.OFFERED)(
    "on %s has it in half the words, in three fresh chains or a note",
    async (name) => {
      const batch = await made(english, { phonics: name, count: 3, minSteps: 6, maxSteps: 6 });
      const { ladders, puzzles, freshChains, shortfall } = batch;
      for (const { units } of puzzles)
        expect(
          units.filter((word) => word.some((unit) => name.split(",").includes(unit))).length,
        ).toBeGreaterThan(3);
      expect(ladders.length === 3 || shortfall.made > 0).toBe(true);
      expect([repeated(ladders).length > 0, repeated(ladders.slice(0, freshChains))]).toEqual([
        freshChains > 0,
        [],
      ]);
    },
  );

  test("on sh takes its other words from earlier stages, and digraphs means sh, ch and th", async () => {
    const words = (await made(english, { phonics: "sh", count: 6 })).ladders.flat();
    expect(words.filter((word) => !/sh|^(qu|[^aeiou])?[aeiou]([^aeiou])\2?$/.test(word))).toEqual([]);
    for (const ladder of laddersOf(await dealt(english, { phonics: "digraphs", count: 12 })))
      expect(2 * ladder.filter((word) => /[sctw]h/.test(word)).length).toBeGreaterThanOrEqual(ladder.length);
  });

  test("in letters has only words that they sound out", async () => {
    const words = async (letters) => (await run(`words --letters ${letters}`)).stdout.trim().split("\n");
    expect((await words("satpin")).filter((word) => /^(pint|pits|pin|at|is)$/.test(word))).toEqual([
      "at",
      "pin",
    ]);
    expect(await words("s,a,t,ch,ck")).toEqual(["at", "chat", "sack", "sat", "stack", "tack"]);
  });

  test("on a split vowel gives its units in JSON, and check takes them back", async () => {
    const { stdout } = await run("generate --phonics a-e --from cap --to cake --steps 2 --json");
    expect(jsonLines(stdout)).toMatchObject([
      {
        moves: ["sound"],
        units: [
          ["c", "a", "p"],
          ["c", "a_e", "p"],
          ["c", "a_e", "k"],
        ],
      },
    ]);
    expect((await run("check - --json", { input: stdout })).stdout).toBe('{"valid":true,"steps":2}\n');
  });
});

describe("a sheet", () => {
  test("has a box for each grapheme, with the new one marked and a split e linked", async () => {
    const { sheet } = await opened(soundsFile("chap cap cape shape ape", { hideLast: true }));
    const drawn = ({ letter, fresh, linked }) =>
      (fresh ? letter.toUpperCase() : letter) + (linked ? "~" : "");
    const rows = rowsOf(sheet, sheet.puzzles[0]).map(({ boxes }) => boxes.map(drawn).join(" "));
    expect(rows).toEqual(["ch a p", "C a p", "c A~ p E", "SH a~ p e", "a~ p e"]);
  });

  test("has the teacher's script as its key, also for nonsense words", async () => {
    const { sheet } = await opened(soundsFile("ship chip chep pep ep eps"));
    expect((await readPdf(await written(sheet, "pdf"))).at(-1).text).toContain(
      "Say ship. Change /sh/ to /ch/. What is the word? chip. Say chip. Change /i/ to /e/. What is the word? chep. " +
        "Say chep. Change /ch/ to /p/. What is the word? pep. Say pep. Take away the first /p/. What is the word? ep. " +
        "Say ep. Add /s/ at the end. What is the word? eps.",
    );
  });

  test("says which sounds changed in a step that is refused", async () => {
    const { sheet } = await opened(soundsFile("rat rag rage"), { clueKind: "pictures" });
    expect(notesOn(sheet)).toEqual([expect.stringContaining("/a/ /g/ become /ā/ /j/")]);
  });

  test.each(["a4", "letter"])(
    "with pictures on %s has nothing to read by a rung, and a script of one page",
    async (paper) => {
      const request = { phonics: "cvc", minSteps: 8, maxSteps: 8 };
      const sheet = await dealt(english, request, { clueKind: "pictures", large: true, paper });
      const { pages } = layOut(sheet);
      const texts = pages.map((marks) => marks.filter(({ kind }) => kind === "text").map(({ text }) => text));
      expect(texts.filter((page) => page.includes("Teacher's script"))).toHaveLength(1);
      const clues = sheet.puzzles.flatMap((puzzle) => puzzle.clues.map(({ text }) => text));
      expect([notesOn(sheet), texts.flat().filter((text) => clues.includes(text))]).toEqual([[], []]);
      const rungs = laddersOf(sheet).flatMap((ladder) => ladder.slice(1, -1));
      const drawn = pages.flat().flatMap(({ kind, name }) => (kind === "picture" ? name : []));
      const heardOnly = rungs.filter((word) => !drawn.includes(word));
      expect(heardOnly).toHaveLength(drawn.filter((name) => name === "-listen").length);
      expect(heardOnly.length).toBeLessThan(rungs.length / 3);
      const rerolled = await rerollLadder(english, sheet, "1", "b");
      expect([rerolled.puzzles[0].moves, notesOn(rerolled)]).toEqual([["sound"], []]);
    },
  );

  test("for pupils carries its own pictures and no others, with their notice", async () => {
    const { sheet } = await opened(soundsFile("cat hat hit"), { clueKind: "pictures", hideLast: true });
    const page = Buffer.from(await written(sheet, "page")).toString();
    const carried = JSON.parse(atob(/data-pictures="(.*?)"/.exec(page)[1]));
    expect([Object.keys(carried), /Microsoft.*SIL/s.test(page)]).toEqual([["cat", "hat", "-listen"], true]);
  });

  test("with shuffled clues deals chains that have one order", async () => {
    const sheet = await dealt(english, { phonics: "short-a", count: 4 }, { shuffle: true });
    const tangled = await opened(soundsFile("cat hat bat mat sat"), { shuffle: true });
    const isTangled = (one) => notesOn(one).join().includes("more than one order");
    expect([sheet.puzzles.length, isTangled(sheet), isTangled(tangled.sheet)]).toEqual([4, false, true]);
  });

  test("is edited by sounds", async () => {
    expect((await soundsBeside(kids, ["ship", "lip"], ["hip"])).usual).toEqual(
      expect.arrayContaining(["chip", "dip"]),
    );
    const { finish } = await soundsOnward(kids, "ship", "lock", ["ship"]);
    expect((await run(`check ship ${finish.join(" ")} lock --moves sound`)).stdout).toBe("Valid: 3 steps.\n");
  });

  // Never edit these fixtures: add a file for each new field or format.
  test("that was stored opens whole, from a file and from a pupils' link", async () => {
    const text = readFileSync("test/fixtures/puzzles/saved-sheet-v1-sounds.jsonl", "utf8");
    const { sheet } = await opened(text);
    const link = unpackSheet(readFileSync("test/fixtures/pupils-link-v1-sounds.txt", "utf8").trim());
    expect(await savedText(sheet)).toBe(text);
    for (const one of [sheet, link.sheet])
      expect(rowsOf(one, one.puzzles[0]).map(({ graphemes, picture }) => `${graphemes} ${picture}`)).toEqual([
        "sh,i,p ship",
        "ch,i,p -listen",
        "ch,a,p -listen",
        "c,a,p cap",
        "c,a_e,p -listen",
        "c,a_e,k cake",
      ]);
  });
});

test("each picture is of one phonics word", () => {
  const { readable } = phonics.setNamed("r-controlled");
  const [words, icons] = [0, 1].map((column) => pictures.map((row) => row[column]));
  expect([words.filter((word) => !readable.has(word)), repeated([words]), repeated([icons])]).toEqual([
    [],
    [],
    [],
  ]);
});
