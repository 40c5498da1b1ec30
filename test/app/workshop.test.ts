// Random sequences of what a teacher does in Make, on its real model, jobs, storage and view.

import fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test, vi } from "vitest";
import { withClue } from "../../src/jobs/sheet/edit.js";
import { seededNoise } from "../../src/puzzle/random.js";
import { unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { layOut } from "../../src/worksheet/pdf/layout.js";
import { isPictured } from "../../src/worksheet/sheet.js";
import * as actions from "../../web/src/make/actions.js";
import { followForm, leaveOut, placeWord } from "../../web/src/make/add-ladders.js";
import { allSheets, readKeptSheet } from "../../web/src/make/kept-sheet.js";
import { MakeView } from "../../web/src/make/make-view.js";
import { workshop } from "../../web/src/make/workshop.js";
import { ask } from "../../web/src/worker/client.js";
import { SEEDED } from "../support/arbitraries.js";
import { squeezed } from "../support/pdf.js";
import { emptyStorage } from "./browserless.js";

const shop = workshop();
const WORDS = "ship shop fish dish cash cake lake cat hat pig because".split(" ");

function startAfresh(recipe = {}) {
  const noise = seededNoise("workshop", 0);
  let draws = 0;
  vi.spyOn(Math, "random").mockImplementation(() => noise(draws++));
  emptyStorage();
  shop.create("a start", readKeptSheet({ recipe }));
  shop.undos.length = 0;
}

const fillIn = (fields) => shop.change(undefined, { recipe: { ...shop.sheet.recipe, ...fields } });
const settled = () => shop.work("test", "", async () => undefined);

/** What the page shows, read from its HTML. */
function shown() {
  const html = render(h(MakeView, { route: { view: "make", query: "" }, language: "en", onLanguage() {} }));
  const texts = (part, pattern) =>
    [...part.matchAll(pattern)].map(([, text]) =>
      text.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&"),
    );
  const cards = html
    .split("<article")
    .filter((card) => /^[^>]*aria-label="Puzzle/.test(card))
    .map((card) => ({
      blanks: texts(card, /<li>.*?aria-label="Change (\S+) in/g),
      ladder: texts(card, /aria-label="Change (\S+) in/g),
      clues: texts(card, /data-text="([^"]+)"/g),
      bank: texts(card, /<small>Word bank: ([^<]+)/g),
      edited: texts(card, /Edited for (\S+)/g),
    }));
  return {
    cards,
    banks: html.split(/<small> ?Word bank: /).length - 1,
    faults: texts(html, /class="fault[^>]*><p>(.*?)<\/p>/g),
    stopped: html.includes("stops-pdf"),
    html,
  };
}

const blanksIn = ({ cards }) => cards.flatMap(({ blanks }) => blanks);

const form = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .subarray(WORDS, { minLength: 1, maxLength: 6 })
      .map((words) => ({ start: "spelling", words: words.join(" "), leaps: words.length % 2 === 0 })),
  },
  fc.constantFrom(
    { start: "phonics", count: 2 },
    { start: "theme", count: 2 },
    { start: "surprise", count: 1 },
    { start: "ends", from: "cat", to: "dog" },
    { start: "typed", ladder: "hat hit pit pig" },
    { start: "typed", ladder: "wish ... cash" },
  ),
);
const kinds = "make add add reroll reroll reroll edit clue remove option undo undo reopen".split(" ");
const step = fc.record({ kind: fc.constantFrom(...kinds), form, pick: fc.nat(99) });

/** Does it, and gives the spelling words that the sheet must then have. */
async function take({ kind, form, pick }, words, history) {
  const { puzzles } = shop.sheet;
  const puzzle = puzzles[pick % puzzles.length];
  const before = shown();
  if (kind === "make" || kind === "add") {
    fillIn(form);
    await followForm(kind === "make" ? "replace" : "add");
    return [...new Set([...(kind === "add" ? words : []), ...(form.words?.split(" ") ?? [])])];
  }
  if (kind === "undo") {
    const earlier = history[shop.undos.length - 1];
    shop.undo();
    if (earlier) expect(shown().cards).toEqual(earlier.cards);
    return earlier?.words ?? words;
  }
  if (kind === "option") {
    const name = ["hideLast", "showClues", "wordBank", "shuffle"][pick % 4];
    actions.setOption(name, !shop.sheet[name]);
    await settled();
  }
  if (!puzzle) return words;
  const at = pick % puzzle.ladder.length;
  if (kind === "reroll") {
    await actions.reroll(puzzle.id);
    expect(blanksIn(shown())).toEqual(
      expect.arrayContaining(blanksIn(before).filter((word) => words.includes(word))),
    );
  }
  if (kind === "edit" && puzzle.ladder.length > 2)
    await actions.editLadder(puzzle, "an edit", puzzle.ladder.toSpliced(pick % 2 ? at : 0, 1));
  if (kind === "clue")
    shop.change("a clue", withClue(shop.sheet, puzzle.ladder[at], ["", "Like a <ship>", "Mine"][pick % 3]));
  if (kind === "remove") actions.removeLadder(puzzle);
  if (kind === "reopen") {
    const { id } = shop;
    const { bytes } = await ask("writeSheet", [shop.sheet, "file", ""]);
    await actions.openFile(new File([bytes], "week.jsonl"));
    const { cards, faults } = shown();
    expect([shop.id === id, cards, faults]).toEqual([false, before.cards, before.faults]);
  }
  return words;
}

async function expectOutputsAsShown({ cards, banks, stopped }) {
  const { bytes } = await ask("writeSheet", [shop.sheet, "page", ""]);
  // Nothing here has a character or a size that only the PDF minds.
  expect(bytes === undefined).toBe(stopped);
  if (stopped || cards.length === 0) return;
  const page = unpackSheet(/data-sheet="(.+?)"/.exec(Buffer.from(bytes).toString())[1]).sheet;
  expect(
    page.puzzles.map(({ ladder, clues }) => [
      ladder,
      clues.flatMap(({ text }) => (!isPictured(page) && text) || []),
    ]),
  ).toEqual(cards.map(({ ladder, clues }) => [ladder, clues]));
  const printed = squeezed(
    layOut(shop.sheet)
      .pages.flat()
      .map(({ text }) => text ?? "")
      .join(""),
  );
  for (const { ladder, clues, bank } of cards)
    for (const text of [ladder.join("→"), ...clues, ...bank]) expect(printed).toContain(squeezed(text));
  expect(printed.split("Wordbank:").length - 1).toBe(banks);
}

test("after any step, each spelling word is a blank or a fault, and the outputs are what Make shows", async () => {
  const seen = { blanks: 0, faults: 0, stopped: 0 };
  const property = fc.asyncProperty(
    form,
    fc.noBias(fc.array(step, { minLength: 6, maxLength: 12 })),
    async (first, steps) => {
      startAfresh();
      let words = [];
      /** By the number of changes that can be undone. */
      const history = [];
      for (const next of [{ kind: "make", form: first, pick: 0 }, ...steps]) {
        history[shop.undos.length] = { words, cards: shown().cards };
        words = await take(next, words, history);
        const now = shown();
        for (const word of words) {
          const named = now.faults.some((fault) =>
            new RegExp(`^(Could not place|The spelling word) "${word}"`).test(fault),
          );
          expect([word, named]).toEqual([word, !blanksIn(now).includes(word)]);
          seen[named ? "faults" : "blanks"]++;
        }
        seen.stopped += now.stopped;
        await expectOutputsAsShown(now);
      }
      expect(Object.keys(localStorage).join()).not.toContain("damaged");
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 30 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test.each([
  ["titled", () => actions.setOption("title", "Week 1")],
  ["rerolled", () => actions.reroll(shop.sheet.puzzles[0].id)],
  ["given a clue", () => shop.change("a clue", withClue(shop.sheet, "ship", "Mine"))],
])("a sheet that was %s is not replaced, even by a double tap, and keeps its own form", async (_, workOn) => {
  startAfresh({ start: "spelling", words: "ship shop" });
  await followForm("replace");
  await followForm("replace");
  expect(allSheets()).toHaveLength(1);
  await workOn();
  const { id, sheet } = shop;
  fillIn({ words: "cake lake" });
  await Promise.all([followForm("replace"), followForm("replace")]);
  expect(
    allSheets()
      .map((kept) => kept.sheet.recipe.words)
      .sort(),
  ).toEqual(["cake lake", "ship shop"]);
  expect(allSheets().find((kept) => kept.id === id).sheet.puzzles).toEqual(sheet.puzzles);
  expect([shop.sheet.words, shop.notice.lines[0]]).toEqual([
    ["cake", "lake"],
    expect.stringContaining("new sheet"),
  ]);
  shop.undo();
  expect([shop.id, allSheets().length]).toEqual([id, 1]);
});

test("a title that is typed after new choices is for the new ladders", async () => {
  startAfresh();
  await followForm("replace");
  for (const [words, title] of [
    ["ship shop", "Week 1"],
    ["cake lake", "Week 2"],
  ]) {
    fillIn({ start: "spelling", words });
    actions.setOption("title", title);
    actions.setOption("wordBank", title === "Week 2");
    await followForm("replace");
    expect(shop.notice.lines[0]).toMatch(title === "Week 1" ? /^Replaced 6 puzzles/ : /new sheet.*Week 1/);
  }
  const sheets = allSheets().map(({ sheet }) => `${sheet.title} ${sheet.words} ${sheet.wordBank}`);
  expect(sheets.sort()).toEqual(["Week 1 ship,shop false", "Week 2 cake,lake true"]);
});

test("if the form gives nothing, the sheet stays open, with the reason", async () => {
  startAfresh();
  await followForm("replace");
  actions.setOption("title", "Mine");
  const { id } = shop;
  fillIn({ start: "typed", ladder: "cat _ dog" });
  await followForm("replace");
  expect([shop.id, allSheets().length, shop.sheet.recipe.ladder]).toEqual([id, 1, "cat _ dog"]);
  expect(shop.notice.lines).toEqual([expect.stringContaining("No ladder fits")]);
});

test("what is typed or removed while a reroll runs is kept", async () => {
  startAfresh({ count: 3 });
  await followForm("replace");
  const [first, second, third] = shop.sheet.puzzles;
  const rerolling = actions.reroll(first.id);
  await null;
  actions.setOption("title", "Meanwhile");
  actions.removeLadder(second);
  await rerolling;
  expect(shop.sheet).toMatchObject({ title: "Meanwhile", puzzles: [{ id: first.id }, third] });
  expect(shop.sheet.puzzles[0].ladder).not.toEqual(first.ladder);
});

test("a word that found no rung can be placed as advised, or left out for good", async () => {
  startAfresh({ start: "spelling", words: "ship, Because, friend", leaps: false });
  await followForm("replace");
  expect(shown().html).toContain("Place it with “Moves: Leaps”");
  await placeWord("friend", shop.sheet.unplaced.at(-1).remedy);
  leaveOut("because");
  shop.undo();
  expect(shop.sheet.recipe.struck).toEqual([]);
  shop.redo();
  await followForm("add");
  expect([shop.sheet.words, shop.sheet.puzzles.length, shop.sheet.recipe.struck]).toEqual([
    ["ship", "friend"],
    2,
    ["because"],
  ]);
  expect(shown().html).not.toMatch(/Could not place|new choices/);
});

test("deleting says what went, and stays in the same language", () => {
  startAfresh();
  shop.create("a sheet", readKeptSheet({ language: "es", title: "Semana 1" }));
  shop.delete();
  expect([shop.sheet.language, shop.notice]).toEqual([
    "es",
    { at: "bar", lines: [expect.stringContaining("Deleted “Semana 1”")] },
  ]);
});

test("a fault of the app is not blamed on the connection", async () => {
  await expect(ask("rerollLadder", [{}, shop.sheet, "no such id", "a"])).rejects.toThrow(
    /^The app failed.*TypeError/,
  );
});
