// The command reads a list by shortcuts that the library does not take. They must agree.

import fc from "fast-check";
import { expect, test } from "vitest";
import { placeEnds } from "../../src/core/search/ends.js";
import { whyNoLadder } from "../../src/core/search/no-ladder.js";
import { createLexicon } from "../../src/index.js";
import { readLists } from "../../src/jobs/files/read-lists.js";
import { decode } from "../../src/lists/decode.js";
import { readWordList } from "../../src/lists/read.js";
import { parseWordList } from "../../src/lists.js";
import { SEEDED } from "../support/arbitraries.js";
import { run } from "../support/cli.js";

const unit = fc.constantFrom(
  ..."aabbAéÉßẞİıΣςσǅЖ가",
  "e\u0301",
  "\u1100",
  "\u1161",
  "𝐚",
  "'s",
  "'",
  "-",
  "1",
  " ",
  "\xad",
);
const line = fc.oneof(
  { weight: 9, arbitrary: fc.string({ unit, minLength: 1, maxLength: 3 }) },
  fc.constantFrom("", "# note", "a".repeat(257)),
);

test("a word per line gives the same words and report, whether or not they are cut out at once", async () => {
  const property = fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (lines) => {
    const bytes = Buffer.from(["cat", ...lines].join("\n"));
    const options = { format: "lines", encoding: "utf-8" };
    const { list, reports } = await readLists([{ name: "list", read: async () => bytes }], options);
    const words = [];
    const report = readWordList(decode(bytes, "utf-8"), options, (word) => words.push(word));
    expect([[...list], reports[0]]).toEqual([[...createLexicon(words)], { ...report, name: "list" }]);
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ["ASCII", Buffer.from("cat\ncot\n")],
  ["ASCII with padding", Buffer.from(`${"cat\ncot\n".repeat(9)}\0`)],
  ["UTF-8 that begins late", Buffer.from(`${"cat\n".repeat(99_999)}café\n`)],
  ["Windows-1252 that begins late", Buffer.from(`${"cat\n".repeat(999)}café\nmère\n`, "latin1")],
  ["Windows-1251", Buffer.from("eaeef20aeae8f20af0eef20aecf3e6f7e8ede00a", "hex")],
  ["UTF-16 with no mark", Buffer.from("cold\ncord\ncard\nward\n", "utf16le")],
])("the command's detector reads %s as the library's does", async (_, input) => {
  const { stdout, stderr } = await run("words --dict -", { input });
  expect(stdout.trim().split("\n")).toEqual([...createLexicon(parseWordList(input).entries)].sort());
  expect(stderr.toLowerCase()).toContain(`encoding: ${decode(input).encoding}`);
});

test("--pairs prints the ladders and notes that it does with --json", async () => {
  const words = "cat cot dog emu ebb fly fry sky qat zzz cold".split(" ");
  const pairs = words.flatMap((from) => words.map((to) => `${from} ${to}`));
  const input = pairs.join("\n");
  const [plain, json] = [
    await run("solve --pairs -", { input }),
    await run("solve --pairs - --json", { input }),
  ];
  expect(plain.stdout).toBe(json.stdout.replace(/.+/g, (line) => JSON.parse(line).ladder?.join(" ") ?? ""));
  expect(plain.stderr).toBe(json.stderr);
});

test("a component's size is remembered only while nothing is avoided", () => {
  const lexicon = createLexicon("cat cot cog dog fly fry".split(" "));
  const reach = (from, to, avoid) =>
    Object.values(whyNoLadder(placeEnds(lexicon, from, to, { avoid }))).slice(1);
  expect([
    reach("cat", "fly"),
    reach("fry", "cog"),
    reach("cat", "fry", ["cog"]),
    reach("hat", "fry"),
  ]).toEqual([
    [3, 1],
    [1, 3],
    [1, 1],
    [4, 1],
  ]);
});
