import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { MAX_BYTES } from "../../src/lists/refusals.js";
import { parseWordList } from "../../src/lists.js";
import { run } from "../support/cli.js";

interface Expected {
  words?: string[];
  frequencies?: Record<string, number>;
}

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../fixtures/lists/${name}`, import.meta.url));
const samples = Object.entries<Expected>(JSON.parse(readFileSync(fixture("expected.json"), "utf8")));
const needsNode = (name: string): boolean => /\.(gz|dic)$/.test(name);
const folder = mkdtempSync(join(tmpdir(), "word-ladder-lists-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each(samples.filter(([name, { words }]) => words && !needsNode(name)))("reads %s", (name, expected) => {
  const { entries } = parseWordList(readFileSync(fixture(name)));
  expect(entries.map((entry) => entry.word).sort()).toEqual(expected.words);
  const counted = entries.filter((entry) => entry.frequency).map((entry) => [entry.word, entry.frequency]);
  expect(Object.fromEntries(counted)).toEqual(expected.frequencies ?? {});
});

test.each(samples.filter(([name]) => needsNode(name)))("the command reads %s", async (name, { words }) => {
  expect(JSON.parse((await run(["words", "--dict", fixture(name), "--json"])).stdout)).toEqual(words);
});

const faults = Object.entries(JSON.parse(readFileSync("test/fixtures/list-faults/expected.json", "utf8")));

test.each(faults)("loses no word of %s", async (name, { words, frequencies, args = [] }) => {
  const path = `test/fixtures/list-faults/${name}`;
  const { stdout } = await run(["words", "--dict", path, "--json", ...args]);
  expect(JSON.parse(stdout).sort()).toEqual(words);
  if (!frequencies) return;
  const { entries } = parseWordList(readFileSync(path));
  expect(Object.fromEntries(entries.map(({ word, frequency }) => [word, frequency]))).toEqual(frequencies);
});

test("the one line names a title, a column that was left out and a guess", async () => {
  const input = "Our words\n\ncold,not warm,1\ncord,a rope,2\ncard,stiff paper,3";
  const { stderr } = await run("solve cold card --dict -", { input });
  expect(stderr).toMatch(/^[^\n]*"Our words".*Left out column 2\..*ranks[^\n]*\n$/);
});

test("a Hunspell dictionary is read in the encoding of its rules, with phrases left whole", async () => {
  save("latin2.aff", Buffer.from("SET ISO8859-2\nSFX A Y 1\nSFX A 0 \xe8 .\n", "latin1"));
  const dic = save("latin2.dic", Buffer.from("2\n\tA comment\n\xe8aj/A\nice cream\n", "latin1"));
  expect((await run(["words", "--dict", dic])).stdout).toBe("čaj\nčajč\n");
});

test("words reports in full, and other commands in one line", async () => {
  const dicts = ["--dict", fixture("system-dictionary.txt"), "--dict", fixture("french-windows-1252.txt")];
  const { stdout, stderr } = await run(["words", ...dicts]);
  expect(stdout.trim().split("\n")).toHaveLength(12);
  for (const part of ["a word per line", "UTF-8", "4 entries", '"ice cream"', "Windows-1252"])
    expect(stderr).toContain(part);
  expect((await run(["solve", "cold", "warm", ...dicts])).stderr).toMatch(
    /^[^\n]*Skipped 4 entries[^\n]*\n$/,
  );
});

test("counts on standard input steer the ladder", async () => {
  const ladder = async (input) => (await run(["solve", "cord", "ward", "--dict", "-"], { input })).stdout;
  expect(await ladder('"card",9\n"word",50')).toBe("cord word ward\n");
  expect(await ladder('"card",50\n"word",9')).toBe("cord card ward\n");
});

test("the flags reach the reader", async () => {
  const path = save("flags.csv", Buffer.from("en,cs\ntea,\xe8aj\nprague,Praha\n", "latin1"));
  const flags = ["--format", "csv", "--column", "cs", "--encoding", "latin2", "--skip-capitalized"];
  expect((await run(["words", "--dict", path, ...flags])).stdout).toBe("čaj\n");
});

test("a list's text cannot steer the terminal", async () => {
  const { stderr } = await run(["words", "--dict", "-"], { input: `${"card\n".repeat(30)}\x1b[31mred` });
  expect(stderr).toContain("\\u001b[31mred");
});

function oversized(): string {
  const path = save("huge.txt", "");
  truncateSync(path, MAX_BYTES + 1);
  return path;
}

test.each<[string, () => string]>([
  ["empty", () => fixture("empty.txt")],
  ["cut short", () => fixture("broken.json")],
  ["CSV", () => fixture("workbook.xlsx")],
  [".dic file", () => fixture("hunspell.aff")],
  ["no such file", () => join(folder, "missing.txt")],
  ["folder", () => folder],
  ["gzip file is cut short", () => save("cut.gz", readFileSync(fixture("plain.txt.gz")).subarray(0, 20))],
  ["256 MB", oversized],
])("a file is refused by name: %s", async (cause, make) => {
  const path = make();
  const { status, stdout, stderr } = await run(["words", "--dict", path]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(`${path}: `);
  expect(stderr).toContain(cause);
});

test("a file of pairs is decoded like a list", async () => {
  const pairs = save("pairs.txt", Buffer.from("\ufeffcold\tcord\r\n", "utf16le"));
  expect((await run(["solve", "--pairs", pairs, "--dict", fixture("plain.txt")])).stdout).toBe("cold cord\n");
});
