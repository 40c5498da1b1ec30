import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { CLI, json, LIST, run } from "../support/cli.js";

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
    ["cat horse", "never changes a word's length"],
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
