// Solve, where two of its features meet.

import { expect, test } from "vitest";
import { button, expectInSight, expectLadder, link, pasteList, sees, visit } from "./browser.js";

const rungsOn = async (page) => (await page.locator(".ladder > li .unseen").allTextContents()).join(" ");

test("a double tap bans one word, the next puzzle bans none, and dropped rungs are named", async () => {
  const page = await visit("#/solve?from=cold&to=warm&hints=1&shown=cord,word&rungs=c___,...");
  await button(page, "Go on without word").dblclick({ delay: 80 });
  await expectLadder(page, "cold cord Hidden Hidden warm");
  expect(page.url()).toContain("avoid=word&");
  await page.getByLabel("From").fill("cat");
  await page.getByLabel("To", { exact: true }).fill("dog");
  await button(page, "Solve").click();
  await sees(page, "The rungs “c___ ...” were left out");
  expect(page.url()).toMatch(/from=cat&to=dog&hints=1$/);
});

test("each revealed rung is on the screen with the button, and the link can be copied", async () => {
  const page = await visit("#/solve?from=lion&to=swim&hints=1", {
    viewport: { width: 360, height: 480 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const reveal = button(page, "Reveal the next step");
  await reveal.scrollIntoViewIfNeeded();
  for (const step of [1, 2, 3]) {
    await reveal.click();
    await expectInSight(page.locator(".ladder > li").nth(step).locator("button"));
    await expectInSight(reveal);
  }
  await button(page, "Copy link").click();
  await sees(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a ladder goes on a sheet once", async () => {
  const page = await visit("#/solve?from=cat&to=dog");
  for (const _ of [1, 2]) {
    await button(page, "Add to worksheet").click();
    await link(page, "Open the worksheet").click();
    await sees(page, /^1 puzzle$/);
    await page.goBack();
  }
});

test("an own list can be had again after a friend's link, edited after a reload, and has its own column", async () => {
  const page = await visit("");
  await pasteList(page, "haus\nmaus\nmais");
  await sees(page, "Your list has neither “cold” nor “warm”");
  await page.goto(page.url().replace(/#.*/, "#/solve?from=haus&to=mais"));
  await page.reload();
  await page.getByText("Your own word list").click();
  await button(page, "Use “Pasted words” again").click();
  await sees(page, "Read 3 entries");
  expect(await rungsOn(page)).toBe("haus maus mais");
  const box = page.getByLabel("Paste words");
  await expect.poll(() => box.inputValue()).toBe("haus\nmaus\nmais");
  await page.getByLabel("Column").fill("7");
  await page.getByLabel("Column").press("Enter");
  await box.fill("haus\nhais\nmais");
  await button(page, "Use these words").click();
  await expectLadder(page, "haus hais mais");
  expect(await page.getByLabel("Column").inputValue()).toBe("");
});

test.each([
  ["#/solve?from=cold&to=warm", "4 steps"],
  ["#/play?from=cold&to=warm", "Par 4"],
])("at %s a failed download has a button, and a full stop does no harm", async (address, text) => {
  const before = (fresh) => fresh.context().route(/common-4/, (route) => route.abort());
  const page = await visit(`${address}.`, { before, expected: /Failed to load|ERR_/ });
  await sees(page, "could not be loaded");
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await sees(page, text);
});

test("spaced blanks are explained, rungs get advice, and a friend's list does not follow to the next puzzle", async () => {
  const page = await visit("#/solve?from=head&to=tail&list=gone&rungs=heal");
  await sees(page, "Rarer words do it in");
  await page.getByLabel("Known rungs").fill("h _ a l");
  await button(page, "Solve").click();
  await sees(page, "with no spaces inside it");
  await page.getByLabel("Known rungs").fill("h_al");
  await button(page, "Solve").click();
  await page.waitForURL(/rungs=h_al$/);
});
