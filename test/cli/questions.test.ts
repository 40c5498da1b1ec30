import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { streamLines } from "../../src/jobs/files/read-file.js";
import { CLI, jsonLines, run } from "../support/cli.js";

const LIST = { input: "cat\ncot\ncog\ndog\ndot\nemu\nfly\nfry\n" };

describe("fill", () => {
  test("lists what fits, and widens as solve does", async () => {
    expect(await run("fill cat c?t...dog --dict -", LIST)).toEqual({
      status: 0,
      stdout: "cat cot cog dog\ncat cot dot dog\n",
      stderr: "",
    });
    const { stdout, stderr } = await run("fill true ... trek ... warm --limit 1 --json");
    expect([jsonLines(stdout).map((ladder) => ladder[2]), stderr]).toEqual([
      ["trek"],
      expect.stringContaining("widened"),
    ]);
  });

  test.each([
    ["true ... trek ... warm --vocabulary common", /only neighbour of trek is tree.*\nRarer words do give/],
    ["cold xq__ ... warm", /No word matches xq__/],
    ["cold card ... warm", /card changes 2 letters of cold/],
    ["cat ... horse", /differ in length.*\nTry --moves change,add-remove/],
    ["cold ... cold", /cold is given twice/],
    ["cold cord ... warm --avoid cord", /both a rung and a word to avoid/],
  ])("%s says why there is none", async (args, why) => {
    expect(await run(`fill ${args}`)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(why) });
  });
});

test("order gives the ladder, or says why there is none", async () => {
  expect((await run("order ward Cold warm card cord")).stdout).toBe("cold cord card ward warm\n");
  expect(await run("order cat dog cot")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("(dog) and (cat cot)"),
  });
  expect((await run("order cat bat cot cap")).stderr).toContain("bat, cot and cap have one neighbour each");
});

test("distances gives a pipe a word and its steps per line", async () => {
  expect((await run("distances cat --dict -", LIST)).stdout).toBe("cat 0\ncot 1\ncog 2\ndot 2\ndog 3\n");
  expect(await run("distances emu --dict -", LIST)).toMatchObject({ status: 1, stdout: "emu 0\n" });
});

describe("graph", () => {
  const graph = async (args) => (await run(["graph", ...args.split(" "), "--dict", "-"], LIST)).stdout;

  test("has each edge once, and with two ends just those of their shortest ladders", async () => {
    expect(await graph("--avoid dot")).toBe("source,target\ncat,cot\ncog,cot\ncog,dog\nfly,fry\n");
    expect((await graph("cat dog")).split("\n").sort().join(" ")).toBe(
      " cat,cot cog,dog cot,cog cot,dot dot,dog source,target",
    );
    expect(await graph("--as dot")).toMatch(/^graph \{.*"emu";.*"fly" -- "fry";\n\}\n$/s);
    expect(await graph("cat emu")).toBe("");
  });

  test("a word stays text", async () => {
    expect(await graph('=ot "ot')).toBe(`source,target\n'=ot,"""ot"\n`);
    expect(await graph('\\ot "ot --as dot')).toContain(String.raw`"\\ot" -> "\"ot";`);
    expect(await graph("<ot &ot --as graphml")).toContain('<edge source="&#60;ot" target="&#38;ot"/>');
  });
});

test.each([
  ["a line", "cat cot dot\r\n"],
  ["a word per line", "cat\ncot\ndot\n"],
  ["with clues", "cat\tA pet\ncot\tA small bed\ndot\t\n"],
  ["as drawn", "  c  a  t\n  c [o] t   A small bed\n [d] o  t\n\n2 steps.\n"],
  ["as generate shows it", "cat → dot  2 steps, easy   cat cot dot  (Dots)\n"],
  ["an array", '["cat", "cot", "dot"]'],
  ["a result, by its own moves", '{"found":true,"ladder":["cat","at","a"],"moves":["add-remove"]}\n'],
])("check reads %s from standard input", async (_, input) => {
  expect(await run("check -", { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Valid: 2 steps[^\n]*\n$/),
  });
});

test("check takes an array, with its quotes or without, and judges each of many ladders", async () => {
  for (const array of ['["cat", "cot"]', "[cat,cot]"])
    expect((await run(["check", array])).stdout).toContain("Valid: 1 step");
  const { status, stdout } = await run("check - --json", { input: "cat dog\ncat cot\n" });
  expect([status, ...jsonLines(stdout).map(({ valid }) => valid)]).toEqual([1, false, true]);
});

describe("--pairs", () => {
  test("answers a line before the next has come, and refuses one that never ends", async () => {
    const child = spawn(process.execPath, [CLI, "solve", "--pairs", "-"]);
    child.stdin.on("error", () => {}).write("cat cot\n");
    expect(String(await once(child.stdout, "data"))).toBe("cat cot\n");
    child.stdin.write("a".repeat(200_000));
    expect(String(await once(child.stderr, "data"))).toContain("Line 2 runs past 100,000 characters");
    expect(await once(child, "exit")).toEqual([2, null]);
  });

  test.each([
    "start,goal\ncat,cot",
    "Word 1\tWord 2\ncat\tcot",
    "Our puzzles\n\nFrom,To,Steps\ncat,cot,1",
    '# mine\nsep=;\n"from";"to"\n"cat";"cot";"a note, with words"',
    "to,from\ncot,cat",
    "cat -> cot",
    "cat→cot 1",
  ])("finds the one pair in %j", async (input) => {
    expect(await run("solve --pairs -", { input })).toMatchObject({ status: 0, stdout: "cat cot\n" });
  });

  test("a pair is not taken for a title or a heading, and a title is named", async () => {
    const { stdout, stderr } = await run("solve --pairs - --json", {
      input: "My list\nfrom,to\ncat,cot\nsource,target\n",
    });
    expect(jsonLines(stdout).map(({ from }) => from)).toEqual(["cat", "source"]);
    expect(stderr).toContain('Line 1: "My list" was taken for a title');
    for (const input of ["source target\ncat cot\n", "cat,cot\nfirst,last\n"]) {
      expect(jsonLines((await run("solve --pairs - --json", { input })).stdout)).toHaveLength(2);
    }
  });

  test("reads gzip", async () => {
    expect((await run("solve --pairs -", { input: gzipSync("cat cot") })).stdout).toBe("cat cot\n");
  });

  test.each(["utf8", "utf16le", "latin1"])(
    "gives the same lines wherever %s text is cut",
    async (encoding) => {
      const bytes = Buffer.from(
        `${encoding === "utf16le" ? "\ufeff" : ""}cat cot\r\nété ôté\rdog dot\n`,
        encoding,
      );
      for (let cut = 4; cut < bytes.length; cut++) {
        // A lone byte at the end of a piece could begin a letter of UTF-8.
        if (encoding === "latin1" && cut === 10) continue;
        const lines = [];
        await streamLines(
          [bytes.subarray(0, cut), bytes.subarray(cut)],
          () => {},
          async (some) => lines.push(...some),
        );
        expect([cut, ...lines]).toEqual([cut, "cat cot", "été ôté", "dog dot", ""]);
      }
    },
  );
});
