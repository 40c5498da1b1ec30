// Renders sheets and reads their text back.

import { describe, expect, test, vi } from "vitest";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { layOut } from "../../src/worksheet/pdf/layout.js";
import { MAX_STEPS, newSheet, type Sheet, type SheetPuzzle } from "../../src/worksheet/sheet.js";
import { type Page, readPdf, squeezed } from "../support/pdf.js";
import { cluesOf, dealt, notesOn, puzzle, SUPPLIES, written } from "../support/sheets.js";

const COLD = ["cold", "cord", "card", "ward", "warm"];

function sheet(more: Partial<Sheet>): Sheet {
  return newSheet({ title: "Ladders", puzzles: [puzzle(COLD)], ...more });
}

async function pagesOf(more: Partial<Sheet>): Promise<Page[]> {
  return readPdf(await written(sheet(more), "pdf"));
}

/** A ladder of made-up words, each with the same clue. */
function madeUp(steps: number, letters: number, clue: string): SheetPuzzle {
  const ladder = Array.from(
    { length: steps + 1 },
    (_, i) => "W".repeat(letters - 1) + String.fromCharCode(0x430 + i),
  );
  return puzzle(ladder, { clues: Object.fromEntries(ladder.slice(1, -1).map((word) => [word, clue])) });
}

function expectWithinMargins(pages: Page[]): void {
  for (const { runs, width, height } of pages) {
    const outside = runs.filter(
      (run) => run.x < 35 || run.x + run.width > width - 35 || run.y < 35 || run.y > height - 35,
    );
    expect(outside).toEqual([]);
    const footer = runs.at(-1)!;
    expect(footer.text).toMatch(/^Page \d+ of \d+$/);
    expect(runs.filter((run) => run.y < footer.y + 10 && !/^(Page|word-ladder)/.test(run.text))).toEqual([]);
  }
}

describe.each(["a4", "letter"])("on %s paper", (paper) => {
  test("every clue is with its puzzle, only the ends are filled in, and the key has every ladder", async () => {
    const { puzzles } = await dealt(new WordSource({ vocabulary: "kids" }), { seed: "monday", count: 30 });
    const pages = await pagesOf({ paper, puzzles, seed: "monday" });
    const firstKey = pages.findIndex((page) => page.text.startsWith("Answer key"));
    // All that stands between a page's instructions and its footer, so nothing else can be there.
    const bodies = pages
      .slice(0, firstKey)
      .map(
        (page) =>
          /^Ladders Name Date Go down .*? word above\. (.*) word-ladder · Seed: monday Page/.exec(
            page.text,
          )![1]!,
      )
      .map(squeezed);
    const expected = puzzles.map(({ ladder, clues, difficulty }, i) => {
      const order = (at) => {
        const changed = [...ladder[at]].findIndex((letter, i) => letter !== ladder[at - 1][i]);
        return `Change the ${["first", "2nd", "3rd", "last"][changed]} letter`;
      };
      const rungs = ladder.slice(1, -1).map((word, at) => order(at + 1) + cluesOf({ clues })[word]);
      return squeezed(
        `${i + 1}. ${{ easy: "Easy", medium: "Medium", hard: "Hard" }[difficulty]} ${ladder[0]} Start here ${rungs.join("")} ${ladder.at(-1)} ${order(ladder.length - 1)}`,
      );
    });
    expect(expected).toHaveLength(30);
    expect(bodies.join("")).toBe(expected.join(""));
    expect(expected.filter((text) => !bodies.some((body) => body.includes(text)))).toEqual([]);
    expect(firstKey).toBeLessThanOrEqual(15);
    const key = pages
      .slice(firstKey)
      .map((page) => page.text)
      .join(" ");
    for (const [i, { ladder }] of puzzles.entries()) expect(key).toContain(`${i + 1}. ${ladder.join(" → ")}`);
    expect(pages[0]!.height).toBeCloseTo(paper === "a4" ? 841.89 : 792);
    expectWithinMargins(pages);
  });

  test.each<[string, Partial<Sheet>]>([
    ["the longest ladder", { puzzles: [madeUp(MAX_STEPS, 4, "A short clue")] }],
    ["the longest ladder, without clues", { puzzles: [madeUp(MAX_STEPS, 29, "")], showClues: false }],
    ["12 steps with long clues", { puzzles: [madeUp(12, 5, "A long clue. ".repeat(12))] }],
    ["long words", { puzzles: [madeUp(4, 19, "A clue of a few words that has to wrap")] }],
    ["an unbroken clue", { puzzles: [madeUp(3, 4, "m".repeat(500))] }],
    ["an unbroken title", { title: "W".repeat(200) }],
  ])("fits %s", async (_, more) => {
    const pages = await pagesOf({ paper, ...more });
    expect(pages).toHaveLength(2);
    expectWithinMargins(pages);
    const { title, puzzles } = sheet(more);
    for (const text of [title, ...Object.values(cluesOf(puzzles[0]))])
      expect(squeezed(pages[0]!.text)).toContain(squeezed(text));
  });
});

test("the instructions speak of clues only if there are some", async () => {
  const [{ text }] = await pagesOf({});
  expect(text).toMatch(/to make a real word\. .* The missing words are in the word bank\./);
  expect(text).not.toContain("clue");
});

test("each rung names its move, and its place", async () => {
  const ladder = ["tea", "eat", "seat", "sat", "sit", "tis"];
  const [page] = await pagesOf({
    puzzles: [puzzle(ladder, { moves: ["change", "swap", "add-remove", "anagram"] })],
  });
  expect(page!.text).toContain("make the move shown");
  expect(page!.text).toMatch(
    /Rearrange the letters Add a letter at the start Remove the 2nd letter Change the 2nd letter .* Swap the 1st and 3rd letters/,
  );
});

test("without clues, it prints par only where it is known, and the key speaks of other answers", async () => {
  const puzzles = [
    puzzle(COLD, { par: 4, otherAnswers: true, clues: { cord: "A string" } }),
    puzzle(["ab", "bb", "ba"], { par: 2, otherAnswers: false }),
    puzzle(["zib", "zob", "zog"]),
  ];
  const [page, key] = await pagesOf({ puzzles, showClues: false });
  expect(page!.text).toContain("at every step, change one letter to make a real word.");
  expect(squeezed(page!.text)).toContain(
    squeezed("Puzzle 1 Par: 4 steps cold warm Puzzle 2 Par: 2 steps ab ba Puzzle 3 2 steps zib zog"),
  );
  expect(key!.text).toContain(
    "warm There are other answers 2. ab → bb → ba 3. zib → zob → zog There may be other",
  );
});

test("without clues, puzzles with different moves each state their own", async () => {
  const puzzles = [puzzle(COLD), puzzle(["tea", "eat"], { moves: ["anagram"] })];
  const [page] = await pagesOf({ puzzles, showClues: false });
  expect(page!.text).toMatch(
    /named above the ladder.* 4 steps Change one letter .* 1 step Rearrange the letters/,
  );
});

describe("styles", () => {
  const clues = Object.fromEntries(COLD.slice(1).map((word, i) => [word, `Clue ${"ABCD"[i]}`]));
  const rungClues = Object.fromEntries(Object.entries(clues).slice(0, -1));
  const bodyOf = async (style, more = {}) => {
    const [page] = await pagesOf({
      ...style,
      puzzles: [puzzle(COLD, { clues: style.hideLast ? clues : rungClues, ...more })],
    });
    return page!;
  };

  test("a word bank has the missing words, and never in the ladder's order", async () => {
    expect((await bodyOf({ wordBank: true })).text).toContain("Word bank: card, cord, ward c o l d");
    expect((await bodyOf({ wordBank: true, hideLast: true, showClues: false })).text).toContain(
      "card, cord, ward, warm",
    );
    const [page] = await pagesOf({ wordBank: true, puzzles: [puzzle(["bat", "cat", "cot", "dot", "dog"])] });
    expect(page!.text).toContain("Word bank: cot, dot, cat");
  });

  test("a hidden last word has a clue, and no caption tells it", async () => {
    const text = squeezed((await bodyOf({ hideLast: true }, { caption: "Turn COLD into WARM" })).text);
    expect([text.includes("cold"), text.includes("ClueD"), /warm/i.test(text)]).toEqual([true, true, false]);
    expect((await bodyOf({ hideLast: true }, { caption: "Opposites", difficulty: "easy" })).text).toContain(
      "1. Opposites · Easy",
    );
  });

  test("shuffled clues are all there, and never in the ladder's order", async () => {
    expect((await bodyOf({ shuffle: true })).text.match(/(?<=Clue )\w/g).join("")).toBe("BCA");
  });

  test("a ladder that nothing else would tell has a word bank unasked", async () => {
    const puzzles = [
      puzzle(COLD, { clues: rungClues }),
      puzzle("cat cot dot dog", { clues: { cot: "Bed", dot: " " } }),
    ];
    expect((await pagesOf({ puzzles, showClues: false, words: ["cot"] }))[0].text).toContain(
      "Word bank: cot",
    );
    const banksOf = async (more) =>
      (await pagesOf({ puzzles, ...more }))[0].text.match(/Word bank:/g)?.length;
    expect([
      await banksOf({}),
      await banksOf({ showClues: false }),
      await banksOf({ showClues: false, hideLast: true }),
    ]).toEqual([1, undefined, 2]);
  });

  test("a large sheet has bigger boxes, and marks the letter that changes even with no clues", () => {
    const boxesOf = (large, showClues = false) =>
      layOut(sheet({ large, showClues })).pages[0]!.filter((mark) => mark.kind === "box");
    const drawn = (large, showClues) =>
      boxesOf(large, showClues)
        .map(({ look }) => ({ given: "#", blank: ".", marked: "X" })[look])
        .join("");
    expect([drawn(false), drawn(true)]).toEqual(["####............####", "####..X..X..X...####"]);
    expect(drawn(false, true)).toBe(drawn(true));
    expect(boxesOf(true)[0]!.side).toBeGreaterThan(1.3 * boxesOf(false)[0]!.side);
  });

  test.each([true, false])(
    "the longest chain fits in every style at once (shuffled: %s)",
    async (shuffle) => {
      const style = { showClues: true, wordBank: true, hideLast: true, large: true, shuffle };
      const { puzzles } = await dealt(new WordSource(), { chain: true, minSteps: 25, count: 1 }, style);
      const pages = await pagesOf({ ...style, paper: "letter", puzzles });
      expect([puzzles[0]!.ladder.length, pages.length]).toEqual([26, 2]);
      expectWithinMargins(pages);
    },
  );
});

test("text prints as typed, less what is invisible", async () => {
  const [page] = await pagesOf({ title: "Étoile\u200b (fifi) \\ <b>\n\tΩμέγα Ёж" });
  expect(page!.runs[0]!.text).toBe("Étoile (fifi) \\ <b> Ωμέγα Ёж");
});

test.each<[Partial<Sheet>, string]>([
  [{ title: "猫" }, 'The title holds "猫" (U+732B), which the font lacks'],
  [{ seed: "猫" }, "The seed holds"],
  [{ title: "שלום" }, "right-to-left"],
  [{ title: "ລາວ" }, "may print wrongly"],
  [{ title: "a\u001b[2J" }, "holds U+001B, which is invisible"],
  [{ title: "a\ufffd" }, "damaged letter"],
  [{ title: `x${"\u0301".repeat(9)}` }, "over three accents"],
  [{ title: "a".repeat(201) }, "more than 200 characters"],
  [{ puzzles: [madeUp(2, 3, "مرحبا")] }, 'Puzzle 1: The clue for "WWб" holds'],
  [{ puzzles: [puzzle(["犬", "猫"])] }, 'Puzzle 1: The word "犬" holds'],
  [{ puzzles: [madeUp(2, 20, "")] }, "Use words of at most 19"],
  [{ puzzles: [madeUp(20, 4, "Long. ".repeat(80))] }, "too tall for one page"],
])("refuses what would print wrongly: %#", async (more, message) => {
  expect(await written(sheet(more), "pdf")).toBeUndefined();
  expect(notesOn(sheet(more))).toContainEqual(expect.stringContaining(message));
});

test("pdfkit's browser build gives the same pages, from a cloned sheet", async () => {
  const browserBuild = await import("../../node_modules/pdfkit/js/pdfkit.browser.mjs");
  vi.resetModules();
  vi.doMock("pdfkit", () => browserBuild);
  const inBrowser = await import("../../src/worksheet/pdf/pdf.js");
  expect(await readPdf(await inBrowser.writePdf(structuredClone(sheet({})), SUPPLIES))).toEqual(
    await pagesOf({}),
  );
});
