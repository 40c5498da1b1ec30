import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, downloadText, expectAccessible, sees, visit } from "./browser.js";
import { expectLadders, firstVisit, laddersOn, PATIENT, rung, startFrom } from "./make-page.js";

const TABLET = { viewport: { width: 768, height: 1024 } };
const LINK = `pupils.html#${readFileSync("test/fixtures/pupils-link-v1-sounds.txt", "utf8").trim()}`;

const withVoices = (voices) => (page) =>
  page.addInitScript((all) => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => all;
    speechSynthesis.speak = ({ text, voice }) => {
      document.title = `${voice.name}: ${text}`;
    };
  }, voices);

test("Make deals this week's sound with pictures and a script, and turns back to written clues", async () => {
  const page = await firstVisit(TABLET);
  await startFrom(page, "phonics");
  await page.getByLabel("Lesson", { exact: true }).selectOption("sh");
  await button(page, "Make new puzzles").click();
  await page.locator(".picture-clue path").first().waitFor();
  expect((await laddersOn(page)).filter((ladder) => !ladder.includes("sh"))).toEqual([]);
  expect(await downloadText(page)).toMatch(/Teacher'sscript.*Change\/sh\/to/);
  await expectAccessible(page);
  await startFrom(page, "surprise");
  await button(page, "Make new puzzles").click();
  await expect.poll(() => page.locator(".clue textarea").count(), PATIENT).toBeGreaterThan(0);
});

test("a typed chain goes by sound if asked, and the rung editor mends it", async () => {
  const page = await firstVisit(TABLET);
  await startFrom(page, "Design one myself");
  await page.getByText("Steps and moves").click();
  await page.getByLabel("Sounds").check();
  await page.getByLabel("Type a ladder").fill("ship chip lick");
  await button(page, "Start with this ladder").click();
  await sees(page, "/ch/ /i/ /p/ become /l/ /i/ /k/");
  await rung(page, "chip").click();
  await button(page, "lip").click();
  await expectLadders(page, ["ship lip lick"]);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a pupil hears a word by a local voice, and taps or types its graphemes", async () => {
  const voices = [
    { name: "far", lang: "en-US", localService: false },
    { name: "near", lang: "en-GB", localService: true },
  ];
  const page = await visit(LINK, { ...TABLET, before: withVoices(voices) });
  await button(page, "Say the word").click();
  expect([await page.title(), await page.locator(".figure svg").count()]).toEqual(["near: chip", 6]);
  expect(await page.locator(".keys button").allTextContents()).toEqual(
    expect.arrayContaining(["sh", "ch", "a-e", "th"]),
  );
  for (const key of ["sh", "i", "p"]) await button(page, key).click();
  await sees(page, "Not ship");
  for (const key of ["ch", "i", "p"]) await button(page, key).click();
  await page.keyboard.type("chapcap");
  await sees(page, "Yes, cap!");
  for (const key of ["c", "a-e", "p"]) await button(page, key).click();
  await sees(page, "Solved!");
  await expectAccessible(page);
});

test("with no local voice there is no button, and a rung with no picture has its clue", async () => {
  const page = await visit(LINK, {
    before: withVoices([{ name: "far", lang: "en-US", localService: false }]),
  });
  await sees(page, "A thin, crunchy slice");
  expect(await button(page, "Say the word").count()).toBe(0);
});
