import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, downloaded, expectLadder, link, sees, type, visit } from "./browser.js";
import { firstVisit, laddersOn, PATIENT, startFrom } from "./make-page.js";

const GAME = "#/play?from=cold&to=warm";
// Never edit it: add a file for each new field or format.
const BACKUP = readFileSync("test/fixtures/backup-v1.json", "utf8");
const restore = (page, text) =>
  page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
const persisting = (granted) => (page) =>
  page.addInitScript((answer) => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = "yes";
      return answer;
    };
  }, granted);

test.each([true, false])(
  "lasting storage is asked for with the first save (granted: %s)",
  async (granted) => {
    const page = await visit(GAME, { before: persisting(granted) });
    await sees(page, "Par 4");
    expect(await page.locator("[data-asked]").count()).toBe(0);
    await type(page, "cord");
    await page.locator("[data-asked]").waitFor();
    await page.getByText("may erase your sheets").waitFor({ state: granted ? "hidden" : "visible" });
  },
);

test("a backup takes sheets, their lists and games to another browser, and merges with what is there", async () => {
  const page = await firstVisit();
  await startFrom(page, "list");
  await page.getByLabel("Paste words").fill("haus maus mais mail meil");
  await button(page, "Use these words").click();
  await sees(page, "Read 5 entries");
  await button(page, "Make new puzzles").click();
  await expect.poll(async () => (await laddersOn(page))[0], PATIENT).toMatch(/haus/);
  await page.goto(page.url().replace(/#.*/, GAME));
  await sees(page, "Par 4");
  await type(page, "cord card ward");
  await sees(page, "Solved in 4");
  const text = readFileSync((await downloaded(page, "Save a backup")).path, "utf8");

  const other = await visit(GAME);
  await sees(other, "Par 4");
  await type(other, "bold");
  await expectLadder(other, "cold bold warm");
  await restore(other, text);
  await sees(other, "Restored 1 sheet and 1 game");
  await expectLadder(other, "cold cord card ward warm");
  await link(other, "Make").click();
  await sees(other, "Read 5 entries");
  await other.getByLabel("Title").fill("Changed since");
  for (const sheets of ["1 sheet", "0 sheets"]) {
    await restore(other, text);
    await sees(other, `Restored ${sheets} and 0 games`);
  }
  expect(await other.getByLabel("Title").inputValue()).toBe("Changed since");
});

test("a backup of version 1 opens whole, and a damaged or later one changes nothing", async () => {
  const page = await visit("#/play");
  await restore(page, BACKUP.slice(0, -20));
  await sees(page, "or it is damaged");
  await restore(page, BACKUP.replace('"version":1', '"version":2'));
  await sees(page, "from a later version of Word Ladder");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await restore(page, BACKUP.replace('"from":"cold"', '"from":7'));
  await sees(page, /Restored 1 sheet and 1 game.*left out: 1/);
  await restore(page, BACKUP);
  await sees(page, /^At par2$/);
  await link(page, "Make").click();
  await sees(page, "Read 5 entries");
  expect(await page.getByLabel("Title").inputValue()).toBe("Woche 1");
  await link(page, "Solve").click();
  await page.getByText("Your own word list").click();
  await button(page, "Use “Pasted words” again").waitFor();
});
