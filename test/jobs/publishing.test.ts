// A series, a book and artwork, as an editor would ask for them.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { afterAll, describe, expect, test } from "vitest";
import { loadClues, loadEnglish } from "../../src/english.js";
import { createLexicon } from "../../src/index.js";
import { readEarlier } from "../../src/jobs/files/read-earlier.js";
import { withClueKind } from "../../src/jobs/sheet/built-in-clues.js";
import { rerollLadder } from "../../src/jobs/sheet/make.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { layOutBook } from "../../src/worksheet/book/book.js";
import { faultsOf } from "../../src/worksheet/faults.js";
import { unpackSheet } from "../../src/worksheet/page/packed-sheet.js";
import { pupilsLink } from "../../src/worksheet/page/page.js";
import { paperNamed } from "../../src/worksheet/paper.js";
import { widthOf } from "../../src/worksheet/pdf/marks.js";
import { newSheet } from "../../src/worksheet/sheet.js";
import { jsonLines, run } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";
import { Reference } from "../support/reference.js";
import { cluesOf, dealt, laddersOf, opened, puzzle, savedText, written } from "../support/sheets.js";

const source = new WordSource();
const endsOf = (ladders) => ladders.map((ladder) => [ladder[0], ladder.at(-1)]);
const earlierIn = (content) => readEarlier({ name: "file", read: async () => Buffer.from(content) });
const cwd = mkdtempSync(join(tmpdir(), "word-ladder-publishing-"));
afterAll(() => rmSync(cwd, { recursive: true }));

describe("a series", () => {
  test("four quarters of 90 rising puzzles share no end, and are all fair", async () => {
    const reference = new Reference([
      ...(await loadEnglish({ vocabulary: "all", sensitive: true, lengths: [4] })),
    ]);
    const ends = [];
    let exclude = "";
    for (const quarter of [1, 2, 3, 4]) {
      const flags = `--count 90 --difficulty rising --seed ${quarter}${exclude} --out ${quarter}.jsonl`;
      expect((await run(`worksheet ${flags}`, { cwd })).status).toBe(0);
      exclude += ` --exclude ${quarter}.jsonl`;
      const ladders = jsonLines(readFileSync(join(cwd, `${quarter}.jsonl`), "utf8").replace(/.*\n/, "")).map(
        ({ ladder }) => ladder,
      );
      expect(ladders).toHaveLength(90);
      for (const [i, [from, to]] of endsOf(ladders).entries()) {
        const { steps } = reference.reach(from, to).get(to);
        const detours = steps - [...from].filter((letter, at) => letter !== to[at]).length;
        expect([ladders[i].length - 1, Math.min(2, Math.ceil(detours / 2))]).toEqual([
          steps,
          Math.floor(i / 30),
        ]);
        ends.push(from, to);
      }
    }
    expect(new Set(ends).size).toBe(720);
  }, 120_000);

  test("what does not divide by three goes to the easier grades", async () => {
    const { stdout } = await run("generate --difficulty rising --count 5 --seed 1 --json");
    expect(
      jsonLines(stdout)
        .map(({ difficulty }) => difficulty)
        .join(" "),
    ).toBe("easy easy medium medium hard");
  });

  test.each([{}, { chain: true }])(
    "an end comes again only once fresh ones run out, and never its pair: %j",
    async (kind) => {
      const list = new WordSource({ list: createLexicon("aaa aab abb bbb bbc bcc".split(" ")) });
      const request = { ...kind, length: 3, minSteps: 2, maxSteps: 2, count: 9 };
      const exclude = [
        ["abb", "aaa"],
        ["aab", "bbb"],
      ];
      const pairs = endsOf(laddersOf(await dealt(list, { ...request, exclude }))).map((pair) =>
        pair.sort().join(" "),
      );
      expect(pairs.sort()).toEqual(["abb bbc", "bbb bcc"]);
      for (const seed of "abcdef") {
        const fresh = await dealt(list, {
          ...request,
          seed,
          count: 1,
          exclude: [
            ["aaa", "bcc"],
            ["aab", "zzz"],
          ],
        });
        expect(endsOf(laddersOf(fresh))[0].sort()).toEqual(["abb", "bbc"]);
      }
    },
  );

  test("a reroll keeps its grade", async () => {
    let sheet = await dealt(source, { difficulty: "rising", count: 6 });
    for (const { id } of sheet.puzzles) sheet = await rerollLadder(source, sheet, id, "b");
    expect(sheet.puzzles.map(({ difficulty }) => difficulty[0]).join("")).toBe("eemmhh");
  });

  const ladders = ["cold cord card ward warm", "café cafe care"];
  const sheet = newSheet({ title: "(ends:a+b)", puzzles: ladders.map((words) => puzzle(words)) });
  const ends = [
    ["cold", "warm"],
    ["café", "care"],
  ];

  test.each(["pdf", "page", "file", "csv", "zip"])("the %s of a sheet can be excluded", async (output) => {
    expect(await earlierIn(await written(sheet, output))).toEqual(ends);
  });

  test("so can an SVG, a link, a backup, a table that a spreadsheet saved, and what a terminal shows", async () => {
    expect(await earlierIn(await written(sheet, "svg"))).toEqual([ends[0]]);
    expect(await earlierIn(pupilsLink(sheet, "https://example.org/"))).toEqual(ends);
    expect(await earlierIn(readFileSync("test/fixtures/backup-v1.json"))).not.toEqual([]);
    expect(await earlierIn('Spring\r\n"Word";"puzzle"; place\r\ndot;1;3\r\ncat;1;1\r\ncot;1;2')).toEqual([
      ["cat", "dot"],
    ]);
    expect(await earlierIn("cat → dot  2 steps, easy    cat cot dot\nCOLD, WARM")).toEqual([
      ["cat", "dot"],
      ends[0],
    ]);
  });

  test("a file that lists no puzzle is refused, not passed over", async () => {
    const { status, stderr } = await run("generate --exclude -", { input: "%PDF-1.3\n" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("does not list its puzzles")]);
  });
});

const hundred = await dealt(source, { difficulty: "rising", count: 100 }, { book: true, clueKind: "adult" });

/** In points from the page's left and top. */
function inkOf(marks) {
  const boxes = marks.map(({ kind, x, y, width, side = 0, text, style }) =>
    kind === "text"
      ? [x, y - style.size, x + widthOf(text, style), y + style.size / 4]
      : [x, y, x + width, y + side],
  );
  return [Math.min, Math.min, Math.max, Math.max].map((most, edge) => most(...boxes.map((box) => box[edge])));
}

describe("a book", () => {
  const trims = ["5x8in", "a5", "6x9in", "7x10in", "a4"];
  test.each(
    trims.flatMap((paper) => [
      [paper, true],
      [paper, false],
    ]),
  )("on %s, with clues %s, has mirrored margins, an even page count and full pages", (paper, showClues) => {
    const { width, height, pages } = layOutBook({ ...hundred, paper, showClues });
    expect(pages.length % 2).toBe(0);
    for (const [i, marks] of [...pages.entries()].filter(([, marks]) => marks.length > 0)) {
      const [left, top, right, bottom] = inkOf(marks);
      const [inner, outer] = i % 2 === 0 ? [left, width - right] : [width - right, left];
      expect(inner, `page ${i + 1}`).toBeGreaterThan(44);
      expect(Math.min(outer, top, height - bottom), `page ${i + 1}`).toBeGreaterThan(30);
    }
    // A page's head comes first. The last page of a section may be short.
    const full = pages.filter(
      (marks, i) =>
        i > 1 && marks.length > 0 && marks[0].text !== "Answers" && marks[0].text === pages[i + 1]?.[0]?.text,
    );
    const feet = full.map((marks) => inkOf(marks.filter(({ kind }) => kind === "box"))[3] / height);
    expect(feet.length).toBeGreaterThan(3);
    expect(Math.min(...feet)).toBeGreaterThan(0.7);
  });

  test("its gutter grows with its pages", () => {
    const puzzles = [...hundred.puzzles.slice(-30), ...hundred.puzzles.slice(-30)].flatMap((one) =>
      Array.from({ length: 6 }, () => ({ ...one })),
    );
    const [thin, thick] = [hundred, { ...hundred, puzzles }].map(
      (sheet) => layOutBook({ ...sheet, paper: "5x8in" }).pages,
    );
    expect([thin.length < 150, thick.length > 150]).toEqual([true, true]);
    expect([inkOf(thin[2])[0], inkOf(thick[2])[0]]).toEqual([45, 54]);
  });

  test("its PDF has the parts in order and every answer, embedded fonts, and no name, date, seed or mark of ours", async () => {
    const mixed = {
      ...hundred,
      paper: "6x9in",
      seed: "zebra42",
      puzzles: [...hundred.puzzles.slice(90), ...hundred.puzzles.slice(0, 90)],
    };
    const bytes = await written(mixed, "pdf");
    const pages = await readPdf(bytes);
    const heads = pages.flatMap(({ runs }) => runs[0]?.text ?? []);
    expect([...new Set(heads)]).toEqual(["Word Ladders", "How to play", "Easy", "Medium", "Hard", "Answers"]);
    for (const head of ["Easy", "Medium", "Hard", "Answers"])
      expect(pages[1].text).toContain(`${head} ${heads.indexOf(head) + 1}`);
    const text = pages.map((page) => page.text).join(" ");
    for (const [i, ladder] of laddersOf(hundred).slice(0, 67).entries())
      expect(text).toContain(`${i + 1} ${ladder.join(", ")}`);
    expect(text).not.toMatch(/word-ladder|zebra42|Name\b.*Date\b/);
    const raw = strFromU8(bytes, true);
    expect(raw).not.toMatch(/word-ladder|CreationDate/);
    expect(raw.match(/\/FontFile2/g)).toHaveLength(raw.match(/\/Type \/FontDescriptor/g).length);
    for (const { runs, width } of pages)
      for (const { x, width: run } of runs) expect(x > 35 && x + run < width - 35).toBe(true);
  });

  test.each(["es", "de", "fr"])("in %s, its worked example is a ladder of real words", async (language) => {
    const { bookSentences } = await import("../../src/languages/book-sentences.js");
    for (const example of bookSentences(language).examples)
      expect((await run(["check", ...Object.keys(example), "--language", language])).status).toBe(0);
  });

  test("a ladder that fits no page is a fault", () => {
    const wide = newSheet({
      book: true,
      paper: "5x8in",
      puzzles: [puzzle("internationalises internationalizes internationalized")],
    });
    expect(faultsOf(wide).map(({ kind }) => kind)).toContain("too-wide");
  });

  test.each([
    ["6 × 9 in", "6x9in"],
    ["A5", "a5"],
    ["14,8x21CM", "14.8x21cm"],
    ["6x9"],
    ["1x1in"],
    ["constructor"],
  ])("the paper %s is %s", (typed, paper) => expect(paperNamed(typed)).toBe(paper));
});

describe("artwork and data", () => {
  const clues = { pato: '=1+1 "ñandú", <b>&', palo: "@más; y" };
  const sheet = newSheet({
    title: "</title><script>",
    puzzles: [puzzle("gato pato palo pelo", { clues, par: 3 })],
  });

  test("the table has a row for each word, and no cell is a formula", async () => {
    const bytes = await written(sheet, "csv");
    expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(Papa.parse(strFromU8(bytes).trim()).data).toEqual([
      ["puzzle", "place", "word", "clue", "shown", "grade"],
      ["1", "1", "gato", "", "yes", "easy"],
      ["1", "2", "pato", `'${clues.pato}`, "no", "easy"],
      ["1", "3", "palo", `'${clues.palo}`, "no", "easy"],
      ["1", "4", "pelo", "", "yes", "easy"],
    ]);
  });

  test("an SVG has outlines and no markup of the maker's, and an answer is cropped to its boxes", async () => {
    const files = unzipSync(await written(sheet, "zip"));
    expect(Object.keys(files)).toEqual(["puzzles.csv", "puzzle-001.svg", "answer-001.svg"]);
    const [drawn, answer] = ["puzzle", "answer"].map((name) => strFromU8(files[`${name}-001.svg`]));
    expect([...new Set(drawn.match(/<\w+/g))].sort()).toEqual(["<path", "<rect", "<svg", "<title"]);
    expect([answer.match(/<rect/g).length, answer.match(/<path/g).length]).toEqual([16, 16]);
    expect(answer).toContain('viewBox="-1 -1 98 107"');
  });

  test("an .svg is one puzzle, with its answer beside it", async () => {
    expect((await run("worksheet --out one.svg", { cwd })).stderr).toContain("its answer to one-answer.svg");
    expect(readFileSync(join(cwd, "one-answer.svg"), "utf8")).toMatch(/^<svg/);
    expect((await run("worksheet --count 2 --out two.svg", { cwd })).stderr).toContain("Name a .zip");
  });
});

describe("clues for adults", async () => {
  const [forAdults, forChildren] = [
    await loadClues({ lengths: [4], kind: "adult" }),
    await loadClues({ lengths: [4] }),
  ];

  test("take the place of built-in clues and give way again, but never of the maker's", async () => {
    const { sheet } = await opened('{"ladder": ["cold", "cord", "card", "ward"], "clues": {"card": "Mine"}}');
    const { sheet: grown } = await opened(await savedText(sheet), { clueKind: "adult" });
    expect(cluesOf(grown.puzzles[0])).toMatchObject({ cord: forAdults.get("cord"), card: "Mine" });
    const back = await withClueKind(source, (await opened(await savedText(grown))).sheet, "children");
    expect(cluesOf(back.puzzles[0])).toMatchObject({ cord: forChildren.get("cord"), card: "Mine" });
  });

  test("a saved book and its link open whole", async () => {
    const text = readFileSync("test/fixtures/puzzles/saved-sheet-v1-book.jsonl", "utf8");
    const { sheet } = await opened(text);
    expect(sheet).toMatchObject({ book: true, paper: "6x9in", clueKind: "adult" });
    expect(await savedText(sheet)).toBe(text);
    const linked = unpackSheet(readFileSync("test/fixtures/pupils-link-v1-adult.txt", "utf8").trim()).sheet;
    expect([linked.clueKind, laddersOf(linked)]).toEqual(["adult", laddersOf(sheet)]);
  });
});
