import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadLanguage } from "../../dist/languages.js";
import { createLexicon, solve } from "../../src/index.js";
import { LANGUAGE_CODES, LANGUAGES } from "../../src/languages/codes.js";
import { sheetSentences } from "../../src/languages/sheet-sentences.js";
import { loadPlaySentences } from "../../src/messages/play-in-language.js";
import { packSheet } from "../../src/worksheet/page/packed-sheet.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { puzzle } from "../support/sheets.js";
import {
  button,
  downloaded,
  downloadText,
  expectAccessible,
  expectLadder,
  link,
  sees,
  storing,
  type,
  visit,
} from "./browser.js";

const OTHERS = LANGUAGE_CODES.filter((code) => code !== "en");
const choose = (page, code) => page.locator(".language select").selectOption(code);
const onDay = (day) => (page) => page.clock.setFixedTime(new Date(2026, 11, 20 + day, 12));

/** A shortest way through a daily, by the committed table. */
async function dailyLadder(code, day) {
  const pairs = readFileSync(`data/${code}/dailies.txt`, "utf8").match(/^[^#\n]+/gm);
  const [from, to] = pairs[day - 1].split(" ");
  return solve(createLexicon([...(await loadLanguage(code))]), from, to).ladder;
}

async function tap(page, say, words) {
  for (const word of words)
    for (const key of [...word, say.enter]) await button(page.locator(".keys"), key).click();
}

test.each(OTHERS)("%s: a daily on the screen's keys, and the next day's offline", async (code) => {
  const say = await loadPlaySentences(code);
  const page = await visit("#/play", { serviceWorkers: "allow", before: onDay(1), locale: `${code}-CH` });
  await sees(page, "Ready to work offline");
  const kept = () =>
    page.evaluate(async () => {
      const held = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return [...new Set(held.flat().flatMap(({ url }) => /data\/languages\/(\w+)/.exec(url)?.[1] ?? []))];
    });
  expect(await kept()).toEqual([]);

  await button(page, LANGUAGES[code].offer).click();
  await sees(page, say.daily(1));
  await button(page, say.enter).waitFor();
  const keys = await page.locator(".keys button:not(.wide)").allTextContents();
  expect(keys.join("")).toBe(LANGUAGES[code].letters.keys.join(""));
  await expectAccessible(page);
  const first = await dailyLadder(code, 1);
  await tap(page, say, first.slice(1, -1));
  await sees(page, say.game.solved(first.length - 1, 0));
  expect(await page.locator("body").innerText()).not.toMatch(/\b(the|puzzle|steps?|play|your|is|of)\b/i);
  await sees(page, say.offline);
  expect(await kept()).toEqual([code]);

  await page.context().setOffline(true);
  // Thursday's has five letters, which nothing has asked for yet.
  await onDay(4)(page);
  await page.reload();
  await sees(page, say.daily(4));
  for (const level of [say.hint, say.anotherHint, say.anotherHint]) await button(page, level).click();
  await sees(page, say.game.clue("").trim());
  await tap(page, say, (await dailyLadder(code, 4)).slice(1, -1));
  await sees(page, say.streak(1));

  await choose(page, "en");
  await sees(page, "Daily puzzle 4");
  expect(await page.locator(".eyebrow").innerText()).not.toMatch(/streak/i);
});

test("what was stored in Spanish opens whole, and English sees none of it", async () => {
  // Never edit this file: add one for each new format version.
  const stored = JSON.parse(readFileSync("test/fixtures/storage-v1-languages.json", "utf8"));
  const page = await visit("#/play", {
    before: (fresh) => Promise.all([onDay(2)(fresh), storing(stored)(fresh)]),
  });
  await sees(page, "Racha: 1 día");
  await sees(page, "Llevas 1 palabra");
  await link(page, "Resolver").click();
  await expectLadder(page, "gato pato");
  await link(page, "Make").click();
  await sees(page, "Spelt pasó");
  await choose(page, "en");
  await link(page, "Play").click();
  await sees(page, "Not played");
  expect(await page.locator("main").innerText()).not.toMatch(/streak|under way/i);
});

test("a link carries its language, and without one is English", async () => {
  const page = await visit("#/play?from=león&to=real&language=es");
  await sees(page, "Convierte león en real");
  await type(page, "lean leal");
  await sees(page, "Resuelto en 3 pasos");
  await link(page, "Jugar el reto de hoy").click();
  await page.waitForURL(/#\/play\?language=es$/);
  await page.reload();
  await sees(page, "Reto diario");
  await choose(page, "es");
  await page.evaluate(() => (location.hash = "#/solve?from=cat&to=cot"));
  await expectLadder(page, "cat cot");
  expect(await page.locator(".language select").inputValue()).toBe("en");
  await page.evaluate(() => (location.hash = "#/play?language=xx"));
  await sees(page, 'Unknown language "xx"');
});

test("each language has its own sheets, and its PDF, page and file keep the language", async () => {
  const page = await visit("#/make");
  await sees(page, "6 puzzles");
  const english = await page.locator(".puzzle h2").allTextContents();
  await choose(page, "es");
  await sees(page, "Escaleras de palabras");
  await sees(page, "6 puzzles");
  await page.getByLabel("Design one myself").check();
  await page.getByLabel("Type a ladder").fill("pasa pasó piso");
  await button(page, "Add to these").click();
  await sees(page, "7. pasa to piso");
  expect(await downloadText(page)).toMatch(/Nombre.*Soluciones.*paso\(pasó\)/s);

  await page.getByText("My sheets").click();
  const file = await downloaded(page, "Save as a file");
  await choose(page, "en");
  await expect.poll(() => page.locator(".puzzle h2").allTextContents()).toEqual(english);
  await page.locator(".sheets input[type=file]").setInputFiles(file.path);
  await sees(page, "Spelt pasó");
  await page.reload();
  await sees(page, "7. pasa to piso");
  expect(await page.locator(".language select").inputValue()).toBe("es");
});

test("the pupils' page is in the sheet's language, and takes a word with its accent or without", async () => {
  const puzzles = [puzzle("pasa paso piso pino", { spellings: [["paso", "pasó"]] })];
  const page = await visit(`pupils.html#${packSheet(newSheet({ language: "es", puzzles }))}`);
  await sees(page, "paso (pasó), piso");
  await sees(page, sheetSentences("es").accents);
  await button(page, "ñ").waitFor();
  await page.keyboard.type("pasó");
  await sees(page, "¡Sí, pasó!");
  await page.keyboard.type("piso");
  await sees(page, "¡Resuelta!");
});
