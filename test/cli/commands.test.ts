import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, jsonLines, run, start } from "../support/cli.js";

const LIST = { input: "cat\ncot\ncog\ndog\ndot\nemu\nfly\nfry\n" };
const json = async (args, options) => JSON.parse((await run(`${args} --json`, options)).stdout);

test.each([
  ["solve cat dog --dict -", 0, "cat cot cog dog\n", ""],
  ["solve cat emu --dict -", 1, "", "No ladder"],
  ["solve cat --dict -", 2, "", "takes two words"],
])("in a process of its own, %s ends with status %d", (args, status, stdout, note) => {
  expect(start(args, LIST)).toEqual({ status, stdout, stderr: expect.stringContaining(note) });
});

describe("solve", () => {
  test("prints a line for a pipe, and the full result as JSON", async () => {
    expect(await run("solve CAT dog --dict -", LIST)).toEqual({
      status: 0,
      stdout: "cat cot cog dog\n",
      stderr: "",
    });
    expect(await json("solve cat dig --dict - --avoid cog", LIST)).toEqual({
      from: "cat",
      to: "dig",
      found: true,
      ladder: ["cat", "cot", "dot", "dog", "dig"],
      steps: 4,
      unlisted: ["dig"],
      moves: ["change"],
      count: "1",
    });
  });

  test("widens only when it must, and says when rarer words do better", async () => {
    expect(await json("solve cold warm")).toMatchObject({ vocabulary: "common", steps: 4 });
    expect((await json("solve order chaos")).vocabulary).toBe("standard");
    expect((await run("solve order chaos")).stderr).toContain("widened");
    expect((await run("solve order chaos --vocabulary common")).status).toBe(1);
    const { steps } = await json("solve black white --vocabulary all");
    expect((await run("solve black white")).stderr).toContain(`${steps} steps: add --vocabulary all`);
  });

  test.each([
    ["cat horse", "Try --moves change,add-remove"],
    ["cat emu", "emu has no neighbours"],
    ["cat fly", "cat leads to 4 words and fly to 1 word"],
    ["cat eum", '"eum" is not in the word list. Did you mean emu?'],
  ])("explains why there is no ladder for %s", async (ends, reason) => {
    expect(await run(`solve ${ends} --dict -`, LIST)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });

  test("lists ladders within bounds", async () => {
    expect((await run("solve cat dog --dict - --all", LIST)).stdout).toBe(
      "cat cot cog dog\ncat cot dot dog\n",
    );
    expect(await json("solve cat dog --dict - --limit 1", LIST)).toEqual(["cat", "cot", "cog", "dog"]);
    expect(await run("solve cat dog --dict - --max-steps 2", LIST)).toMatchObject({ status: 1, stdout: "" });
    expect((await run("solve true trek --vocabulary common --max-steps 30")).stdout).toBe("true tree trek\n");
  });

  test.each(["--min-steps 4", "--min-steps 5 --max-steps 6"])(
    "widens for a lower bound too: %s",
    async (range) => {
      expect(await run(`solve true trek ${range} --vocabulary common`)).toMatchObject({
        status: 1,
        stdout: "",
      });
      const { status, stdout, stderr } = await run(`solve true trek ${range} --limit 1 --json`);
      expect([status, stderr]).toEqual([0, expect.stringMatching(/^Common words are not enough.*\n$/)]);
      expect((await json(`check ${JSON.parse(stdout).join(" ")}`)).steps).toBeGreaterThanOrEqual(4);
    },
  );

  test("an endless listing ends quietly when its pipe closes", async () => {
    const child = spawn(process.execPath, [CLI, ..."solve cold warm --max-steps 30".split(" ")]);
    let errors = "";
    child.stderr.on("data", (text) => {
      errors += text;
    });
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([...(await once(child, "close")), errors]).toEqual([0, null, ""]);
  });

  test("--pairs reports a bad line by number and answers the rest", async () => {
    const { status, stdout, stderr } = await run("solve --pairs -", {
      input: "From,To\ncat,cot\r\nlonely\r\ncat horse\r\nhot hat\r\n",
    });
    expect([status, stdout]).toEqual([2, "cat cot\n\nhot hat\n"]);
    expect(stderr).toMatch(/^Line 3: expected two words.*\nLine 4: No ladder/);
  });

  test("--define puts a clue beside each word", async () => {
    const { clue } = await json("define cot");
    expect((await run("solve cat cot --define")).stdout).toContain(`cot\t${clue}\n`);
    expect((await json("solve cat cot --define")).clues.cot).toBe(clue);
  });
});

test("neighbors, words and stats", async () => {
  expect((await run("neighbors cot --dict -", LIST)).stdout).toBe("cat\ncog\ndot\n");
  expect(await json("neighbors cat --to dog --dict -", LIST)).toEqual([{ word: "cot", steps: 2 }]);
  expect(await json("neighbors fly --to dog --dict -", LIST)).toEqual([{ word: "fry", steps: null }]);
  expect(await json("words --dict - --length 2", { input: "to\nat\ncat\n" })).toEqual(["at", "to"]);
  expect(await json("stats --dict -", LIST)).toMatchObject({
    words: 8,
    edges: 6,
    components: 3,
    isolated: 1,
  });
  expect((await run("stats --dict -", LIST)).stdout).toMatch(/3 +8 +6 +3 +1 +5 +3\n/);
});

test("sensitive words count when typed or asked for, and are never offered", async () => {
  expect(await json("check bell hell hall")).toEqual({ valid: true, steps: 2, par: 2 });
  expect(await json("neighbors bell --vocabulary all")).toContain("hell");
  expect(await json("neighbors bell --vocabulary standard")).not.toContain("hell");
  const cornered = "bell hall --avoid ball";
  expect((await json(`solve ${cornered} --vocabulary all`)).ladder).toContain("hell");
  expect((await json(`solve ${cornered}`)).ladder).not.toContain("hell");
  expect((await run("solve rope lace")).stderr).toBe("");
  expect((await json(`hint ${cornered} --level 4 --vocabulary all`)).word).not.toBe("hell");
  expect((await run(`play ${cornered}`, { input: "/giveup\n" })).stdout).not.toContain("hell");
});

describe("puzzles", () => {
  test("generate prints its seed, which makes the same puzzles again", async () => {
    const first = await run("generate --count 3");
    const [, seed] = /^Seed: (\S+)\n$/.exec(first.stderr);
    expect(await run(`generate --count 3 --seed ${seed}`)).toEqual({ ...first, stderr: "" });
  });

  test("check takes a pasted ladder, and says when a vocabulary narrows it", async () => {
    expect(await json("check cat,cot -> dot")).toMatchObject({ valid: true, steps: 2 });
    expect((await run("check cold wold word --vocabulary kids")).stdout).toContain(
      'a word, but not in the "kids"',
    );
    expect((await run("check head hear heir hair hail tail --vocabulary common")).stderr).toContain(
      "of 4 steps",
    );
  });

  test.each([
    ["hint cat horse", "Try --moves change,add-remove"],
    ["hint order chaos --vocabulary kids", "try --vocabulary all"],
    ["neighbors cold --to wram", "Did you mean"],
    ["play cold wram", "Did you mean"],
  ])("%s says what may be wrong", async (args, advice) => {
    expect((await run(args)).stderr).toContain(advice);
  });

  test("generate prints what there is, and says what to loosen", async () => {
    const { status, stdout, stderr } = await run("generate --count 5 --dict - --steps 3 --json", LIST);
    expect([status, jsonLines(stdout).length]).toEqual([1, 1]);
    expect(stderr).toContain("Found only 1 fair puzzle, not 5");
  });

  test("generate names the words that it cannot place, and makes the rest", async () => {
    const { status, stdout, stderr } = await run(
      "generate --include-file - --include 1.,friend; --seed a --json",
      {
        input: "Word,Week\nBecause,1\nship,1\nzib,2\n",
      },
    );
    expect(jsonLines(stdout).flatMap(({ ladder }) => ladder.slice(1, -1))).toEqual(
      expect.arrayContaining(["ship", "zib"]),
    );
    expect([status, ...stderr.match(/Could not.*/g)]).toEqual([
      1,
      'Could not place "friend": no word here is one move from it. Try --moves change,add-remove.',
      'Could not place "because": no word here is one move from it.',
    ]);
  });

  test.each([
    ["--from cold --to cord", "takes 1 step. Try --chain"],
    ["--from cold --to warm --steps 6", "takes 4 steps. Try --steps 4"],
    ["--from cold --to warm --difficulty hard", "is easy. Try --difficulty easy"],
    ["--from cold --to warm --unique", "shortest ladders. Try without --unique"],
    ["--from cat --to pen --theme animals", 'This theme does not hold "pen"'],
    [
      "--from cat --length 12 --chain --moves change,add-remove",
      "Found no chain under these conditions. Try --",
    ],
    ["--from cold --to evil --vocabulary kids --chain", 'no ladder from "cold" to "evil"'],
  ])("generate %s says why not", async (args, reason) => {
    expect(await run(`generate ${args}`)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });

  test.each([
    ["--from cat --to dog --chain --steps 2", "--steps could not be met here, and gave way to 3 steps."],
    ["--from cold --to warm --avoid cord,corm,wold", "uses a word from --avoid needs only 4 steps."],
  ])("generate %s gives a ladder, with a note", async (args, note) => {
    expect(await run(`generate ${args}`)).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
  });

  test("words lists a lesson", async () => {
    expect(await json("words --phonics short-a --letters c,a,t,p")).toEqual(["cap", "cat", "pat", "tap"]);
    expect(await json("words --theme Animals --dict -", LIST)).toEqual(
      expect.arrayContaining(["cat", "dog"]),
    );
    expect(await json("words --theme animals --dict -", LIST)).not.toContain("dot");
  });

  test("check names the first bad step", async () => {
    expect(await run("check cat cot dog")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("step 2: dog changes 2 letters"),
    });
  });

  test("each level of hint adds its own fields", async () => {
    const fields = [1, 2, 3, 4].map(async (level) =>
      Object.keys(await json(`hint cat dog --level ${level}`))
        .slice(2)
        .join(),
    );
    expect(await Promise.all(fields)).toEqual([
      "",
      "move,positions",
      "move,positions,clue",
      "move,positions,clue,word",
    ]);
    expect(await run("hint emu dog --dict -", LIST)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Undo"),
    });
  });

  test("play reads moves from a pipe, and its commands do not clash with words", async () => {
    const { status, stdout } = await run("play mint hilt", { input: "lint\n/undo\nhint\nhilt\n" });
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining("mint hint hilt\nSolved in 2 steps. Par is 2"),
    ]);
    expect(await run("play --daily")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Daily puzzle -?\d+\nTurn/),
    });
  });
});

test("web serves only the app's files, and says when its port is taken", async () => {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0"]);
  onTestFinished(() => server.kill());
  const { hostname, port } = new URL(String((await once(server.stdout, "data"))[0]));
  const statusOf = (path, options) =>
    new Promise((done) =>
      get({ hostname, port, path, ...options }, (reply) => done(reply.resume().statusCode)),
    );
  const paths = ["/", "/sw.js?v=1", "/../index.js", "/%2e%2e/index.js", "/assets", "/%"];
  expect([hostname, ...(await Promise.all(paths.map((path) => statusOf(path))))]).toEqual([
    "127.0.0.1",
    200,
    200,
    404,
    404,
    404,
    404,
  ]);
  expect(await statusOf("/", { headers: { range: "bytes=5-2" } })).toBe(200);
  expect(await statusOf("/", { method: "POST" })).toBe(405);
  expect(await run(`web --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already in use"),
  });
});

test.each([
  ["cold warm", "word-ladder solve cold warm"],
  ["slove cold warm", "Did you mean solve?"],
  ["solve cold", "takes two words"],
  ["solve cold warm --mvoes swap", "Did you mean --moves?"],
  ["solve cold warm --moves jump", 'Unknown move "jump"'],
  ["solve cold warm --limit", "needs a value"],
  ["solve cold warm --limit 0", "1 or more"],
  ["solve cold warm --min-steps 6 --max-steps 5", "at least 6 steps and at most 5"],
  ["solve cold warm --all --prefer familiar", "do not go together"],
  ["solve cold warm --dict a --vocabulary all", "do not go together"],
  ["solve cold warm --vocabulary kids --vocabulary all", "given twice"],
  ["solve cold warm --format csv", "Add --dict"],
  ["solve cold warm --moves \x1b[2J", "\\u001b[2J"],
  [`solve ${"a".repeat(257)} b`, "at most 256 letters"],
  ["generate --steps 1", "at least 2 steps"],
  ["generate --steps 6-4", "rising range"],
  ["generate --steps 5-1", "rising range"],
  ["generate --chain --steps 26", "from 2 to 25 steps"],
  ["generate --chain --difficulty hard", "do not go together"],
  ["generate --include cat --theme food", "do not go together"],
  ["generate --include cat --from cat", "both included as a rung and an end"],
  ["generate --include ,", "needs words"],
  ["generate --include ship,don't", "not all letters"],
  ["generate --theme constructor", "Choose animals, "],
  ["words --phonics long-a", "Choose short-a, "],
  ["generate --letters a-m", "as in satpinmd"],
  ["generate --from cat --length 4", "cat has 3 letters"],
  ["fill cold c.r. warm", "Write _ for each unknown letter"],
  ["order cat cot cat", "given twice"],
  ["graph --as png", "Choose csv, dot or graphml"],
  ["graph cold warm --length 4", "Keep one"],
  ["check - cold", "Give it alone"],
  ["check -", "is empty"],
  ["hint cold warm --level 5", "from 1 to 4"],
  ["play cold warm --daily", "Keep one"],
])("%s is refused in one line", async (args, message) => {
  const { status, stdout, stderr } = await run(args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});
