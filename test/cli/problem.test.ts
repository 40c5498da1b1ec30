import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI, jsonLines, run } from "../support/cli.js";
import { oneMove, Reference } from "../support/reference.js";

const answer = async (name, input) => {
  const { status, stdout, stderr } = await run(["problem", name], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
};
const quoted = (words) => words.map((word) => `"${word}"`);
const braced = (words) => (words.length > 0 ? `{ ${quoted(words).join(", ")} }\n` : "{ }\n");
const LIST = '["hot","dot","dog","lot","log","cog"]';
const NO_COG = '["hot","dot","dog","lot","log"]';

describe.each(["\n", "\r\n"])("examples as pasted, with %j", (end) => {
  const pasted = (name, text) => answer(name, text.replaceAll("\n", end));
  const examples = jsonLines(readFileSync("test/fixtures/topcoder.jsonl", "utf8"));
  const texts = examples.map(
    ({ words, from, to, ladder }, i) =>
      `${i})\n    \t\n{${quoted(words).join(",\n ")}}\n"${from}"\n"${to}"\nReturns: \n${braced(ladder).replaceAll(",", ",\n")}"${from}" and {"a","b"} are remarks.\n{"a"} too.\n`,
  );

  test("TopCoder's six, each alone and all together", async () => {
    for (const [i, text] of texts.entries())
      expect(await pasted("topcoder", text)).toBe(braced(examples[i].ladder));
    expect(await pasted("topcoder", `Examples\n${texts.join("")}`)).toBe(
      examples.map(({ ladder }) => braced(ladder)).join(""),
    );
  });

  test.each([
    [
      "topcoder",
      '{"toon","loot"} "loon" "tool"\nReturns: { "x" }\nA remark.\n{}\n"a"\n"b"',
      '{ "loon", "loot", "tool" }\n{ "a", "b" }\n',
    ],
    [
      "programmers",
      `begin\ttarget\twords\treturn\n"hit"\t"cog"\t${LIST}\t4\n"hit"\t"cog"\t${NO_COG}\t0\n"hit" -> "hot" is a step.`,
      "4\n0\n",
    ],
    [
      "programmers",
      `It's so: begin is “hit”, target is “cog”,\nand words are ${LIST}, so "hit" -> "hot" and on.`,
      "4\n",
    ],
    [
      "programmers",
      `예를 들어 begin이 "hit", target가 "cog", words가 ${LIST}라면 "hit" -> "hot"와 같이`,
      "4\n",
    ],
    ["programmers", "The target is ‘hot’, the start ‘hit’ and the words [‘hot’].", "1\n"],
    [
      "programmers",
      `|begin|target|words|return|\n|-|-|-|-|\n|\`"hit"\`|"cog"|\\${LIST}|4|\n|"hit"|"cog"|${NO_COG}|0|`,
      "4\n0\n",
    ],
    ["programmers", `console.log(solution('hit', 'cog', ${LIST})); // 4`, "4\n"],
    ["leetcode-127", `/*\n * Début : « hit »\n * Fin : « dot »\n * Mots : ["hot",\n *   "dot"]\n */`, "3\n"],
    ["leetcode-127", 'String a = "hit", b = "hot";\nString[] words = {"hot"};', "2\n"],
    ["leetcode-127", '{\n "beginWord": "hit",\n "endWord": "hot",\n "wordList": ["hot"]\n}', "2\n"],
    ["topcoder", '// Given {"toon","loot"}, go from "loon" to "tool".', '{ "loon", "loot", "tool" }\n'],
    [
      "leetcode-126",
      `示例 1：\n输入：a = "hit", b = "cog", c = ${NO_COG}\n输出：[]\n解释：b "cog" 不在字典中。\n示例 2：\n输入：a = "hit"，b = "hot"，c = ["hot"]\n输出：[\n["hit","hot"]\n]\n解释："hit" -> "hot"`,
      '[]\n[["hit","hot"]]\n',
    ],
    ["programmers", "“hit”“hot”[ “hot” ,“output” ]", "1\n"],
    [
      "leetcode-127",
      `Example 1:\n\nInput: beginWord = "hit", endWord = "cog", wordList = ${LIST}\nOutput: 5\nExplanation: "hit" -> "hot"\nExample 2:\nInput:\nbeginWord = "hit"\nendWord = "cog"\nwordList = ${NO_COG}\n\nOutput: 0`,
      "5\n0\n",
    ],
    ["leetcode-127", `"hit"\n"cog"\n${LIST}\n"hit"\n"hot"\n["hot"]`, "5\n2\n"],
    ["leetcode-127", "endWord = 'hot', beginWord = 'hit', wordList = ['hot']", "2\n"],
    [
      "leetcode-126",
      `a = "hit", b = "cog", c = ${LIST}\nOutput:\n[\n  ["hit","hot"],\n  ["hit"]\n]\na = "hit", b = "cog", c = ${NO_COG}`,
      '[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]\n[]\n',
    ],
    [
      "leetcode-433",
      'startGene = "AACCGGTT", endGene = "AACCGGTA", bank = ["AACCGGTA"]\n"AACCGGTT"\n"AACCGGTA"\n[]',
      "1\n-1\n",
    ],
    [
      "uva-429",
      "2\n\ncat\ncot\ndot\n*\ncat dot\ncat cat\n\nCAT\ndog\n*\nCAT dog\n",
      "cat dot 2\ncat cat 0\n\nCAT dog -1\n",
    ],
    ["leetcode-433", 'start: "AACCGGTT"\nend: "AACCGGTA"\nbank: ["AACCGGTA"]\n\nreturn: 1', "1\n"],
    ["uva-429", "Sample Input\n1\n\ncat\ncot\n*\ncat cot\nSample Output\ncat cot 1", "cat cot 1\n"],
    ["uva-10150", "Sample Input\n\ncat\ncot\n\ncat cot\nSample Output\ncat\ncot", "cat\ncot\n"],
    ["uva-429", "cat\ncot\n*\ncat cot", "cat cot 1\n"],
    [
      "uva-10150",
      "cat\ncot\ndot\ncart\n\ncat dot\ncat cart\ncat hat\n",
      "cat\ncot\ndot\n\nNo solution.\n\nNo solution.\n",
    ],
  ])("%s: %j", async (name, text, expected) => expect(await pasted(name, text)).toBe(expected));
});

test.each([
  ["topcoder", '{"toon",\nloot}\n"loon"\n"tool"', 2],
  ["topcoder", '0)\n{"toon"}\n"loon"\nReturns: { }', 1],
  ["programmers", "\nhit cog hot", 2],
  ["programmers", '"hit" "cog" ["hot"]\n"hit" "cog" ["hot"', 2],
  ["programmers", '"hit" "cog" ["hot"] "dot"', 1],
  ["leetcode-127", '"hit"\n"c g"\n[]', 2],
  ["uva-429", "2\n\ncat\n*\ncat cat", 1],
  ["uva-429", "cat\ncot\ncat cot", 3],
  ["uva-429", "cat\n*\ncat cat\ncot", 4],
  ["uva-10150", "cat\ncot", 2],
  ["uva-10150", "cat\n\ncat cot dog", 3],
])("%s refuses %j with its line and an example", async (name, input, line) => {
  const { status, stdout, stderr } = await run(["problem", name], { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(`Line ${line}: `);
  expect(await answer(name, stderr.split("like this:\n")[1])).toMatch(/hit|^[23]\n$/);
});

/** The statements' constraints: a word, the sizes of the list, and the answer given the shortest ladders. */
const steps = ([ladder]) => (ladder?.length ?? 0) - 1;
const ifListed =
  (write, none) =>
  (ladders, { words, to }) =>
    `${words.includes(to) && ladders.length > 0 ? write(ladders) : none}\n`;
const STATEMENTS = {
  topcoder: [/^[a-z]{4,50}$/, 1, 50, ([ladder = []]) => braced(ladder)],
  programmers: [/^[a-z]{3,10}$/, 3, 50, ifListed(steps, 0)],
  "leetcode-127": [/^[a-z]{1,10}$/, 1, 5000, ifListed(([ladder]) => ladder.length, 0)],
  "leetcode-126": [/^[a-z]{1,5}$/, 1, 500, ifListed(JSON.stringify, "[]")],
  "leetcode-433": [
    /^[ACGT]{8}$/,
    0,
    10,
    (ladders, set) => (set.from === set.to ? "0\n" : ifListed(steps, -1)(ladders, set)),
  ],
  "uva-429": [/^[a-z]{1,10}$/, 1, 200, ([ladder], { from, to }) => `${from} ${to} ${ladder.length - 1}\n`],
  "uva-10150": [
    /^[a-z]{1,16}$/,
    1,
    25_143,
    (ladders) => `${ladders.map((one) => one.join("\n")).join() || "No solution."}\n`,
  ],
};
const NAMES = Object.keys(STATEMENTS);
const movesOf = (name) => (name === "topcoder" ? ["change", "swap"] : ["change"]);

/** Sets of questions, read without the product's own readers. */
function setsIn(name, input) {
  if (name.startsWith("uva")) {
    return (name === "uva-429" ? input.split("\n\n").slice(1) : [input]).map((text) => {
      const words = text.match(/^\w+$/gm);
      return text
        .match(/\w+ \w+/g)
        .map((pair) => ({ words, from: pair.split(" ")[0], to: pair.split(" ")[1] }));
    });
  }
  const words = input.match(/\w+/g);
  const [from, to] = name === "topcoder" ? words.splice(-2) : words.splice(0, 2);
  return [[{ words, from, to }]];
}

function shortestLadders({ words, from, to }, moves) {
  const [start, end] = [from.toLowerCase(), to.toLowerCase()];
  const reference = new Reference([...words, from, to], { moves });
  const reached = reference.reach(end, start);
  const onward = (word) =>
    word === end
      ? [[word]]
      : reference
          .neighbors(word)
          .filter((next) => reached.get(next)?.steps === reached.get(word).steps - 1)
          .flatMap((next) => onward(next).map((rest) => [word, ...rest]));
  return reached.has(start) ? onward(start) : [];
}

function solved(name, input, search = shortestLadders) {
  const write = (set) => STATEMENTS[name][3](search(set, movesOf(name)), set);
  return setsIn(name, input)
    .map((sets) => sets.map(write).join(name === "uva-10150" ? "\n" : ""))
    .join("\n");
}

const casesOf = async (name, count, seed = "1") =>
  jsonLines((await run(`problem ${name} --cases ${count} --seed ${seed}`)).stdout);

test.each(NAMES)("%s: the cases keep to the statement, and the reference confirms them", async (name) => {
  const [word, fewest, most] = STATEMENTS[name];
  const cases = await casesOf(name, 32);
  expect(cases).toHaveLength(32);
  const sizes = cases.map(({ input }) => input.length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(setsIn(name, cases.at(-1).input)[0][0].words).toHaveLength(most);
  for (const { input, output } of cases) {
    const sets = setsIn(name, input).flat();
    for (const { words, from, to } of sets) {
      expect([...words, from, to].filter((one) => !word.test(one) || one.length !== from.length)).toEqual([]);
      expect(new Set(words).size).toBe(words.length);
      expect(words.length >= fewest && words.length <= most && (from !== to || name === "leetcode-433")).toBe(
        true,
      );
    }
    expect(await answer(name, input)).toBe(output);
    // The reference compares every pair of words.
    if (sets[0].words.length <= 5000) expect(output, input).toBe(solved(name, input));
  }
});

test("a seed gives the same cases, and the first twenty however many follow", async () => {
  expect(await casesOf("topcoder", 20)).toEqual((await casesOf("topcoder", 25)).slice(0, 20));
  expect(await casesOf("topcoder", 20)).not.toEqual(await casesOf("topcoder", 20, "2"));
});

describe("twenty cases catch a typical wrong solution", () => {
  const nextWords = ({ words, to }, word, moves) =>
    [...new Set([...words, to])].filter((next) => oneMove(word, next, moves));

  function depthFirst(set, moves, ladder = [set.from], seen = new Set(ladder)) {
    if (ladder.at(-1) === set.to) return [ladder];
    for (const next of nextWords(set, ladder.at(-1), moves)) {
      const found = seen.has(next) ? [] : depthFirst(set, moves, [...ladder, next], seen.add(next));
      if (found.length > 0) return found;
    }
    return [];
  }

  /** Its ladder stands for a number of steps. */
  function miscountedLayer(set, moves) {
    const [queue, seen] = [[set.from], new Set([set.from])];
    for (let layer = 1; queue.length > 0; layer++) {
      for (let i = 0; i < queue.length; i++) {
        const word = queue.shift();
        if (word === set.to) return [Array(layer).fill(word)];
        for (const next of nextWords(set, word, moves))
          if (!seen.has(next) && seen.add(next)) queue.push(next);
      }
    }
    return [];
  }

  const inListOrder = (set, moves) =>
    shortestLadders(set, moves).sort((a, b) => set.words.indexOf(a[1]) - set.words.indexOf(b[1]));
  const fromTheFarEnd = (set, moves) =>
    shortestLadders({ ...set, from: set.to, to: set.from }, moves).map((ladder) => ladder.reverse());
  const numeric = ["programmers", "leetcode-127", "leetcode-433", "uva-429"];

  test.each([
    ...NAMES.map((name) => ["depth first", name, depthFirst]),
    ...numeric.map((name) => ["a miscounted layer", name, miscountedLayer]),
    ["ties broken by the list's order", "topcoder", inListOrder],
    ["ties broken from the far end", "topcoder", fromTheFarEnd],
    ["no swaps", "topcoder", (set) => shortestLadders(set, ["change"])],
  ])("%s, in %s", async (_, name, wrong) => {
    for (const seed of ["1", "2", "3"]) {
      const cases = await casesOf(name, 20, seed);
      const failed = cases.filter(({ input, output }) => solved(name, input, wrong) !== output);
      expect(failed.length).toBeGreaterThan(0);
      // It is wrong in its own way, not in everything.
      expect(failed.length).toBeLessThan(20);
    }
  });
});

test("the docs' runner passes a right program and stops at a wrong one", async () => {
  const [, runner] = /```mjs\n(.*?)```/s.exec(readFileSync("docs/contest-problems.md", "utf8"));
  const input = (await run("problem programmers --cases 2 --seed 1")).stdout;
  const judge = (name) =>
    spawnSync(
      process.execPath,
      ["--input-type=module", "-e", runner, "judge.mjs", process.execPath, CLI, "problem", name],
      { input, encoding: "utf8" },
    ).stdout;
  expect(judge("programmers")).toBe("All right.\n");
  expect(judge("leetcode-127")).toContain("Expected:");
});
