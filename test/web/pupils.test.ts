import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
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
  for (const key of [..."sx", "Erase", ..."hop"]) await button(page, key).click();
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
