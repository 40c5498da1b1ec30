import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  downloaded,
  expectAccessible,
  expectInSight,
  link,
  sees,
  storing,
  visit,
} from "./browser.js";

import {
  expectLadders,
  expectPdfAsPreview,
  firstVisit,
  laddersOn,
  PATIENT,
  rung,
  startFrom,
} from "./make-page.js";

const SHEET = JSON.parse(readFileSync("test/fixtures/storage-v1-sheets.json", "utf8"));

test("spelling words become a sheet; a rung is edited and undone; and the PDF is the preview, also after a reload and with two tabs", async () => {
  const page = await firstVisit();
  await startFrom(page, "spelling");
  await page.getByLabel("Your words").fill("1. ship\n2. Shop, zzyzx");
  await page
    .getByLabel("Add from a file")
    .setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer: Buffer.from("word\nfish\ndish\n") });
  await expect.poll(() => page.getByLabel("Your words").inputValue(), PATIENT).toContain("dish");
  await button(page, "Make new puzzles").click();
  await expectInSight(page.getByText('Could not place "zzyzx"'));
  const made = await laddersOn(page);
  for (const word of ["ship", "shop", "fish", "dish"]) expect(made.join()).toContain(` ${word}`);

  await rung(page, "fish").click();
  await page.getByLabel("Your own word").fill("zish");
  await button(page, "Use it").click();
  await sees(page, 'We do not know the word "zish"');
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expectLadders(page, made);
  await page.getByLabel(/^Clue for ship/).fill("<b>Ελένη's</b> own clue");
  await page.reload();
  await expectLadders(page, made);
  await sees(page, 'Could not place "zzyzx"');
  await expectPdfAsPreview(page);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Title").fill("Week 3: sh");
  await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("Week 3: sh");
  await other.getByText("My sheets").click();
  await button(other, "New sheet").click();
  await button(other, "Make new puzzles").click();
  await sees(other, "6 puzzles");
  await page.reload();
  await expectLadders(page, made);
  for (const tab of [page, other]) await expectPdfAsPreview(tab);
  const { name, path } = await downloaded(page, "Download PDF");
  expect([name, readFileSync(path, "latin1").includes(`(D:${new Date().getUTCFullYear()}`)]).toEqual([
    "week-3-sh.pdf",
    true,
  ]);
});

test("a sheet is saved as a file and opens as a new one; a deleted sheet comes back; Solve adds to the open one", async () => {
  const page = await visit("#/make", { before: storing(SHEET) });
  await expectLadders(page, ["skip ship shop zhop"]);
  const clues = () => page.locator(".clue textarea").evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(await clues()).toEqual(["Hop along", "A big boat", "Where we buy bread"]);
  await page.getByText("My sheets").click();
  const { name, path } = await downloaded(page, "Save as a file");
  await button(page, "Delete this one").click();
  await expectLadders(page, []);
  await expectInSight(page.getByText("Deleted “Week 2”, with 1 ladder."));
  await button(page, "Undo").click();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: readFileSync(path) });
  await expect
    .poll(() => page.getByRole("button", { name: "Week 2 English · 1 ladder" }).count(), PATIENT)
    .toBe(2);
  expect(await clues()).toEqual(["Hop along", "A big boat", "Where we buy bread"]);
  await sees(page, "Word bank: ship, shop");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "cut.jsonl", mimeType: "text/plain", buffer: Buffer.from('{"ladder": ["ca') });
  await expectInSight(page.getByText("cut.jsonl: Line 1"));

  await link(page, "Solve").click();
  await button(page, "Add to worksheet").click();
  await link(page, "Open the worksheet").click();
  await expectLadders(page, ["skip ship shop zhop", "cold cord word worm warm"]);
  await expectPdfAsPreview(page);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("damaged");
});

test("each sheet keeps its own word list through a reload, and rerolls from it", async () => {
  const page = await firstVisit();
  await startFrom(page, "My own word list");
  for (const [title, letters] of [
    ["Greek", "αβγ"],
    ["Russian", "абв"],
  ]) {
    const words = [...letters].flatMap((a) =>
      [...letters].flatMap((b) => [...letters].map((c) => a + b + c)),
    );
    await page.getByLabel("Paste words").fill(words.join(" "));
    await button(page, "Use these words").click();
    await expect
      .poll(() => page.evaluate(() => document.querySelector(".report")?.textContent), PATIENT)
      .toContain("Read 27");
    await page.getByLabel("Number of puzzles").fill("1");
    await button(page, "Make new puzzles").click();
    await expect
      .poll(async () => (await laddersOn(page)).join(), PATIENT)
      .toMatch(new RegExp(`^[${letters} ]+$`));
    await page.getByLabel("Title").fill(title);
  }
  await page.reload();
  await page.getByText("My sheets").first().click();
  await page.getByRole("button", { name: /^Greek/ }).click();
  const before = await laddersOn(page);
  await button(page, "Reroll puzzle 1").click();
  await expect.poll(() => laddersOn(page), PATIENT).not.toEqual(before);
  expect((await laddersOn(page)).join()).toMatch(/^[αβγ ]+$/);
});
