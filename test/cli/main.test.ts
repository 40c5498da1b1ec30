import { expect, test } from "vitest";
import { LIST, run, start } from "../support/cli.js";

test.each([
  ["solve cat dog --dict -", 0, "cat cot cog dog\n", ""],
  ["solve cat emu --dict -", 1, "", "No ladder"],
  ["solve cat --dict -", 2, "", "takes two words"],
])("in a process of its own, %s ends with status %d", (args, status, stdout, note) => {
  expect(start(args, LIST)).toEqual({ status, stdout, stderr: expect.stringContaining(note) });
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
  ["generate --include 12,34", "needs words"],
  ["generate --theme constructor", "Choose animals, "],
  ["words --phonics long-a", "Choose from short-a, "],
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
