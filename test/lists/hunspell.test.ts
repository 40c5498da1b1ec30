import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AffixFile } from "../../src/lists/hunspell/affix-file.js";
import { readHunspell } from "../../src/lists/hunspell/read-hunspell.js";
import { run } from "../support/cli.js";

const FOLDER = "test/fixtures/hunspell";

function read(aff, dic) {
  const words = new Set();
  const rules = new AffixFile(Buffer.from(`SET UTF-8\n${aff.replaceAll("; ", "\n")}`));
  const report = readHunspell(
    Buffer.from(`9\n${dic.replaceAll(" ", "\n")}`),
    rules,
    {},
    (word) => words.add(word),
    () => {},
  );
  return { ...report, words: [...words].sort().join(" ") };
}

test.each(Object.entries(JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"))))(
  "reads %s",
  async (name, words) => {
    expect(JSON.parse((await run(["words", "--json", "--dict", `${FOLDER}/${name}`])).stdout)).toEqual(words);
  },
);

test.each([
  ["a prefix that does not cross", "PFX U N 1; PFX U 0 un .; SFX S Y 1; SFX S 0 s .", "do/US", "do dos undo"],
  [
    "conditions, whose sets have no ranges",
    "SFX S Y 2; SFX S y ies [^a-e]y; SFX S 0 s [a-e]y",
    "ruby/S day/S",
    "day days rubies ruby",
  ],
  [
    "aliases and long flags",
    "FLAG long; AF 2; AF AaBb; AF Bb; SFX Aa Y 1; SFX Aa 0 er/2 .; SFX Bb Y 1; SFX Bb 0 s .",
    "play/1",
    "play player players plays",
  ],
  ["words that stand only in compounds", "ONLYINCOMPOUND c; SFX S Y 1; SFX S 0 s/c .", "nth/c arm/S", "arm"],
  ["a rule that would strip the whole stem", "SFX S Y 1; SFX S go went go", "go/S", "go"],
  ["the same under FULLSTRIP", "FULLSTRIP; SFX S Y 1; SFX S go went go", "go/S", "go went"],
  ["ignored and converted letters", "IGNORE ·; OCONV 1; OCONV ĳ ij", "ĳs co·op", "coop ijs"],
])("follows %s", (_, aff, dic, words) => {
  expect(read(aff, dic).words).toBe(words);
});

test("names the rules that it does not follow, and refuses a damaged class", () => {
  expect(read("COMPOUNDFLAG x", "foot/x ball/x").notes.join()).toContain("COMPOUNDFLAG");
  expect(() => read("SFX S Y 2; SFX S 0 s .", "cat/S")).toThrow('"SFX S" are cut short');
});

test("a dictionary with far too many forms is refused before any is kept", () => {
  const rules = (flag, passed) =>
    `SFX ${flag} Y 100; ${Array.from({ length: 100 }, (_, i) => `SFX ${flag} 0 x${i}${passed} .`).join("; ")}`;
  const dic = Buffer.from(`1\n${"cat/A\n".repeat(50_000)}`);
  const aff = new AffixFile(Buffer.from(`${rules("A", "/B")}; ${rules("B", "")}`.replaceAll("; ", "\n")));
  expect(() =>
    readHunspell(
      dic,
      aff,
      {},
      () => expect.unreachable(),
      () => {},
    ),
  ).toThrow("20,000,000 entries");
});

test("reads Thai, whose encoding Hunspell names in its own way", () => {
  expect(new AffixFile(Buffer.from("SET TIS620-2533\n")).decode("\xa1\xd2")).toBe("กา");
});
