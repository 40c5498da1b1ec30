import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import jsQR from "jsqr";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { packSheet } from "../../src/worksheet/page/packed-sheet.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { puzzle } from "../support/sheets.js";
import { button, downloaded, expectAccessible, expectInSight, sees, storing, visit } from "./browser.js";

const SHEET = JSON.parse(readFileSync("test/fixtures/storage-v1-sheets.json", "utf8"));
const PACKED = readFileSync("test/fixtures/pupils-link-v1.txt", "utf8").trim();

/** The address of the app on a school's static host. Over plain HTTP, a page has no clipboard and no service worker. */
async function hosted() {
  const files = sirv("dist/web");
  const host = createServer((request, response) => {
    if (!request.url.startsWith("/class/ladders/")) return response.writeHead(404).end();
    files(Object.assign(request, { url: request.url.slice("/class/ladders".length) }), response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    host.close();
    host.closeAllConnections();
  });
  return `http://school.test:${host.address().port}/class/ladders/`;
}

/** What a camera would read off the PDF: its small squares are painted, and then scanned. */
function scanned(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/stream\n(.*?)\nendstream/gs)];
  const drawing = streams
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"))
    .join("\n");
  const [zoom, side] = [3, 2600];
  const pixels = new Uint8ClampedArray(4 * side * side).fill(255);
  for (const found of drawing.matchAll(/^(\S+) (\S+) (\S+) \3 re$/gm)) {
    const [x, y, size] = found.slice(1).map((points) => zoom * points);
    const [left, right] = [x, x + size].map(Math.round);
    for (let row = Math.round(y); size < 5 * zoom && row < Math.round(y + size); row++)
      pixels.fill(0, 4 * (row * side + left), 4 * (row * side + right));
  }
  return jsQR(pixels, side, side)?.data;
}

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

test("an app hosted under a sub-path gives a link and a QR code that play in a new profile", async () => {
  const address = await hosted();
  const page = await visit("#/make", { address, before: storing(SHEET) });
  await page.getByText("For a tablet").click();
  const link = await page.getByRole("link", { name: "Try it" }).getAttribute("href");
  expect(link).toMatch(new RegExp(`^${address}pupils\\.html#1\\.`));
  await button(page, "Copy link for pupils").click();
  expect(await page.locator(".to-copy textarea").inputValue()).toBe(link);
  await page.getByLabel("Print a QR code").check();
  const code = scanned(readFileSync((await downloaded(page, "Download PDF")).path));
  expect(code).toBe(link);
  await playWeekTwo(await visit(code.slice(address.length), { address }));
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
