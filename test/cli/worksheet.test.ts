import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { saveFile } from "../../src/cli/files/save-file.js";
import { unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { jsonLines, run } from "../support/cli.js";
import { type Page, readPdf } from "../support/pdf.js";

const TEACHER = fileURLToPath(new URL("../fixtures/puzzles/teacher.jsonl", import.meta.url));

let folder: string;
let out: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "worksheet-"));
  out = join(folder, "a.pdf");
});
afterEach(() => rmSync(folder, { recursive: true }));

function worksheet(args: string, input = ""): ReturnType<typeof run> {
  return run(`worksheet ${args}`, { cwd: folder, input });
}

function pages(): Promise<Page[]> {
  return readPdf(readFileSync(out));
}

test("makes 30 puzzles and a key, and the seed in the footer makes them again", async () => {
  expect(await worksheet("--count 30 --vocabulary kids --out a.pdf")).toMatchObject({
    status: 0,
    stdout: "",
  });
  const key = (await pages()).at(-1)!.text;
  expect(key).toMatch(/^Answer key .* 30\. \w{4} → /);
  await worksheet(`--count 30 --vocabulary kids --out b.pdf --seed ${/Seed: (\d+)/.exec(key)![1]}`);
  expect(readFileSync(join(folder, "b.pdf")).equals(readFileSync(out))).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(["a.pdf", "b.pdf"]);
});

test("prints what generate --json wrote", async () => {
  const { stdout } = await run("generate --count 3 --seed a --moves change,swap --json");
  expect((await worksheet("--puzzles - --no-clues --paper Letter --out a.pdf", stdout)).status).toBe(0);
  const [page, key] = await pages();
  expect([page!.width, jsonLines(stdout).length]).toEqual([612, 3]);
  for (const [i, { ladder, steps }] of jsonLines(stdout).entries()) {
    expect(page!.text).toContain(`Puzzle ${i + 1} Par: ${steps} steps`);
    expect(key!.text).toContain(ladder.join(" → "));
  }
});

test("ten spelling words are all written by the pupil", async () => {
  const words = "ship,shop,fish,dish,wish,shut,shed,cash,rush,shell";
  const { status, stderr } = await worksheet(
    `--include ${words} --vocabulary kids --word-bank --seed a --out a.pdf`,
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Wrote [12] puzzles? /)]);
  const text = (await pages()).map((page) => page.text).join(" ");
  const rungs = text.match(/(?<=→ )\w+/g)!;
  expect(rungs).toEqual(expect.arrayContaining(words.split(",")));
  expect(text.match(/(?<=Word bank: (\w+, )*)\w+/g)!.sort()).toEqual(rungs.sort());
});

test("an unfair pair is refused for the true reason, and printed as a chain", async () => {
  expect(await worksheet("--from head --to tail --seed a --out a.pdf")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^From "head" to "tail" is not a fair .*rare words? \(.*teil\). Try --chain/,
    ),
  });
  expect((await worksheet("--from head --to tail --chain --out a.pdf")).status).toBe(0);
  expect((await pages()).at(-1)!.text).toMatch(/1\. head( → \w+){5,7} → tail word-ladder/);
});

test("prints a teacher's file, and reports the rung with no clue", async () => {
  const { status, stderr } = await run([
    "worksheet",
    "--puzzles",
    TEACHER,
    "--title",
    "Неделя 3",
    "--out",
    out,
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('Line 7: There is no clue for "zob"')]);
  const text = (await pages()).map((page) => page.text).join(" ");
  for (const typed of [
    "Неделя 3",
    "Με ποιον τρόπο;",
    "Самое большое животное в море",
    "Tea → eat",
    "ΦΩΣ → ΠΩΣ",
  ]) {
    expect(text).toContain(typed);
  }
});

test("writes the puzzles that there are, and exits 1, if there are too few", async () => {
  const { status, stderr } = await worksheet("--from cold --to warm --count 2 --out a.pdf");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Found only 1 fair puzzle")]);
  expect((await pages()).at(-1)!.text).toMatch(/1\. cold → .* → warm/);
});

test("replaces a file only with --force, and only if the run succeeds", async () => {
  writeFileSync(out, "old");
  expect(await worksheet("--out a.pdf")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a.pdf: .*--force/),
  });
  expect((await worksheet("--out a.pdf --force --title 猫")).status).toBe(2);
  expect((await worksheet("--out a.pdf --force --length 40")).status).toBe(1);
  expect(readFileSync(out, "utf8")).toBe("old");
  expect((await worksheet("--out a.pdf --force")).status).toBe(0);
  expect((await pages())[0]!.text).toMatch(/^Word Ladders Name/);
  expect(readdirSync(folder)).toEqual(["a.pdf"]);
});

test("saving keeps a file that appeared after the check, and cleans up when it fails", () => {
  writeFileSync(out, "theirs");
  expect(() => saveFile(out, new Uint8Array(9), false)).toThrow("already exists");
  mkdirSync(join(folder, "b.pdf"));
  expect(() => saveFile(join(folder, "b.pdf"), new Uint8Array(9), true)).toThrow("b.pdf: ");
  expect([readFileSync(out, "utf8"), readdirSync(folder).sort()]).toEqual(["theirs", ["a.pdf", "b.pdf"]]);
});

test.each([
  ["", "--out ladders.pdf"],
  ["--out a.txt", "ends in .pdf"],
  ["--out missing/a.pdf", "no such folder"],
  ["--out a.pdf --paper a9", "a4, letter, a5, or a size"],
  ["--out a.pdf --count 501", "from 1 to 500"],
  ["--out a.pdf --no-clues --shuffle", "do not go together"],
  ["--out a.pdf --steps 27", "at most 26 steps"],
  ["--out a.pdf --puzzles - --count 3", "--puzzles and --count do not go together"],
  ["--out a.pdf --puzzles - --length 4", "--puzzles and --length do not go together"],
  ["--out a.pdf --puzzles missing.jsonl", "no such file"],
  ["--out a.pdf --puzzles -", "Standard input: Line 2: dog changes 3 letters of cat"],
])("refuses %j and writes nothing", async (args, message) => {
  const { status, stderr } = await worksheet(
    args,
    '{"ladder":["cat","cot"]}\r\n{"ladder":["cat","dog"]}\r\n',
  );
  expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(message), []]);
});

test("an .html sheet is one small file whose source shows no answer and no text of the maker's", async () => {
  const input = '{"ladder": ["cold", "cord", "card"], "clues": {"cord": "</script><b>Thin rope"}}';
  expect(await worksheet("--puzzles - --title <i>Week --out a.html", input)).toMatchObject({ status: 0 });
  const page = readFileSync(join(folder, "a.html"), "utf8");
  expect(Buffer.byteLength(page)).toBeLessThan(55_000);
  expect(page).not.toMatch(/\bcord\b|Thin rope|<i>|(src|href)="(?!data:)/);
  const { sheet } = unpackSheet(/data-sheet="(.+?)"/.exec(page)[1]);
  expect([sheet.title, sheet.puzzles[0].clues[1].text]).toEqual(["<i>Week", "</script><b>Thin rope"]);
});

test.each([
  ["--no-clues --out a.html", "each ladder has a word bank"],
  ["--no-clues --hide-last --out a.pdf", "each ladder has a word bank"],
  ["--no-clues --include ship --out a.pdf", "each ladder has a word bank"],
  ["--large --paper a4 --out a.html", "ignores --paper and --large"],
])("%s says what it did", async (args, note) => {
  expect(await worksheet(args)).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
});

test.each([
  ["Week one", "If this line is a title, put #"],
  ["cat dog", "dog changes 3 letters"],
  ['{"ladder": ["cat", "dog"]}', "dog changes 3 letters of cat"],
  ['{"ladder": ["cat", "Cat"]}', "twice in a row"],
  ['{"ladder": ["cat", "cart"]}', '"moves": \\["change","add-remove"\\]'],
  ["bat cat hat mat", "more than one order"],
])("refuses the line %s, in print and on a page, but keeps it in a file", async (line, message) => {
  const write = (name) => worksheet(`--puzzles - --shuffle --out ${name}`, `cat cot dot\n\n${line}`);
  const stderr = expect.stringMatching(new RegExp(`^Standard input: Line 3: .*${message}`));
  for (const name of ["a.pdf", "a.html"]) expect(await write(name)).toMatchObject({ status: 2, stderr });
  expect([(await write("a.jsonl")).status, readdirSync(folder)]).toEqual([0, ["a.jsonl"]]);
});

test("a .jsonl sheet prints as it would have, with the same warnings and status; flags override it", async () => {
  const request =
    "--include ship,shop,wold,because --moves change --shuffle --large --title Week --paper letter --seed a";
  const direct = await worksheet(`${request} --out b.pdf`);
  await worksheet(`${request} --out a.jsonl`);
  const saved = await worksheet("--puzzles a.jsonl --out a.pdf");
  expect(readFileSync(out).equals(readFileSync(join(folder, "b.pdf")))).toBe(true);
  for (const { status, stderr } of [direct, saved])
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/Could not place "because".*WordNet.*"wold"/s),
    ]);
  await worksheet("--puzzles a.jsonl --out a.pdf --force --title Other --no-clues");
  expect((await pages())[0]).toMatchObject({
    width: 612,
    text: expect.stringMatching(/^Other Name Date Get from/),
  });
});
