import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rolldown } from "rolldown";
import { afterAll, describe, expect, test } from "vitest";
import { foldLetters, loadLanguage, loadLanguageClues, loadLanguageSpellings } from "../../dist/languages.js";
import { dataLines } from "../../scripts/generated.js";
import { editsOf } from "../../scripts/languages/tables.js";
import { LANGUAGE_CODES, LANGUAGES } from "../../src/languages/codes.js";
import { sheetSentences } from "../../src/languages/sheet-sentences.js";
import { jsonLines, run } from "../support/cli.js";
import { readPdf, squeezed } from "../support/pdf.js";
import { oneMove, Reference } from "../support/reference.js";

const OTHERS = LANGUAGE_CODES.filter((code) => code !== "en");
/** Of the first 420 dailies, which may never change. */
const DAILIES = { es: "596c0ba25799a446", de: "240223aad8388d6e", fr: "02bae63e1d4c09c0" };

/** Comparing each pair of ten thousand words would take minutes. */
class TryingEveryLetter extends Reference {
  alphabet = [...new Set(this.words.join(""))];

  neighbors(word) {
    const changed = () =>
      [...word].flatMap((_, i) =>
        this.alphabet.map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
      );
    if (!this.known.has(word))
      this.known.set(
        word,
        changed().filter((other) => other !== word && this.frequencies.has(other)),
      );
    return this.known.get(word);
  }
}

const folder = mkdtempSync(join(tmpdir(), "word-ladder-languages-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function sheet(args, input) {
  const { stderr } = await run(`worksheet --out sheet.pdf --force ${args}`, { cwd: folder, input });
  const pages = await readPdf(readFileSync(join(folder, "sheet.pdf")));
  return { stderr, text: pages.map(({ text }) => text).join("\n") };
}

describe.each(OTHERS)("%s", async (code) => {
  const common = await loadLanguage(code);
  const accepted = await loadLanguage(code, { vocabulary: "all", sensitive: true });
  const ofLength = (lexicon) =>
    new Map(
      [4, 5].map((length) => [
        length,
        new TryingEveryLetter([...lexicon].filter((word) => word.length === length)),
      ]),
    );
  const [everyWord, commonWords] = [ofLength(accepted), ofLength(common)];
  const stepsIn = (references, from, to) => references.get(from.length).reach(from, to).get(to)?.steps;

  test.each([4, 5])("the reference finds 100 puzzles of %i letters fair", async (length) => {
    const puzzles = jsonLines(
      (await run(`generate --language ${code} --length ${length} --count 100 --seed read --json`)).stdout,
    );
    expect(puzzles).toHaveLength(100);
    for (const { from, to, steps, ladder, language } of puzzles) {
      expect([language, steps, ladder.length - 1]).toEqual([code, stepsIn(everyWord, from, to), steps]);
      expect(
        ladder.filter((word, i) => !common.has(word) || (i > 0 && !oneMove(ladder[i - 1], word))),
      ).toEqual([]);
    }
  });

  test("the dailies last over a year, are fair, and stay as they were", () => {
    const lines = dataLines(`${code}/dailies.txt`);
    expect(createHash("sha256").update(lines.slice(0, 420).join()).digest("hex").slice(0, 16)).toBe(
      DAILIES[code],
    );
    const isFair = ([from, to]) =>
      common.has(from) &&
      common.has(to) &&
      stepsIn(commonWords, from, to) === stepsIn(everyWord, from, to) &&
      stepsIn(everyWord, from, to) > 2;
    expect(lines.filter((line) => !isFair(line.split(" ")))).toEqual([]);
  });

  test("blocked words are nowhere, and sensitive ones are only accepted", async () => {
    const all = await loadLanguage(code, { vocabulary: "all" });
    const [blocked, sensitive] = ["blocked", "sensitive"].map((name) =>
      editsOf(code, name).map((word) => foldLetters(code, word)),
    );
    expect(Math.min(blocked.length, sensitive.length)).toBeGreaterThan(20);
    expect([
      ...blocked.filter((word) => accepted.has(word)),
      ...sensitive.filter((word) => all.has(word) || !accepted.has(word)),
    ]).toEqual([]);
  });

  test("a sheet of twenty holds no English and lacks no clue", async () => {
    const { stderr, text } = await sheet(`--language ${code} --count 20 --seed 1 --word-bank`);
    expect(stderr).toBe("Wrote 20 puzzles and a key to sheet.pdf.\n");
    const { title, answerKey, accents } = sheetSentences(code);
    for (const sentence of [title, answerKey, accents]) expect(squeezed(text)).toContain(squeezed(sentence));
    expect(text.replaceAll("word-ladder", "")).not.toMatch(
      /\b(the|word|ladders?|letter|here|key|of|seed|easy|medium|hard|steps?)\b/i,
    );
  });

  test("its example has a ladder of common words", async () => {
    const { from, to } = LANGUAGES[code].example;
    expect(JSON.parse((await run(`solve ${from} ${to} --language ${code} --json`)).stdout)).toMatchObject({
      found: true,
      unlisted: [],
      vocabulary: "common",
    });
  });

  test("each file of words, spellings or ranks carries its licence", () => {
    const path = `dist/web/data/languages/${code}`;
    const heads = readdirSync(path).map(
      (name) => `${name} ${readFileSync(join(path, name), "utf8").slice(0, 700)}`,
    );
    expect(
      heads.filter((head) => /^(words|spellings).*(Mozilla|CC0)|^ranks.*CC BY-SA.*SUBTLEX/s.test(head)),
    ).toHaveLength(12);
  });
});

test.each([
  ["check pasa pasó piso --language es", 0, "Valid: 2 steps"],
  ["check Maus Maß nass --language de", 0, "Valid: 2 steps"],
  ["check kalt halt --vocabulary common --language de", 0, "Valid: 1 step"],
  ["solve und uns --language de --json", 0, '"unlisted":[]'],
  ["check cœur cour --moves add-remove --language fr", 0, "Valid: 1 step"],
  ["check côté cote --language fr", 1, "where you already are"],
  ["define sœur --language fr", 0, "soeur (sœur): "],
  ["check Bar Bär --language de", 0, "Valid: 1 step"],
  ["define maß --language de", 0, "mass (Maß): "],
  ["check año ano --language es", 0, "Valid: 1 step"],
  ["check león leon --language es", 1, "where you already are"],
  ["solve LEÓN peon --language ES", 0, "leon peon"],
  ["neighbors león --to peón --avoid leán --language es", 0, "peon 0"],
  ["fill león _eón --language es", 0, "leon peon"],
  ["order pasó piso pasa --language es", 0, "pasa paso piso"],
  ["generate --from león --language es", 0, "leon "],
  ["define leon --language es", 0, "leon (león): "],
  ["words --vocabulary kids --language es", 2, 'Spanish has no "kids" vocabulary. Choose common or all.'],
  ["generate --length 7 --language es", 2, "no words of 7 letters. Choose 3 to 6"],
  ["stats --length 2 --language es", 2, "no words of 2 letters"],
  ["solve mariposa elefante --language es", 1, "built-in words have 3 to 6 letters"],
  ["generate --theme animals --language es", 2, "Spanish has no themes"],
  ["words --phonics cvc --language es", 2, "Spanish has no phonics sets"],
  ["solve cat dog --language xx", 2, 'Unknown language "xx"'],
])("%s", async (args, status, said) => {
  const result = await run(args);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringContaining(said)]);
});

test("a user's list takes the language's letters, clues and spellings", async () => {
  const input = "león\nleon\npeón\nfeón\naño\nano";
  expect((await run("words --dict - --language es", { input })).stdout).toBe("ano\naño\nfeon\nleon\npeon\n");
  const solved = JSON.parse(
    (await run("solve feón peón --define --json --dict - --language es", { input })).stdout,
  );
  expect(solved).toMatchObject({
    clues: { peon: expect.stringContaining("ajedrez") },
    spellings: { feon: "feón" },
  });
});

test("what generate prints keeps its language, for check and for a sheet", async () => {
  const { stdout: input } = await run("generate --language es --count 2 --seed a --json");
  expect((await run("check -", { input })).status).toBe(0);
  expect((await sheet("--puzzles -", input)).text).toContain("Soluciones");
  expect((await sheet("--puzzles - --language en", input)).stderr).toContain("in Spanish, not English");
  expect(
    (await sheet("--puzzles -", `${input}{"ladder": ["cat", "cot"], "language": "en"}`)).stderr,
  ).toContain("Line 3 names another language");
});

test("a Spanish sheet that the app saved prints in Spanish", async () => {
  // Never edit this file: add one for each new format version.
  const { text } = await sheet("--puzzles -", readFileSync("test/fixtures/puzzles/spanish-v1.jsonl"));
  expect(squeezed(text)).toMatch(/Nombre.*Soluciones.*pasa→paso\(pasó\)→piso/s);
});

test("a teacher's own spelling stands in the key, and gets no clue of another word", async () => {
  const [clues, spellings] = [await loadLanguageClues("es"), await loadLanguageSpellings("es")];
  expect(spellings.get("llego")).toBe("llegó");
  const { text, stderr } = await sheet(
    "--puzzles - --language es",
    "luego llego llevó\nmapa mamá mala\ncapa cañá cana",
  );
  expect(squeezed(text)).toContain(squeezed(clues.get("llego")));
  expect(squeezed(text)).toContain("llevo(llevó)");
  expect(stderr).toMatch(/^Line 3: There is no clue for "cañá", .*\nWrote 3 puzzles/);
});

test("the library refuses what a language lacks, and options that it does not know", async () => {
  expect((await loadLanguage("en", { lengths: [7], vocabulary: "kids" })).has("teacher")).toBe(true);
  for (const [code, options] of [
    ["es", { vocabulary: "kids" }],
    ["es", { lengths: [7] }],
    ["es", { length: 4 }],
    ["xx", {}],
  ])
    await expect(loadLanguage(code, options)).rejects.toMatchObject({ code: "invalid-option" });
});

test.each(["index", "english", "english/4", "game", "lists", "problems"])(
  "%s pulls in no other language",
  async (entry) => {
    const seen = [];
    const plugins = [
      {
        name: "see",
        resolveId: (id) => (seen.push(id) && id.includes("/web/data/") ? { id, external: true } : null),
      },
    ];
    await (
      await rolldown({ input: `dist/${entry}.js`, external: /^[a-z]+[a-z-]*(\/|$)(?<!dist\/)/, plugins })
    ).generate({});
    expect(seen.length).toBeGreaterThan(2);
    expect(seen.filter((id) => /data\/languages|spanish|german|french/.test(id))).toEqual([]);
  },
);

test("a German spelling word keeps the capital of its noun", async () => {
  expect((await sheet("--language de --include Fuß --seed a")).text).toContain("fuss (Fuß)");
});

test.each([
  ["en", "max"],
  ["es", "koala kiwi tucan"],
  ["de", "ninja"],
  ["fr", "papi"],
])("%s accepts the everyday %s, which its source lacks", async (code, words) => {
  const all = await loadLanguage(code, { vocabulary: "all", lengths: [3, 4, 5] });
  expect(words.split(" ").filter((word) => !all.has(word))).toEqual([]);
});
