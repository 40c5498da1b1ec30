import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../support/cli.js";
import { button, expectAccessible, expectLadder, sees, type, visit } from "./browser.js";

const GAME = "#/play?from=cold&to=warm";
const KEY = "word-ladder:game:cold warm change";
// What a released version stored. Never edit it: add a file for each new format version.
const STORED = JSON.parse(readFileSync("test/fixtures/storage-v1.json", "utf8"));

const storing = (items) => (page) =>
  page.addInitScript((entries) => {
    if (localStorage.length === 0) for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(items));

test("a game is typed at once, from both ends, and finished across a reload", async () => {
  const page = await visit(GAME, { permissions: ["clipboard-read", "clipboard-write"] });
  await sees(page, "Par 4");
  await type(page, "cord ward cxrd");
  await sees(page, "cxrd is not in the word list");
  await expectAccessible(page);
  await page.reload();
  await expectLadder(page, "cold cord ward warm");
  await type(page, "card warm");
  await sees(page, "Solved in 4 steps. Par is 4");
  await expectLadder(page, "cold cord card ward warm");
  await button(page, "Copy result").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(GAME);
  expect(copied).not.toMatch(/cord|card|ward/);
  await expectAccessible(page);
});

test("on-screen keys, undo, rising hints and giving up", async () => {
  const page = await visit(GAME);
  for (const key of [..."boly", "Backspace", "d", "Enter"]) await button(page, key).click();
  await expectLadder(page, "cold bold warm");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await sees(page, "4 steps to go");
  for (const text of ["Change letter 3", "Clue:", "The next word is cord"]) {
    await button(page, "Another hint").click();
    await sees(page, text);
  }
  await type(page, "cord");
  await expectLadder(page, "cold cord warm");
  await button(page, "Give up").click();
  await button(page, "Really give up?").click();
  await sees(page, "A par ladder");
});

test("the daily follows the local date, and solving it builds a streak", async () => {
  const before = (page) => page.clock.setFixedTime("2026-12-21T23:30:00-08:00");
  const page = await visit("#/play", { timezoneId: "America/Los_Angeles", before });
  for (const [day, from, to] of [
    [1, "song", "game"],
    [2, "stop", "coin"],
  ]) {
    await sees(page, `Daily puzzle ${day} · Par`);
    await type(page, run(["solve", from, to]).stdout.trim().split(" ").slice(1).join(" "));
    await sees(page, `Streak: ${day} day`);
    await page.clock.setFixedTime("2026-12-22T00:30:00-08:00");
    await page.reload();
  }
  await sees(page, "Streak: 2 days");
});

test("a daily begun before midnight can be finished after it", async () => {
  const before = (page) => page.clock.setFixedTime("2026-12-21T23:58:00Z");
  const page = await visit("#/play?from=song&to=game", { timezoneId: "UTC", before });
  await sees(page, "Daily puzzle 1 · Par");
  await type(page, "sang");
  await expectLadder(page, "song sang game");
  await page.clock.setFixedTime("2026-12-22T00:01:00Z");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.reload();
  await page.getByRole("link", { name: "Finish yesterday's puzzle" }).click();
  await expectLadder(page, "song sang game");
  await type(page, "sane same");
  await sees(page, "Streak: 1 day");
});

test("a hint outlasts a refusal and a reload, a double click does not give up, and tabs keep in step", async () => {
  const page = await visit(GAME);
  await button(page, "Hint").click();
  await type(page, "colx");
  await sees(page, "not in the word list");
  await sees(page, "4 steps to go");
  await page.reload();
  await sees(page, "4 steps to go");
  await button(page, "Give up").dblclick();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "Par 4");
  await type(other, "cord");
  await expectLadder(page, "cold cord warm");
});

test("a download that fails in one view spares the others, and is tried again", async () => {
  const page = await visit(GAME, { expected: /Failed to load|ERR_/ });
  await sees(page, "Par 4");
  await page.context().route("**/assets/**", (route) => route.abort());
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "could not be loaded");
  await page.goBack();
  await type(page, "cord");
  await expectLadder(page, "cold cord warm");
  await page.context().unrouteAll();
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "6 puzzles");
});

test("practice leads to a link that carries the puzzle", async () => {
  const page = await visit("#/play");
  await page.getByLabel("Length").selectOption("5");
  await button(page, "New puzzle").click();
  await page.waitForURL(/#\/play\?from=[a-z]{5}&to=[a-z]{5}$/);
  await sees(page, /^Puzzle · Par/);
});

test("what format version 1 stored opens whole, whatever the word list now says", async () => {
  const before = async (page) => {
    await page.clock.setFixedTime("2026-12-22T12:00:00Z");
    await storing(
      Object.fromEntries(Object.entries(STORED).map(([key, value]) => [key, JSON.stringify(value)])),
    )(page);
  };
  const page = await visit(GAME, { before, timezoneId: "UTC" });
  await expectLadder(page, "cold colx ward warm");
  await sees(page, "Par 7");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await sees(page, "Streak: 1 day");
  await page.getByRole("link", { name: "Make" }).click();
  expect(await page.getByLabel("Title").inputValue()).toBe("Week 1");
  expect(await page.getByLabel("Clue for cot").inputValue()).toBe("Where Sam's sister sleeps");
  expect(await page.getByLabel("Clue for dot").inputValue()).toBe("A spot");
});

test.each([
  ["cut short", '{"version":1,"data":{"from":"co', "cold cord warm"],
  ["partly damaged", JSON.stringify(STORED[KEY]).replace('"ward"', "7"), "cold colx cola warm"],
  ["from a later version", '{"version":2,"data":{}}', "cold cord warm"],
])("a saved game that is %s is kept, and play goes on", async (kind, text, ladder) => {
  const page = await visit(GAME, { before: storing({ [KEY]: text }) });
  await sees(page, "· Par");
  await type(page, kind === "partly damaged" ? "cola" : "cord");
  await expectLadder(page, ladder);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
});

test.each(["full", "blocked"])("play goes on when storage is %s", async (state) => {
  const before = (page) =>
    page.addInitScript((blocked) => {
      const refuse = () => {
        throw new DOMException("Refused");
      };
      if (blocked) Object.defineProperty(window, "localStorage", { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, state === "blocked");
  const page = await visit(GAME, { before });
  await sees(page, "Par 4");
  await type(page, "cord card ward");
  await sees(page, "Solved in 4 steps");
  await sees(page, "not saving your game");
});
