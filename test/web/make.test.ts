import { expect, test } from "vitest";
import { button, downloadText, expectAccessible, expectInSight, link, sees, visit } from "./browser.js";

import { expectLadders, expectPdfAsPreview, firstVisit, laddersOn, PATIENT, startFrom } from "./make-page.js";

test("making new puzzles by Enter can be undone, a reroll brings nothing back, and a job that is left is not lost", async () => {
  const page = await firstVisit();
  const first = await laddersOn(page);
  await page.getByLabel("Number of puzzles").fill("2");
  await expectInSight(page.getByText("not from your new choices"));
  await page.getByLabel("Number of puzzles").press("Enter");
  await link(page, "Solve").click();
  await link(page, "Make").click();
  await sees(page, "2 puzzles");
  await expectPdfAsPreview(page);
  const [kept, rejected] = await laddersOn(page);
  await button(page, "Reroll puzzle 2").click();
  await expectLadders(page, [kept, expect.not.stringMatching(rejected)]);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(
    `"rejected":${JSON.stringify([rejected.split(" ")])}`,
  );
  for (const _ of [1, 2]) await button(page, "Undo").click();
  await expectLadders(page, first);
});

test("it starts from a lesson, a theme, two words or an own list, with steps, moves and the layout options", async () => {
  const page = await firstVisit();
  async function make(start, fill, pattern) {
    await startFrom(page, start);
    await fill();
    await button(page, "Make new puzzles").click();
    await expect.poll(async () => (await laddersOn(page))[0], PATIENT).toMatch(pattern);
  }
  await page.getByText("Steps and moves").click();
  await page.getByLabel("Steps", { exact: true }).selectOption("5");
  await make(
    "phonics",
    () => page.getByLabel("Lesson", { exact: true }).selectOption("short-i"),
    /^(\w?i\w ?){6}$/,
  );
  await page.getByLabel("Steps", { exact: true }).selectOption("");
  await make(
    "theme",
    () => page.getByLabel("Theme", { exact: true }).selectOption("opposites"),
    /^(?!(\w?i\w ?){6}$)/,
  );
  await page.getByLabel("Add or remove a letter").check();
  await make(
    "Two words",
    async () => {
      await page.getByLabel("From", { exact: true }).fill("Cat");
      await page.getByLabel("To", { exact: true }).fill("horse");
    },
    /^cat .* horse$/,
  );
  await page.getByText("More about the layout").click();
  for (const option of ["Word bank", "Hide the last word", "Large boxes"])
    await page.getByLabel(option).check();
  await page.getByLabel(/^Clue for horse/).waitFor();
  await expectPdfAsPreview(page);
  await make(
    "list",
    async () => {
      await page.getByLabel("Paste words").fill("haus maus mais mail meil");
      await button(page, "Use these words").click();
      await sees(page, "Read 5 entries");
    },
    /haus/,
  );
  await expectAccessible(page);
});

test("a download waits for the puzzles asked for before it, and adult clues are pointed out", async () => {
  const page = await visit("#/make");
  await page.getByLabel("Number of puzzles").fill("40");
  await button(page, "Make new puzzles").click();
  expect(await downloadText(page)).toContain("40.");
  await startFrom(page, "Design one myself");
  await page.getByLabel("Type a ladder").fill("woad wold weld");
  await button(page, "Add to these").click();
  await sees(page, "from WordNet, a dictionary for adults");
});

test("a reroll keeps the spelling words after the form has moved on, and an undo on another sheet says so", async () => {
  const page = await firstVisit();
  await startFrom(page, "spelling");
  await page.getByLabel("Your words").fill("ship shop");
  await button(page, "Make new puzzles").click();
  await sees(page, /^1 puzzle$/);
  await startFrom(page, "theme");
  await button(page, "Add to these").click();
  await sees(page, "7 puzzles");
  const [before] = await laddersOn(page);
  await button(page, "Reroll puzzle 1").click();
  await expect.poll(async () => (await laddersOn(page))[0], PATIENT).not.toBe(before);
  expect((await laddersOn(page))[0]).toMatch(/(?=.* ship\b)(?=.* shop\b)/);
  await page.getByText("My sheets").click();
  await button(page, "New sheet").click();
  await page.getByLabel("Title").fill("Other");
  await page.getByRole("button", { name: "7 ladders" }).click();
  await button(page, "Undo").click();
  await expectInSight(page.getByText("Undid “Title” on another sheet"));
});
