import { expect, test } from "vitest";
import { button, expectAccessible, expectInSight, sees } from "./browser.js";

import { expectPdfAsPreview, firstVisit, laddersOn, PATIENT, rung, typing } from "./make-page.js";

test("a ladder is typed, mended where it is wrong, extended and reordered, and each change can be undone", async () => {
  const page = await typing("cat dog", "h_t ... hug");
  await button(page, "Download PDF").click();
  await expectInSight(page.getByText("dog changes 3 letters of cat"));
  await sees(page, "First mend the place marked in red");
  await button(page, "Add rungs here").click();
  await button(page, "cot, 2 steps to dog").click();
  await sees(page, "After cot");
  await button(page, "Finish it for me").click();
  await expect.poll(async () => (await laddersOn(page))[0]).toBe("cat cot dot dog");
  expect(await page.getByRole("alert").count()).toBe(0);
  await rung(page, "dot").click();
  await button(page, "cog").click();
  await button(page, "Extend").first().click();
  await page.getByLabel("A word to aim for").fill("pig");
  await button(page, "dig, 1 step to pig").waitFor();
  await expectAccessible(page);
  await button(page, "Finish it for me").click();
  await rung(page, "cat").click();
  await button(page, "Remove").click();
  await button(page, "Move, remove or caption").first().click();
  await button(page, "Move down").click();
  await expect.poll(async () => (await laddersOn(page))[1]).toBe("cot cog dog dig pig");
  for (let undos = 0; undos < 6; undos++) await button(page, "Undo").click();
  await expect.poll(async () => (await laddersOn(page))[0]).toBe("cat dog");
  await button(page, "Redo").click();
  await expect.poll(async () => (await laddersOn(page))[0]).toBe("cat cot dog");
});

test("an edited clue is marked, prints only where its word is a blank, and can be reset; a bad one is marked as it is typed", async () => {
  const page = await typing("cat cot dot", "cot hot hat");
  const box = page.getByLabel(/^Clue for cot/);
  const builtIn = await box.inputValue();
  await box.fill("Baby bed");
  await sees(page, "Edited for cot on this sheet");
  await expectPdfAsPreview(page);
  for (const key of ["Home", "Enter", "A", "Space"]) await box.press(key);
  expect(await box.inputValue()).toBe("A Baby bed");
  await box.fill("梯");
  await page.getByLabel(/^Clue for hot/).fill("🔥");
  expect(await page.getByRole("alert").allTextContents()).toEqual([
    expect.stringContaining("梯"),
    expect.stringContaining("🔥"),
  ]);
  await button(page, "Reset the clue of cot").click();
  await button(page, "Reset the clue of hot").click();
  expect([await box.inputValue(), await page.getByRole("alert").count()]).toEqual([builtIn, 0]);

  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await button(page, "Download PDF").dblclick();
  await button(page, "Save as a file").click();
  await expect.poll(() => names, PATIENT).toEqual(["word-ladders.pdf", "word-ladders.jsonl"]);
});

test("the second half of a double tap on Remove lands on nothing", async () => {
  const page = await firstVisit();
  await button(page, "Move, remove or caption").first().click();
  await page.evaluate(() => {
    window.taps = 0;
    document.body.addEventListener("click", () => window.taps++);
  });
  await button(page, "Remove ladder").dblclick();
  await expectInSight(page.getByText("Removed the ladder from"));
  expect([(await laddersOn(page)).length, await page.evaluate("taps")]).toEqual([5, 1]);
});
