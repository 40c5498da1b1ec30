import { expect, test } from "vitest";
import { button, downloadText, sees } from "./browser.js";
import { expectLadders, firstVisit, laddersOn, PATIENT, startFrom } from "./make-page.js";

async function makeSeries(page, count) {
  await startFrom(page, "A book or a series");
  await page.getByLabel("Number of puzzles").fill(`${count}`);
  await button(page, "Make new puzzles").click();
  await sees(page, `${count} puzzles`);
  return (await laddersOn(page)).flatMap((ladder) => ladder.match(/^\w+|\w+$/g));
}

test("a book is one more start, a second keeps clear of the first, and a teacher gets the worksheet back", async () => {
  const page = await firstVisit();
  expect(await button(page, "Download artwork").count()).toBe(0);
  const first = await makeSeries(page, 60);
  expect(await downloadText(page)).toMatch(/^WordLadders60puzzles.*Howtoplay.*Answers/);

  await page.getByText("My sheets").first().click();
  await button(page, "New sheet").click();
  await startFrom(page, "A book or a series");
  await page.getByLabel(/60 ladders/).check();
  expect((await makeSeries(page, 45)).filter((end) => first.includes(end))).toEqual([]);
  const artwork = page.waitForEvent("download");
  await button(page, "Download artwork").click();
  expect((await artwork).suggestedFilename()).toBe("word-ladders.zip");

  const clue = () => page.locator(".clue textarea").first().inputValue();
  const witty = await clue();
  await page
    .getByLabel("Clues", { exact: true })
    .or(page.locator("select", { hasText: "for adults" }))
    .selectOption({ label: "Written, for children" });
  await expect.poll(clue, PATIENT).not.toBe(witty);
  await button(page, "Undo").click();
  await expect.poll(clue, PATIENT).toBe(witty);

  await startFrom(page, "A surprise");
  await button(page, "Make new puzzles").click();
  await sees(page, "6 puzzles");
  expect(await downloadText(page)).toMatch(/NameDate.*Answerkey/);
});

test("several pasted ladders become as many puzzles", async () => {
  const page = await firstVisit();
  await startFrom(page, "Design one myself");
  await page.getByLabel("Type a ladder").fill("1. red > bed > bad\n\nP I G\nb i g\nB A G");
  await button(page, "Start with this ladder").click();
  await expectLadders(page, ["red bed bad", "pig big bag"]);
});
