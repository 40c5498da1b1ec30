import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, downloadText, expectAccessible, expectInSight, sees, visit } from "./browser.js";
import { expectLadders, firstVisit, rung, startFrom, typing } from "./make-page.js";

const TABLET = { viewport: { width: 768, height: 1024 } };

test("on a tablet, a pasted week is a PDF in three taps, and a word can be struck out", async () => {
  const page = await firstVisit(TABLET);
  await startFrom(page, "spelling");
  await page.keyboard.insertText("Week 3\n1. Because\n2. Friend\n3. Can’t\n4. February\n5. 4th");
  await expectInSight(page.getByText('Not taken as spelling words: "Week 3", "4th"'));
  await expectInSight(button(page, "Make new puzzles"));
  await button(page, "Make new puzzles").click();
  const pdf = await downloadText(page);
  for (const word of ["because", "friend", "can't", "February"]) expect(pdf).toContain(`→${word}`);
  await expectAccessible(page);
  await button(page, "Strike out February").click();
  await button(page, "Make new puzzles").click();
  expect(await downloadText(page)).not.toContain("February");
});

test("the rung editor offers leaps, and a typed leap has a note until it is said to be meant", async () => {
  const page = await typing("walk talk chalk");
  await sees(page, "Check that it is no typo");
  await button(page, "It is meant").click();
  await page.getByText("no typo").waitFor({ state: "detached" });
  await rung(page, "chalk").click();
  await page.locator(".leaps").getByRole("button", { name: "talking", exact: true }).click();
  await expectLadders(page, ["walk talk talking"]);
});

test("a pupil types words without their marks, and then the words to practise", async () => {
  const packed = readFileSync("test/fixtures/pupils-link-v1-leaps.txt", "utf8").trim();
  const page = await visit(`pupils.html#${packed}`, TABLET);
  await sees(page, "Week 4");
  const saved = readFileSync("test/fixtures/puzzles/saved-sheet-v1-leaps.jsonl", "utf8").split("\n");
  for (const word of JSON.parse(saved[1]).ladder.slice(1)) await page.keyboard.type(word);
  await sees(page, "Solved!");
  await page.getByText("Also practise").click();
  await sees(page, "A road in California");
  await expectAccessible(page);
  await page.keyboard.type("zzyzx");
  await sees(page, "Solved!");
});
