// Ladders, examples and lists as people paste them. expected.json says how each file reads.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { typedLadders } from "../../src/core/words/typed-ladders.js";
import { readLadders } from "../../src/jobs/files/read-ladders.js";
import { readSheetFile } from "../../src/worksheet/file/read.js";
import { jsonLines, run } from "../support/cli.js";

const FOLDER = "test/fixtures/pasted";
const EXPECTED = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));
const having = (field) => Object.entries(EXPECTED).filter(([, expected]) => field in expected);
const lower = (words) => words.join(" ").toLowerCase();

const cwd = mkdtempSync(join(tmpdir(), "word-ladder-pasted-"));
afterAll(() => rmSync(cwd, { recursive: true }));
async function sheetOf(flags, input) {
  await run(`worksheet ${flags} --out sheet.jsonl --force`, { input, cwd });
  const text = readFileSync(join(cwd, "sheet.jsonl"), "utf8");
  rmSync(join(cwd, "sheet.jsonl"));
  const [heading, ...lines] = text.split("\n");
  return { ...JSON.parse(heading.replace("# sheet:", "")), ladders: jsonLines(lines.join("\n")) };
}

const SAVED = {
  "as it is": (text) => Buffer.from(text),
  "with Windows line ends and a byte order mark": (text) =>
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "with old Mac line ends, in capitals": (text) => Buffer.from(text.replaceAll("\n", "\r").toUpperCase()),
  "as UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

test("every file has its reading", () => {
  expect(readdirSync(FOLDER).sort()).toEqual([...Object.keys(EXPECTED), "expected.json"].sort());
});

describe.each(Object.entries(SAVED))("%s", (_, save) => {
  const saved = (name) => {
    const bytes = readFileSync(`${FOLDER}/${name}`);
    return name.endsWith(".txt") ? save(bytes.toString()) : bytes;
  };

  test.each(having("words"))("the list %s", async (name, { words }) => {
    const { stdout } = await run("words --dict -", { input: saved(name) });
    expect(stdout.trim().split("\n").sort()).toEqual(words);
  });

  test.each(having("ladders"))("the ladders of %s", async (name, { ladders }) => {
    const input = saved(name);
    expect((await sheetOf("--puzzles -", input)).ladders.map(({ ladder }) => lower(ladder))).toEqual(ladders);
    for (const command of ["fill - --json", "order - --json --limit 1"]) {
      const read = jsonLines((await run(command, { input })).stdout);
      const plain = (words) => (command.startsWith("order") ? lower(words.toSorted()) : lower(words));
      expect(read.map(plain), command).toEqual(ladders.map((ladder) => plain(ladder.split(" "))));
    }
    const verdicts = jsonLines((await run("check - --json", { input })).stdout);
    expect(verdicts).toMatchObject(ladders.map((one) => ({ valid: true, steps: one.split(" ").length - 1 })));
  });

  test.each(having("problem"))("the example %s", async (name, { problem, answer }) => {
    expect((await run(["problem", problem], { input: saved(name) })).stdout).toBe(`${answer}\n`);
  });

  test.each(having("include"))("the spelling words of %s", async (name, { include, not = [] }) => {
    const { words } = await sheetOf("--include-file - --seed 1", saved(name));
    const letters = words.map((word) => word.toLowerCase().replace(/[^a-z]/g, ""));
    expect(letters).toEqual(expect.arrayContaining(include));
    expect(letters.filter((word) => not.includes(word))).toEqual([]);
  });
});

const TWO = ["cat cot dot", "pig big bag"];
test.each([
  "```text\ncat cot dot\npig big bag\n```",
  "1) cat; cot; dot\n2) pig; big; bag",
  "• cat → cot → dot\n• pig ⇒ big ⇒ bag",
  "* cat->cot->dot\n* pig => big => bag",
  "- cat - cot - dot\n- pig—big—bag",
  "Chain 1: cat, cot, dot\nChain 2: pig>big>bag",
  "1.cat 2. cot (3) dot\npig big bag",
  "cat\ncot\ndot\n\n\npig\nbig\nbag\n",
  "1. cat\n2. cot\n3. dot\n\n1. pig\n2. big\n3. bag",
  "1\tcat\n2\tcot\n3\tdot\n\n1\tpig\n2\tbig\n3\tbag",
  "cat\n↓\ncot\n↓\ndot\n\npig big bag",
  "C A T\nc o t\nD O T\n\nP I G\nb i g\nB A G",
  "c,a,t\nc,o,t\nd,o,t\n,,\np,i,g\nb,i,g\nb,a,g",
  "| c | a | t |\n|---|---|---|\n| c | o | t |\n| d | o | t |\n\nP I G > b i g > B A G",
  '"cat","cot","dot"\n"pig","big","bag"',
])("every reader finds two ladders in %j", (text) => {
  expect(typedLadders(text).map(({ rungs }) => lower(rungs))).toEqual(TWO);
  expect(readLadders(text).map(({ ladder }) => lower(ladder))).toEqual(TWO);
  expect(readSheetFile(text).ladders.map(({ puzzle }) => lower(puzzle.ladder))).toEqual(TWO);
});

test("blank lines between all the words divide nothing", () => {
  expect(typedLadders("cat\n\ncot\n\ndot")).toEqual([{ line: 0, rungs: ["cat", "cot", "dot"] }]);
});

test("a lone row of letters is one word, and no puzzle", () => {
  expect(() => readSheetFile("cat cot dot\n\nP I G")).toThrow(/^Line 3: Expected a ladder.*"P I G"/);
});

test("arguments are read the same way, and a star among them is still no rung", async () => {
  expect((await run(["check", "1. cat > cot; dot"])).stdout).toContain("Valid: 2 steps");
  expect((await run(["fill", "C A T", "c _ t", "D O T"])).stdout).toBe("cat cot dot\n");
  expect((await run(["fill", "cat * dot"])).stderr).toContain("Write _ for each unknown letter");
});

test.each([
  ["one column", '"ship\nshop\nfish"\n"rain\ntail\nmail"\n'],
  ["a row", '"ship\nshop\nfish","rain\ntail\nmail"\n'],
  ["under headings", 'Week,Words\n1,"ship\nshop\nfish"\n2,"rain\ntail\nmail"\n'],
  ["beside labels", 'Week 1\t"ship\nshop\nfish"\nWeek 2\t"rain\ntail\nmail"\n'],
  [
    "Anki's tags within words",
    "#html:true\n<b>sh</b>ip&nbsp;\ta <i>boat</i>\nshop<br>\tto buy\nfish [sound:f.mp3]\tit swims\nrain\twet water\ntail\tan end\nmail\tthe post",
  ],
])("cells of several lines, or with markup: %s", async (_, input) => {
  expect((await run("words --dict -", { input })).stdout).toBe("fish\nmail\nrain\nship\nshop\ntail\n");
});

test("fill says that a search gave up, not that common words have no ladder", async () => {
  const { stderr } = await run("fill hair ... arms ... spin ... gaps --limit 1");
  expect(stderr).toContain("was given up");
  expect(stderr).not.toContain("not enough");
});

test.each([
  ["baer", "bär"],
  ["schoen", "schön"],
  ["Tuer", "tür"],
])("a typed %s is offered its umlaut first", async (typed, word) => {
  expect((await run(`neighbors ${typed} --language de`)).stderr).toContain(`Did you mean ${word}`);
});
