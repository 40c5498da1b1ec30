import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectInSight,
  expectLadder,
  link,
  sees,
  storing,
  type,
  visit,
} from "./browser.js";

const GAME = "#/play?from=cold&to=warm";
const SHORT = { width: 360, height: 560 };
const KEY = "word-ladder:game:cold warm change";
// What a released version stored. Never edit it: add a file for each new format version.
const STORED = JSON.parse(readFileSync("test/fixtures/storage-v1.json", "utf8"));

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
  await page.context().route(/assets\/(?!make-view)/, (route) => route.abort());
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "could not be loaded");
  await page.goBack();
  await sees(page, "Par 4");
  await type(page, "cord");
  await expectLadder(page, "cold cord warm");
  await page.context().unrouteAll();
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "6 puzzles");
});

test("if Make itself cannot be fetched, it says so, and a reload brings it", async () => {
  const before = (fresh) => fresh.route("**/make-view*", (route) => route.abort(), { times: 1 });
  const page = await visit("#/make", { before, expected: /Failed to load|ERR_/ });
  await sees(page, "Make could not be loaded");
  await button(page, "Try again").click();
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
    await storing(STORED)(page);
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

test("the fields that were added to version 1 open too", async () => {
  const more = JSON.parse(readFileSync("test/fixtures/storage-v1-more.json", "utf8"));
  const page = await visit("", { before: storing(more) });
  await expectLadder(page, "cold cord Hidden Hidden warm");
  await link(page, "Play").click();
  await sees(page, /^At par1$/);
  await page.getByRole("link", { name: "head → tail" }).click();
  await sees(page, "Everyday words take 5 steps");
  await type(page, "teal teil");
  await sees(page, "Solved in 4 steps, on a replay");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("damaged");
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
  const page = await visit(GAME, { before, viewport: SHORT });
  await sees(page, "Par 4");
  await type(page, "cord card ward");
  await sees(page, "Solved in 4 steps");
  await expectInSight(page.getByText("not saving your game"));
});

test("practice takes a theme and moves, and a game that is left can be found again", async () => {
  const page = await visit("#/play");
  await page.getByLabel("Theme").selectOption("animals");
  await page.getByLabel("Moves").selectOption("change,swap");
  await button(page, "New puzzle").click();
  await page.waitForURL(/moves=change,swap$/);
  const ends = await page.locator("h1 b").allTextContents();
  const animals = readFileSync("data/english/themes/topics/animals.txt", "utf8").split(/\s+/);
  expect(animals).toEqual(expect.arrayContaining(ends));
  await button(page, "Hint").click();
  await sees(page, "to go");
  await link(page, "Solve").click();
  await link(page, "Play").click();
  await page.getByRole("link", { name: ends.join(" → ") }).click();
  await sees(page, "to go");
});

test("a newcomer is led to the daily, and told the rules, par and the colours", async () => {
  const page = await visit("", { viewport: SHORT });
  await sees(page, "Yellow is the letter that moved");
  await expectInSight(link(page, "Try today's daily puzzle").locator(".."));
  const colourOfMark = () =>
    page
      .locator(".ladder .marked")
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
  const moved = await colourOfMark();
  await link(page, "Try today's daily puzzle").click();
  for (const text of ["to make a real word", "Par is the fewest steps", "Green letters match"]) {
    await expectInSight(page.getByText(text).locator("xpath=ancestor-or-self::*[self::p or self::div][1]"));
  }
  expect(await colourOfMark()).not.toBe(moved);
});

test("a puzzle's link can be copied before the game ends", async () => {
  const page = await visit(`${GAME}&moves=change,swap`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Copy link").click();
  await sees(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test.each([360, 320])("at %d by 560 nothing is covered or cut, even at the last hint", async (width) => {
  // These words are a later daily, and so far any other puzzle.
  const before = (fresh) => fresh.clock.setFixedTime("2026-12-21T12:00:00Z");
  const page = await visit("#/play?from=mark&to=golf", { viewport: { width, height: 560 }, before });
  const target = page.locator(".board li").last();
  await expectInSight(target);
  await type(page, "mare more");
  for (const name of ["Hint", "Another hint", "Another hint", "Another hint"])
    await button(page, name).click();
  await sees(page, /^The next word is mole\.$/);
  await expectInSight(target);
  await expectInSight(page.locator(".gap"));
  const cut = await page.locator(".keys button, select").evaluateAll((controls) =>
    controls
      // The menu of languages shows only when it is open.
      .filter((control) => getComputedStyle(control).opacity !== "0")
      .filter((control) => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(control).font;
        const texts = [...(control.options ?? [control])].map(
          ({ textContent }) => pen.measureText(textContent).width,
        );
        // A menu needs room for its arrow.
        return Math.max(...texts) > control.clientWidth - (control.options ? 32 : 0);
      })
      .map(({ textContent }) => textContent),
  );
  expect(cut).toEqual([]);
  await expectAccessible(page);
});

test("either end can be taken back, and the hint to undo is free", async () => {
  const page = await visit("#/play?from=thing&to=cheek");
  await sees(page, "Par 5");
  await type(page, "thong creek thing");
  await sees(page, "thing is already on the ladder");
  await button(page, "Hint").click();
  await sees(page, "Undo thong");
  await button(page, "Undo").click();
  await expectLadder(page, "thing creek cheek");
  await type(page, "think");
  await button(page, "Take back creek").click();
  await expectLadder(page, "thing think cheek");
  await type(page, "thick chick check");
  await sees(page, "Solved in 5 steps. Par is 5");
});

test("the record keeps a win through any replay", async () => {
  const page = await visit(GAME);
  await sees(page, "Par 4");
  await type(page, "cord card ward");
  for (const name of ["Play again", "Give up", "Really give up?", "Play again"])
    await button(page, name).click();
  await sees(page, "You gave up on this one before");
  expect(await page.locator(".record dd").allTextContents()).toEqual(["1", "1", "1", "0", "0"]);
});

test("a misspelt end can be mended with a tap", async () => {
  const page = await visit("#/play?from=haed&to=tail", { viewport: SHORT });
  await expectInSight(button(page, "head"));
  await button(page, "head").click();
  await sees(page, "Everyday words take 5 steps");
  await button(page, "Give up").click();
  await button(page, "Really give up?").click();
  await button(page, "Play again").click();
  await sees(page, "You gave up on this one before");
});
