import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { packSheet } from "../../src/worksheet/page/packed-sheet.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { puzzle } from "../support/sheets.js";
import {
  button,
  downloaded,
  downloadText,
  expectAccessible,
  expectInSight,
  sees,
  storing,
  visit,
} from "./browser.js";

const SHEET = JSON.parse(readFileSync("test/fixtures/storage-v1-sheets.json", "utf8"));
const PACKED = readFileSync("test/fixtures/pupils-link-v1.txt", "utf8").trim();

/** The app as if a school hosted it. Nothing leaves the browser: each request is answered from the built folder. */
const HOSTED = {
  address: "https://school.test/ladders/",
  before: (page) =>
    page.context().route("https://school.test/**", (route) => {
      const path = new URL(route.request().url()).pathname.replace("/ladders/", "") || "index.html";
      return route.fulfill({ path: `dist/web/${path}` });
    }),
};

async function playWeekTwo(page) {
  await sees(page, "Where we buy bread");
  await page.keyboard.type("slip");
  await expectInSight(page.getByText("Not slip. Try again."));
  await expectAccessible(page);
  await page.keyboard.type("ship\n");
  await sees(page, "Yes, ship!");
  await page.reload();
  await button(page, "Show a letter").click();
  await sees(page, "Letter 1 is s.");
  for (const key of [..."x", "Erase", ..."hop"]) await button(page, key).click();
  await expectInSight(page.getByText("Solved!"));
  await expectAccessible(page);
}

test("the exported file is played from disk, with no network; on this machine there is no link", async () => {
  const page = await visit("#/make", { before: storing(SHEET) });
  await page.getByText("For a tablet").click();
  await sees(page, "pupils could not reach a link");
  const { name, path } = await downloaded(page, "Download page for pupils");
  const folder = mkdtempSync(join(tmpdir(), "word-ladder-pupils-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(path, join(folder, name));
  await playWeekTwo(await visit("week-2.html", { address: `${pathToFileURL(folder)}/`, offline: true }));
});

test("a hosted app gives a link that plays in a new profile, and a QR code of it on the PDF", async () => {
  const before = async (page) => {
    await HOSTED.before(page);
    await storing(SHEET)(page);
  };
  const page = await visit("#/make", {
    ...HOSTED,
    before,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByText("For a tablet").click();
  await button(page, "Copy link for pupils").click();
  await sees(page, "Copied");
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByLabel("Print a QR code").check();
  expect(await downloadText(page)).toContain("Scanthis");
  expect(readFileSync((await downloaded(page, "Download PDF")).path, "latin1")).toContain(
    `/URI (${address})`,
  );
  await playWeekTwo(await visit(address.slice(HOSTED.address.length), HOSTED));
});

test("a link of version 1 plays, in any script, and its text stays text", async () => {
  const page = await visit(`pupils.html#${PACKED}`);
  await sees(page, "Week 1 <b>");
  await page.keyboard.type("COT");
  await button(page, "Next ladder").click();
  for (const key of "кит") await button(page, key).click();
  await sees(page, "Solved! You did all 2 ladders.");
});

test.each([
  ["", "needs a link"],
  [`#${PACKED.slice(0, -9)}`, "cut short or damaged"],
  [`#2${PACKED.slice(1)}`, "later version"],
])("a bad link gets a message: %#", async (hash, message) => {
  expect(await (await visit(`pupils.html${hash}`)).getByRole("alert").textContent()).toContain(message);
});

test("an extra tap erases nothing, Enter goes on, and a reload keeps the ladder", async () => {
  const page = await visit(`pupils.html#${PACKED}`);
  await page.keyboard.type("co");
  await button(page, "Show a letter").click();
  await sees(page, "Solved!");
  await page.reload();
  await sees(page, "Solved!");
  await page.keyboard.press("Enter");
  await sees(page, "Ladder 1, solved!");
  const { x, y } = await button(page, "Show a letter").boundingBox();
  for (let taps = 0; taps < 6; taps++) await page.mouse.click(x + 60, y + 15);
  await sees(page, "You did all 2 ladders");
  for (const answer of ["No", "Yes, erase"]) {
    expect(await button(page, "Ladder 1, solved").count()).toBe(1);
    await button(page, "Start again").click();
    await button(page, answer).click();
  }
  await button(page, "Ladder 1").waitFor();
});

test("on a tablet on its side the bank and the clues stay in sight and are ticked off; German keys take three rows", async () => {
  const ladder = "bach dach doch loch koch kocht locht licht sicht nicht nacht macht".split(" ");
  const clues = Object.fromEntries(ladder.slice(1, -1).map((word, i) => [word, `Hinweis ${i}`]));
  const puzzles = [puzzle(ladder, { clues, moves: ["change", "add-remove"] })];
  const packed = packSheet(newSheet({ language: "de", wordBank: true, shuffle: true, puzzles }));
  const page = await visit(`pupils.html#${packed}`, { viewport: { width: 1024, height: 690 } });
  await page.keyboard.type(ladder.slice(1, -2).join(""));
  for (const part of [page.locator(".current"), page.locator(".bank"), page.getByText("Hinweis 9")])
    await expectInSight(part);
  expect(await page.locator("aside span").allTextContents()).toEqual(["nacht", "Hinweis 9"]);
  const tops = await page
    .locator(".keys button")
    .evaluateAll((keys) => keys.map(({ offsetTop }) => offsetTop));
  expect(new Set(tops).size).toBe(3);
  await expectAccessible(page);
});
