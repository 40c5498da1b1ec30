// Play, where two of its features meet.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, expectInSight, expectLadder, link, sees, storing, type, visit } from "./browser.js";

const GAME = "#/play?from=cold&to=warm";
const DAY_ONE = JSON.parse(readFileSync("test/fixtures/storage-v1.json", "utf8"))["word-ladder:daily:1"];
const on = (day, items) => ({
  timezoneId: "UTC",
  async before(page) {
    await page.clock.setFixedTime(`2026-12-${day}T13:00:00Z`);
    await storing(items)(page);
  },
});

test.each([
  [360, 640],
  [740, 360],
  [1024, 690],
])("at %d by %d the keys and buttons keep still, and the gap stays in sight", async (width, height) => {
  const page = await visit(GAME, { viewport: { width, height } });
  const controls = page.locator(".keys button, .buttons button");
  await sees(page, "Par 4");
  const places = () =>
    controls.evaluateAll((all) => all.map((control) => JSON.stringify(control.getBoundingClientRect())));
  const first = await places();
  await expectInSight(button(page, "Backspace"));
  await type(page, "bold bolt boot boat coat moat");
  for (const name of ["Hint", "Another hint", "Another hint", "m", "Give up"])
    await button(page, name).click();
  await expectInSight(page.locator(".gap"));
  expect(await places()).toEqual(first);
});

test("a new puzzle is one that the player has not had, until there is none", async () => {
  const page = await visit("#/play");
  await page.getByLabel("Theme").selectOption("winter");
  await page.getByLabel("Length").selectOption("5");
  const had = [];
  const done = page.getByText("You have played every puzzle of this kind");
  while (!(await done.isVisible())) {
    const before = page.url();
    await button(page, "New puzzle").press("Enter");
    await expect.poll(async () => page.url() !== before || done.isVisible(), { timeout: 10_000 }).toBe(true);
    if (page.url() === before) break;
    expect(had).not.toContain(page.url());
    had.push(page.url());
    await button(page, "Hint").click();
    await sees(page, "to go");
  }
  expect(had.length).toBeGreaterThan(0);
});

test("giving up says that it ends a streak", async () => {
  const page = await visit("#/play", on(22, { "word-ladder:daily:1": DAY_ONE }));
  await button(page, "Give up").click();
  await expectInSight(page.getByText("Giving up ends your streak of 1 day."));
  await button(page, "Really give up?").click();
  await sees(page, /^Streak0$/);
});

test("a stored daily with a damaged end has the daily's own", async () => {
  const data = { ...DAY_ONE.data, to: "sank", rungs: DAY_ONE.data.rungs.slice(0, 1) };
  const page = await visit("#/play", on(21, { "word-ladder:daily:1": { version: 1, data } }));
  await expectLadder(page, "song sang game");
  await sees(page, /^Streak0$/);
});

test("a game that is not saved says so after another view", async () => {
  const before = (fresh) =>
    fresh.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full");
      };
    });
  const page = await visit(GAME, { before });
  await sees(page, "Par 4");
  await type(page, "cord");
  await sees(page, "not saving your game");
  await link(page, "Solve").click();
  await page.goBack();
  await expectLadder(page, "cold cord warm");
  await sees(page, "not saving your game");
});

test("letters after the language menu are a word, and a dead key after a button reaches the field", async () => {
  const page = await visit("#/play?from=cast&to=fish");
  await sees(page, "· Par");
  await page.getByLabel("Language").focus();
  await type(page, "fast");
  await expectLadder(page, "cast fast fish");
  await button(page, "Hint").click();
  await button(page, "Another hint").dispatchEvent("keydown", { key: "Dead" });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.insertText", { text: "é" });
  await expect.poll(() => page.locator(".gap .tiles").textContent()).toBe("É");
});

test("a reopened game has its capitals, and so have its sentences", async () => {
  const page = await visit("#/play?from=bach&to=tuch&language=de");
  await sees(page, "passen zu Tuch");
  await type(page, "dach");
  await expectLadder(page, "bach dach tuch");
  await page.reload();
  await expect.poll(() => page.locator(".spelling").allTextContents()).toEqual(["Bach", "Dach", "Tuch"]);
  await type(page, "dach");
  await sees(page, "Dach steht schon");
});
