import { describe, expect, test } from "vitest";
import { json, jsonLines, LIST, run } from "../support/cli.js";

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
      'Could not place "friend": no word here is one move from it. Try --moves leap.',
      'Could not place "because": no word here is one move from it. Try --moves leap.',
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

test("a hint that needs a rare word says so, with the steps that everyday words take", async () => {
  const [rare, everyday] = [await run("hint king poop"), await run("hint king poop --vocabulary common")];
  expect([rare.stdout, rare.stderr]).toEqual([
    "5 steps to go.\n",
    expect.stringContaining("needs a rare word. Everyday words take 7 steps"),
  ]);
  expect([everyday.stdout, everyday.stderr.includes("needs a rare")]).toEqual(["7 steps to go.\n", false]);
});
