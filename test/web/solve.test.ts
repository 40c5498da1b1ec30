import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectInSight,
  expectLadder,
  link,
  pasteList,
  sees,
  visit,
} from "./browser.js";

test("opens on an example, having fetched at most 150 KB", async () => {
  const paths = [];
  const before = (page) =>
    page.context().on("request", (request) => paths.push(new URL(request.url()).pathname));
  const page = await visit("", { before });
  await sees(page, "4 steps");
  const bytes = paths.map(
    (path) => gzipSync(readFileSync(`dist/web${path.replace(/\/$/, "/index.html")}`)).length,
  );
  expect(paths.join()).toContain("common-4");
  expect(paths.join()).not.toMatch(/derived|written|pdf|-[35]-/);
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  await expectAccessible(page);
});

test("solves, routes through a chosen word, defines a word and avoids it", async () => {
  const page = await visit("#/solve?from=cat&to=dog");
  await sees(page, "3 steps");
  await page.getByLabel("From").fill(" Cold");
  await page.getByLabel("To", { exact: true }).fill("warm");
  await button(page, "Solve").click();
  await button(page, "card, step 2").click();
  await expectLadder(page, "cold cord card ward warm");
  await button(page, "card").click();
  await page.locator(".meaning p", { hasText: /\w+ \w+/ }).waitFor();
  await expectAccessible(page);
  await button(page, "Avoid card").click();
  await sees(page, "One of 2 shortest ladders");
  expect(page.url()).toContain("avoid=card");
});

test("offers rarer words and other moves when they help", async () => {
  const page = await visit("#/solve?from=head&to=tail");
  await sees(page, "Rarer words do it in 4 steps");
  await button(page, "Use all words").click();
  await page.getByRole("heading", { name: "4 steps" }).waitFor();
  await page.goto(page.url().replace(/#.*/, "#/solve?from=cat&to=cart"));
  await button(page, "Allow adding and removing letters").click();
  await expectLadder(page, "cat cart");
});

test("hints only reveals a step at a time", async () => {
  const page = await visit("#/solve?from=cold&to=warm&avoid=word");
  await page.getByLabel("Hints only").check();
  await expectLadder(page, "cold Hidden Hidden Hidden warm");
  expect(await page.content()).not.toMatch(/\bcord\b/);
  await button(page, "Reveal the next step").click();
  await expectLadder(page, "cold cord Hidden Hidden warm");
  await expectAccessible(page);
});

test("solves over a pasted list, a dropped file, and English again", async () => {
  const page = await visit("#/solve?from=cold&to=warm");
  await pasteList(page, "cold\ncolm\nwolm\nwalm\n<b>x</b>\nwarm");
  await expectLadder(page, "cold colm wolm walm warm");
  await sees(page, '"<b>x</b>"');
  await expectAccessible(page);

  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "mine.json"));
      return transfer;
    }, text);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  await drop('["wold", "wolm", "wor');
  await sees(page, /mine.json: .*cut short/);
  await drop('["wold", "wolm", "worm"]');
  await expectLadder(page, "cold wold wolm worm warm");
  await button(page, "Back to English").click();
  await sees(page, "One of 3 shortest ladders");
});

test("solves over a workbook", async () => {
  const page = await visit("#/solve?from=cold&to=card");
  await page.getByText("Your own word list").click();
  await page.getByLabel("Choose a file").setInputFiles("test/fixtures/spelling.xlsx");
  await sees(page, "Read 3 entries");
});

test("a list in another language gets no English meanings", async () => {
  const page = await visit("#/solve?from=bain&to=mais");
  await pasteList(page, "bain\nmain\nmais\nmaison");
  await sees(page, "Read 4 entries");
  await button(page, "main").click();
  await sees(page, "We have no meaning for this word. (The list does not look English");
});

test("a refused list names the app's own fields", async () => {
  const page = await visit("");
  await pasteList(page, "English,French\ncat,chat\ndog,chien");
  await expectInSight(page.getByText("Choose one or more, as in “Column: English”."));
  await page.getByLabel("Column").fill("French");
  await page.getByLabel("Column").press("Enter");
  await sees(page, "Read 2 entries");
  await sees(page, "Neither word is in your list");
});

test("a long paste is read without being laid out, and options apply to the words just typed", async () => {
  const page = await visit("");
  await page.getByText("Your own word list").click();
  await page.getByLabel("Paste words").fill("old words");
  await page.getByLabel("Paste words").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "cot\ncog\n".repeat(50_000));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await sees(page, "Read 100,000 entries");
  expect(await page.getByLabel("Paste words").inputValue()).toBe("");
  expect(await button(page, "Use these words").isDisabled()).toBe(true);
  await page.getByLabel("From").fill("cat");
  await page.getByLabel("To", { exact: true }).fill("dog");
  await page.getByLabel("Hints only").check();
  await expectLadder(page, "cat Hidden Hidden dog");
});

test("caps a huge graph and says so, and the newest request wins", async () => {
  const page = await visit("#/solve?from=aaaaaaaa&to=bbbbbbbb");
  const words = Array.from({ length: 256 }, (_, n) =>
    n.toString(2).padStart(8, "0").replaceAll("0", "a").replaceAll("1", "b"),
  );
  await page.getByText("Your own word list").click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "cube.txt", mimeType: "text/plain", buffer: Buffer.from(words.join("\n")) });
  await sees(page, "40,320 shortest ladders");
  await sees(page, /too many to draw in full: this shows \d+ of their 256 words/);
  await expectAccessible(page);
  await button(page, "Back to English").click();
  await page.evaluate(() => {
    location.hash = "#/solve?from=cat&to=horse&moves=change,swap,add-remove&vocabulary=all";
    setTimeout(() => location.assign("#/solve?from=cat&to=cot"), 50);
  });
  await expectLadder(page, "cat cot");
});

test("all three views share one worker", async () => {
  let workers = 0;
  const page = await visit("", { before: (page) => page.on("worker", () => workers++) });
  await button(page, "cord").click();
  await page.locator(".meaning p", { hasText: /\w+ \w+/ }).waitFor();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await sees(page, "· Par");
  await button(page, "New puzzle").click();
  await sees(page, /^Puzzle · Par/);
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "6 puzzles");
  expect(workers).toBe(1);
});

test("a search that never ends does not hold up another view", async () => {
  // A worker that asks for these words hangs on them.
  const before = (page) =>
    page.route(/common-7/, (route) => route.fulfill({ contentType: "text/javascript", body: "for (;;);" }));
  const page = await visit("#/solve?from=cold&to=warm", { before });
  await sees(page, "4 steps");
  const asked = page.waitForResponse(/common-7/);
  await page.evaluate(() => location.assign("#/solve?from=morning&to=evening"));
  await asked;
  await page.evaluate(() => location.assign("#/play?from=cat&to=dog"));
  await sees(page, "Par 3");
});

test.each([
  ["#/solve?from=cold", "both a first word and a last"],
  ["#/solve?from=cold&to=warm&moves=jump", 'Unknown move "jump"'],
  ["#/solve?from=cold&to=warm&vocabulary=constructor", "Unknown vocabulary"],
  ["#/play?from=co%E0ld&to=warm", "damaged"],
  ["#/play?from=cold&to=cold", "the same word"],
  ["#/play?from=xqzv&to=warm", "xqzv has no neighbours"],
  ["#/solve?from=<img/src=x>&to=warm", "No ladder from <img/src=x> to warm"],
  ["#/constructor", "leads to no page"],
])("%s gets a message", async (link, message) => {
  const page = await visit(link);
  expect(await page.getByRole("alert").textContent()).toContain(message);
});

test("with hints only, avoiding a word goes on from the last that stands, through a reload and a change of tab", async () => {
  const page = await visit("#/solve?from=cold&to=warm&hints=1");
  for (const _ of [1, 2, 3]) await button(page, "Reveal the next step").click();
  await button(page, "Go on without worm").click();
  await expectLadder(page, "cold cord word Hidden warm");
  await button(page, "Reveal the next step").click();
  await button(page, "Go on without ward").click();
  const longer = /^cold cord word( Hidden){2,} warm$/;
  const rungs = async () => (await page.locator(".ladder > li .unseen").allTextContents()).join(" ");
  await expect.poll(rungs).toMatch(longer);
  await page.reload();
  await expect.poll(rungs, { timeout: 30_000 }).toMatch(longer);
  await link(page, "Play").click();
  await sees(page, "· Par");
  await link(page, "Solve").click();
  await expect.poll(rungs).toMatch(longer);
  expect(await page.getByLabel("Hints only").isChecked()).toBe(true);
});

test("with hints only, the player's own rungs show, and entering them keeps the revealed steps", async () => {
  const page = await visit("#/solve?from=cold&to=warm&hints=1&shown=cord");
  await page.getByText("I know some of the rungs").click();
  await page.getByLabel("Known rungs").fill("____ ____ ward");
  await button(page, "Solve").click();
  await expectLadder(page, "cold cord Hidden ward warm");
  await button(page, "ward").click();
  await button(page, "Avoid ward").click();
  await expectLadder(page, "cold cord Hidden Hidden warm");
});

test("a new list opens on two of its own words and outlasts a reload; a link to one that is gone says so", async () => {
  const page = await visit("");
  await pasteList(page, "haus\nmaus\nmais\nmail");
  await expectLadder(page, "haus maus mais mail");
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.reload();
  await expectLadder(page, "haus maus mais mail");
  await sees(page, "Pasted words");
  const elsewhere = await visit(new URL(page.url()).hash);
  await expectInSight(elsewhere.getByText("not in this browser any more"));
});

test("the offer of rarer words is the smallest vocabulary that does better, and never a sensitive word", async () => {
  const page = await visit("#/solve?from=lion&to=pond&vocabulary=kids");
  await sees(page, "Rarer words do it in 6 steps");
  await button(page, "Use common words").click();
  await page.getByRole("heading", { name: "6 steps" }).waitFor();
  await sees(page, "Rarer words do it in 5 steps");
  await button(page, "Use all words").click();
  await page.getByRole("heading", { name: "5 steps" }).waitFor();
});

test("via is any word in any case, and known rungs and letters are filled in", async () => {
  const page = await visit("#/solve?from=cold&to=warm&via=CARD");
  await expectLadder(page, "cold cord card ward warm");
  await page.evaluate(() => location.assign("#/solve?from=cold&to=warm&via=fish"));
  await button(page, "fish").waitFor();
  await page.getByText("I know some of the rungs").click();
  const enter = async (rungs) => {
    await page.getByLabel("Known rungs").fill(rungs);
    await button(page, "Solve").click();
  };
  await enter("cold ____ _a__ ____ warm");
  await expectLadder(page, "cold cord card ward warm");
  await enter("b___");
  await sees(page, "so steps were added");
  await page
    .getByRole("button", { name: /^b\w{3}$/ })
    .first()
    .waitFor();
  await expectAccessible(page);
  await enter("xq__");
  await expectInSight(page.getByText("No word matches xq__"));
});

test.each([
  ["wheet", "bread", "wheat"],
  ["haed", "tail", "head"],
])("the slip %s is pointed out on screen, and mended with a tap", async (from, to, meant) => {
  const page = await visit("", { viewport: { width: 360, height: 560 } });
  await page.getByLabel("From").fill(from);
  await page.getByLabel("To", { exact: true }).fill(to);
  await button(page, "Solve").click();
  const offer = page.locator(".chip", { hasText: meant });
  await expectInSight(offer);
  await offer.click();
  await page.waitForURL(new RegExp(`from=${meant}&to=${to}$`));
});

test("a typed % is a word that we do not know, not a damaged link", async () => {
  const page = await visit("");
  await page.getByLabel("From").fill("50%");
  await button(page, "Solve").click();
  await sees(page, '"50%" is not in the word list');
});
