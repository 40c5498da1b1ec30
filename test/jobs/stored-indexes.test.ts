// The command answers the same without its stored indexes, only slower. So each test also asks a copy
// whose indexes hold no edges: if that copy still finds ladders, it did not read them.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadEnglish } from "../../src/english.js";
import { countLadders, generate, solve } from "../../src/index.js";
import { jsonLines, start } from "../support/cli.js";

const folder = mkdtempSync(join(tmpdir(), "word-ladder-indexes-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A copy of the built command, with each index replaced by what `change` makes of its numbers. */
function copyWith(name, change) {
  const cli = join(folder, name, "dist/cli");
  cpSync("dist/cli", cli, { recursive: true });
  cpSync("package.json", join(cli, "../../package.json"));
  symlinkSync(resolve("node_modules"), join(cli, "../../node_modules"), "junction");
  symlinkSync(resolve("dist/web"), join(cli, "../web"), "junction");
  for (const file of readdirSync(cli).filter((file) => file.endsWith(".index"))) {
    const numbers = new Int32Array(new Uint8Array(readFileSync(join(cli, file))).buffer);
    writeFileSync(join(cli, file), change(numbers));
  }
  return join(cli, "main.js");
}

const edgeless = copyWith("edgeless", ([words]) =>
  Int32Array.from([words, words + 1, ...Array(words + 1).fill(0)]),
);

test("the stored index of common gives the library's answers", async () => {
  const vocabulary = "common";
  const lexicon = await loadEnglish({ vocabulary, lengths: [2, 3, 4, 5, 6, 7, 8] });
  const words = [...lexicon];
  const pairs = words.flatMap((word, i) => (i % 97 === 0 && words[i + 40] ? [[word, words[i + 40]]] : []));
  const input = pairs.map((pair) => pair.join(" ")).join("\n");
  const answers = (cli) =>
    jsonLines(start(`solve --pairs - --json --vocabulary ${vocabulary}`, { input, cli }).stdout);
  expect(answers()).toEqual(
    pairs.map(([from, to]) => ({
      from,
      to,
      vocabulary,
      moves: ["change"],
      ...solve(lexicon, from, to),
      count: `${countLadders(lexicon, from, to)}`,
    })),
  );
  const indexed = answers(edgeless).filter(({ from }) => from.length <= 7);
  expect(new Set(indexed.map(({ found }) => found))).toEqual(new Set([false]));
});

test.each([3, 5, 7])("the stored index of all gives the library's puzzles of %d letters", async (length) => {
  const load = (sensitive) => loadEnglish({ vocabulary: "all", lengths: [length], sensitive });
  const [first, second] = generate(await load(false), { seed: "x", length, accepted: await load(true) });
  const args = `generate --vocabulary all --length ${length} --seed x --count 2 --json`;
  expect(jsonLines(start(args).stdout)).toEqual([first, second]);
  expect(start(args, { cli: edgeless }).stderr).toContain("Found no fair puzzle");
});

test("an index that is cut short is passed over", () => {
  const cli = copyWith("short", (numbers) => numbers.subarray(0, -100));
  expect(start("solve cold warm", { cli })).toEqual({
    status: 0,
    stdout: "cold cord word worm warm\n",
    stderr: "",
  });
});
