// Dealing onto a sheet: first, beside what it has, and in the place of one ladder.

import { describe, expect, test } from "vitest";
import { createLexicon, ladders } from "../../src/index.js";
import { putLadder } from "../../src/jobs/sheet/complete.js";
import { addLadders, rerollLadder } from "../../src/jobs/sheet/make.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { loadWrittenClues } from "../../src/languages/english/clues.js";
import { faultsOf } from "../../src/worksheet/faults.js";
import { withRemedy } from "../../src/worksheet/request.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { made, repeated } from "../support/batches.js";
import { ordersOf } from "../support/reference.js";
import { cluesOf, dealt, laddersOf, notesOn, opened, puzzle, savedText } from "../support/sheets.js";

const source = new WordSource();
const kids = source.withVocabulary("kids");
const endsOf = (sheet) => laddersOf(sheet).flatMap((ladder) => [ladder[0], ladder.at(-1)]);
const rungsOf = (sheet) => laddersOf(sheet).flatMap((ladder) => ladder.slice(1, -1));
const printedAnswers = (sheet) => endsOf(sheet).filter((end) => rungsOf(sheet).includes(end));
const ofList = (words) => new WordSource({ list: createLexicon(words.split(" ")) });

describe("choosing", () => {
  test.each([{}, { length: 3 }, { moves: ["change", "add-remove", "anagram"] }])(
    "gives written clues, true par and no end twice for %j",
    async (order) => {
      const sheet = await dealt(source, { ...order, count: 20 });
      const [written, accepted] = await Promise.all([loadWrittenClues(), source.accepted(undefined)]);
      expect(new Set(endsOf(sheet)).size).toBe(40);
      for (const puzzle of sheet.puzzles) {
        const { ladder, moves, par, otherAnswers } = puzzle;
        for (const word of ladder.slice(1, -1)) expect(cluesOf(puzzle)[word]).toBe(written.get(word) ?? null);
        const [first, second] = ladders(accepted, ladder[0], ladder.at(-1), { moves });
        expect([par, otherAnswers]).toEqual([first.length - 1, second !== undefined]);
      }
    },
  );

  test("falls back on WordNet's clues once the written ones run out, and says so", async () => {
    const sheet = await dealt(source, { to: "batter", minSteps: 3, maxSteps: 3, count: 500 });
    const adult = faultsOf(sheet).filter(({ kind }) => kind === "wordnet-clue");
    expect(adult[0].puzzle).toBeGreaterThan(0);
    expect(new Set(endsOf(sheet)).size).toBe(sheet.puzzles.length + 1);
    expect(notesOn(sheet)).toContainEqual(expect.stringContaining("from WordNet"));
  });

  test("two fixed ends give one puzzle, with no par and a note if an avoided word beats it", async () => {
    const request = { seed: "a", from: "aa", to: "bb", avoid: ["ab"], count: 5 };
    const { sheet, batch } = await addLadders(ofList("aa ab bb ca cb"), newSheet(), request);
    expect(sheet.puzzles).toMatchObject([
      { ladder: ["aa", "ca", "cb", "bb"], par: undefined, otherAnswers: true },
    ]);
    expect(batch.beatenIn).toBe(2);
  });

  test.each([
    ["house garden window", true],
    ["maison fenêtre oiseau voiture chien lapereau", false],
  ])("a list gets English clues only if it is English: %s", async (others, clued) => {
    const sheet = await dealt(ofList(`pail pain main maid ${others}`), {
      from: "pail",
      to: "maid",
      minSteps: 3,
    });
    expect("pain" in cluesOf(sheet.puzzles[0])).toBe(clued);
  });

  test.each([
    [{ phonics: "short-a", count: 10, moves: ["change"] }, false],
    [{ phonics: "short-a", count: 10, moves: ["change"] }, true],
    [{ include: ["bat", "hat", "pig"], to: "cat", moves: ["change"] }, true],
    [{ include: ["bat", "hat", "pig"], to: "cat" }, true],
    [{ include: ["because", "friend", "people", "could", "would", "should"] }, false],
  ])("shuffled rungs have one order for %j (last word hidden: %s)", async (request, hideLast) => {
    for (const seed of "abcdef") {
      const sheet = await dealt(kids, { ...request, seed }, { shuffle: true, hideLast });
      const orders = sheet.puzzles.map((made) =>
        ordersOf(made.ladder, !hideLast && !made.hideLast, made.moves),
      );
      expect(new Set(orders)).toEqual(new Set([1]));
    }
  });

  test.each([{ chain: true }, {}])(
    "no clue holds another blank of its ladder, if %j has a choice",
    async (kind) => {
      const request = { ...kind, from: "cat", minSteps: 3, maxSteps: 3, count: 1 };
      const edits = [{ word: "cot", text: "Not a dot", source: "edit" }];
      for (const seed of "abcdef") {
        const sheet = await dealt(ofList("cat cot dot dog hat ham jam"), { ...request, seed }, { edits });
        expect(laddersOf(sheet)).toEqual([["cat", "hat", "ham", "jam"]]);
      }
    },
  );

  test("two words that the maker's vocabulary or moves cannot join get a ladder all the same in Make", async () => {
    for (const [from, to] of [
      ["sleep", "dream"],
      ["cat", "horse"],
    ]) {
      const { sheet } = await addLadders(kids, newSheet(), { from, to, seed: "a" }, { anyWay: true });
      expect(endsOf(sheet)).toEqual([from, to]);
    }
  });
});

describe("adding", () => {
  test.each([{}, { from: "cold" }, { chain: true }, { include: ["ship", "cake"] }])(
    "%j shares no word with the sheet",
    async (request) => {
      const first = await dealt(kids, { chain: true, count: 6 });
      const before = {
        ...first,
        puzzles: first.puzzles.filter(({ ladder }) => !/cold|ship|cake/.test(`${ladder}`)),
      };
      const sheet = await dealt(kids, { ...request, count: 3 }, before);
      expect([
        sheet.puzzles.length - before.puzzles.length,
        repeated(laddersOf(sheet)).filter((word) => word !== request.from),
      ]).toEqual([3, []]);
    },
  );

  test("a theme never deals a pair that is on the sheet, either way round", async () => {
    const request = { theme: "animals", chain: true, length: 3, count: 30 };
    const sheet = await dealt(kids, { ...request, seed: "b" }, await dealt(kids, request));
    const pairs = laddersOf(sheet).map((ladder) => `${[ladder[0], ladder.at(-1)].sort()}`);
    expect([pairs.length > 30, repeated([pairs])]).toEqual([true, []]);
  });

  test("places only the spelling words that are missing, and remembers why one is", async () => {
    const first = await dealt(kids, { include: ["ship", "because"], moves: ["change"] });
    const sheet = await dealt(kids, { include: ["ship", "cake"], moves: ["change"] }, first);
    expect([sheet.words, sheet.puzzles.length, rungsOf(sheet).filter((word) => word === "ship")]).toEqual([
      ["ship", "because", "cake"],
      2,
      ["ship"],
    ]);
    expect(notesOn(sheet)).toEqual([expect.stringMatching(/^Could not place "because": no word/)]);
  });
});

describe("a reroll", () => {
  async function rerolled(sheet, index, seed = "same") {
    return rerollLadder(source, sheet, sheet.puzzles[index].id, seed);
  }

  test.each([
    { length: 3 },
    { include: ["ship", "shop"] },
    { from: "cold", to: "warm" },
    { phonics: "short-a" },
    { theme: "opposites" },
  ])("of %j never brings back a ladder", async (request) => {
    let sheet = await dealt(kids, { ...request, count: 1 });
    const seen = laddersOf(sheet);
    for (let rolls = 0; rolls < 5; rolls++) {
      sheet = await rerolled(sheet, 0);
      seen.push(...laddersOf(sheet));
    }
    expect(new Set(seen.map(String)).size).toBe(6);
  });

  test.each(["short-a", "short-e", "digraphs"])(
    "of a %s sheet prints no other ladder's answer",
    async (phonics) => {
      for (const seed of "abc") {
        let sheet = await dealt(source, { phonics, seed });
        for (const index of [0, 3, 0]) sheet = await rerolled(sheet, index, seed);
        expect([sheet.puzzles.length, printedAnswers(sheet)]).toEqual([6, []]);
      }
    },
  );

  test("keeps each ladder's own kind on a mixed sheet that was saved and opened", async () => {
    let sheet = await dealt(kids, { include: ["fish", "dish", "wish", "cash"] });
    sheet = await dealt(kids, { phonics: "short-o", count: 1 }, sheet);
    sheet = await dealt(kids, { theme: "opposites", count: 1 }, sheet);
    sheet = await dealt(source, { length: 5, difficulty: "hard", count: 1 }, sheet);
    sheet = await putLadder(source, sheet, puzzle("hat hit pit pig", { caption: "Mine" }));
    const before = laddersOf(sheet);
    sheet = (await opened(await savedText(sheet))).sheet;
    for (const index of before.keys()) sheet = await rerolled(sheet, index);
    const after = laddersOf(sheet);
    expect(after.filter((ladder, i) => `${ladder}` === `${before[i]}`)).toEqual([]);
    expect(after[0].slice(1)).toEqual(expect.arrayContaining(["fish", "dish", "wish", "cash"]));
    expect(after[1].join(" ")).toMatch(/^(\wo\w ?)+$/);
    expect(sheet.puzzles.slice(2)).toMatchObject([
      { caption: "Opposites" },
      { difficulty: "hard", ladder: expect.arrayContaining([expect.stringMatching(/^\w{5}$/)]) },
      { caption: "Mine", ladder: ["hat", expect.anything(), expect.anything(), "pig"] },
    ]);
  });

  test("keeps a crowded ladder's words on one ladder", async () => {
    const include = "light night right might sight high tie pie cry fly".split(" ");
    let sheet = await dealt(kids, { include });
    const held = () => laddersOf(sheet).map((ladder) => include.filter((word) => ladder.includes(word)));
    const before = held();
    for (const seed of "abcdefgh") sheet = await rerolled(sheet, 0, seed);
    expect([held(), printedAnswers(sheet)]).toEqual([before, []]);
  });

  test("keeps a file's clue for a word that stays", async () => {
    const { sheet } = await opened(
      '# sheet: {"words": ["Cot"]}\n{"ladder": ["cat", "cot", "dot", "dog"], "clues": {"cot": "Mine"}}',
    );
    expect(cluesOf((await rerolled(sheet, 0)).puzzles[0])).toMatchObject({
      cot: "Mine",
      cog: expect.any(String),
    });
  });

  test("gives nothing rather than lose a spelling word", async () => {
    const list = ofList("cat cot dot hop top tip tin");
    const sheet = await dealt(list, { include: ["cot"] });
    expect(await rerollLadder(list, sheet, sheet.puzzles[0].id, "b")).toBeUndefined();
  });
});

describe("advice", () => {
  test.each([
    { length: 3, difficulty: "hard", vocabulary: "kids", count: 12 },
    { theme: "winter", vocabulary: "kids", count: 25 },
    { letters: "sat", count: 3 },
    { from: "cold", to: "warm", unique: true },
  ])("on too few of %j gives them all", async (request) => {
    const { shortfall } = await made(source, request);
    expect((await made(source, withRemedy(request, shortfall.remedy))).shortfall).toBeUndefined();
  });

  test("on a word places it, and keeps to the settings that the maker has", async () => {
    const request = { include: ["friend", "because", "said", "people", "busy", "water"], vocabulary: "kids" };
    const advised = (await made(source, request)).unplaced.filter(({ remedy }) => remedy);
    expect(advised.length).toBeGreaterThan(1);
    for (const { word, remedy } of advised)
      expect((await made(source, withRemedy(request, remedy))).ladders.flat()).toContain(word);
    const { unplaced } = await made(source, request, { settings: ["vocabulary"] });
    expect(unplaced.filter(({ remedy }) => remedy?.moves)).toEqual([]);
  });

  test("is not given where two neighbours would be no help", async () => {
    const { unplaced } = await made(ofList("cat cats scat dog dot dig"), { include: ["cat"], from: "dog" });
    expect(unplaced).toEqual([{ word: "cat", reason: "no-neighbours" }]);
  });
});
