import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { squeezed } from "../support/pdf.js";
import {
  button,
  downloaded,
  downloadText,
  expectAccessible,
  expectInSight,
  link,
  sees,
  storing,
  visit,
} from "./browser.js";

const PATIENT = { timeout: 30_000 };
const SHEET = JSON.parse(readFileSync("test/fixtures/storage-v1-sheets.json", "utf8"));

const laddersOn = (page) =>
  page
    .locator(".puzzle")
    .evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll(".rung")].map((rung) => rung.textContent.toLowerCase()).join(" "),
      ),
    );
const expectLadders = (page, ladders) => expect.poll(() => laddersOn(page), PATIENT).toEqual(ladders);
const rung = (page, word) => page.getByRole("button", { name: new RegExp(`^Change ${word} in`) });

const startFrom = (page, name) => page.getByRole("radio", { name }).check();

async function firstVisit(options) {
  const page = await visit("#/make", options);
  await sees(page, "6 puzzles");
  return page;
}

/** On a sheet of its own. */
async function typing(...ladders) {
  const page = await firstVisit();
  await page.getByText("My sheets").click();
  await button(page, "New sheet").click();
  await startFrom(page, "Design one myself");
  for (const [i, ladder] of ladders.entries()) {
    await expect.poll(() => page.getByLabel("Type a ladder").inputValue()).toBe("");
    await page.getByLabel("Type a ladder").fill(ladder);
    await page.keyboard.press("Enter");
    await page.locator(".puzzle").nth(i).waitFor();
  }
  return page;
}

/** The PDF has the preview's title, each of its clues as often as the preview does, and just its ladders. */
async function expectPdfAsPreview(page) {
  const pdf = await downloadText(page);
  const ladders = await laddersOn(page);
  const clues = (await page.locator(".clue textarea").evaluateAll((boxes) => boxes.map(({ value }) => value)))
    .map(squeezed)
    .filter(Boolean);
  expect(pdf).toContain(squeezed(await page.getByLabel("Title").inputValue()));
  expect(pdf).toContain(
    `${ladders.map((ladder, i) => `${i + 1}.${ladder.replaceAll(" ", "→")}`).join("")}word-ladder`,
  );
  for (const clue of clues)
    expect([clue, pdf.split(clue).length - 1]).toEqual([
      clue,
      clues.filter((other) => other.includes(clue)).length,
    ]);
}

test("spelling words become a sheet; a rung is edited and undone; and the PDF is the preview, also after a reload and with two tabs", async () => {
  const page = await firstVisit();
  await startFrom(page, "spelling");
  await page.getByLabel("Your words").fill("1. ship\n2. Shop, because");
  await page
    .getByLabel("Add from a file")
    .setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer: Buffer.from("word\nfish\ndish\n") });
  await expect.poll(() => page.getByLabel("Your words").inputValue(), PATIENT).toContain("dish");
  await button(page, "Make new puzzles").click();
  await expectInSight(page.getByText('Could not place "because"'));
  const made = await laddersOn(page);
  for (const word of ["ship", "shop", "fish", "dish"]) expect(made.join()).toContain(` ${word} `);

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
  await sees(page, 'Could not place "because"');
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
  expect((await laddersOn(page))[0]).toMatch(/(?=.* ship )(?=.* shop )/);
  await page.getByText("My sheets").click();
  await button(page, "New sheet").click();
  await page.getByLabel("Title").fill("Other");
  await page.getByRole("button", { name: "7 ladders" }).click();
  await button(page, "Undo").click();
  await expectInSight(page.getByText("Undid “Title” on another sheet"));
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
