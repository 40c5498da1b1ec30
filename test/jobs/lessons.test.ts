// The phonics sets and the themes: their tables, and what is made from them.

import { describe, expect, test } from "vitest";
import { readEdits } from "../../scripts/english/edits.js";
import { createLexicon, solve } from "../../src/index.js";
import { themeWords } from "../../src/jobs/words/lessons.js";
import { listWords } from "../../src/jobs/words/survey-words.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { english } from "../../src/languages/english/language.js";
import { setNamed } from "../../src/languages/english/phonics.js";
import { made, repeated } from "../support/batches.js";

const source = new WordSource();
const lengths = [3, 4, 5, 6];
const accepted = await source.accepted(lengths);

describe("phonics", async () => {
  const LATER = ["digraphs", "blends", "silent-e", "vowel-teams", "r-controlled"];
  const wordsOf = (phonics) => listWords(source, { phonics });

  test.each([
    ["short-a", /^[^aeiou]a[^aeiourwy]$/, "cat jab yam"],
    ["short-o", /^[^aeiou]o[^aeiourwy]$/, "dog hot"],
    ["cvc", /^[^aeiou][aeiou][^aeiourwy]$/, "cat bed pip dog cup"],
    ["digraphs", /sh|ch|th|wh|ph|ck|ng|dge/, "ship chat this duck ring"],
    ["blends", /[^aeiou]{2}/, "stop hand brush"],
    ["silent-e", /[aeiou][^aeiou]+e$/, "cake bike nose cute"],
    ["vowel-teams", /[aeiou][aeiouwy]|igh/, "rain tree boat night"],
    ["r-controlled", /[aeiou]r/, "car bird fork turn"],
  ])("%s holds words like %s", async (name, spelling, examples) => {
    const words = await wordsOf(name);
    expect(words.filter((word) => !spelling.test(word))).toEqual([]);
    expect(words).toEqual(expect.arrayContaining(examples.split(" ")));
  });

  test("no set holds a word that does not sound as it is spelt, or has two readings", async () => {
    const { readable } = setNamed("r-controlled");
    const irregular = "was put have said work come ball bread kind won wind read lead live dove bow".split(
      " ",
    );
    expect([...irregular, ...readEdits("phonics-never")].filter((word) => readable.has(word))).toEqual([]);
  });

  test.each(LATER)(
    "a chain of %s has half its rungs from there, and the rest from before",
    async (phonics) => {
      const own = await wordsOf(phonics);
      const earlier = (
        await Promise.all(["cvc", ...LATER.slice(0, LATER.indexOf(phonics))].map(wordsOf))
      ).flat();
      const { ladders } = await made(source, { phonics, count: 12 });
      expect(ladders).toHaveLength(12);
      for (const ladder of ladders) {
        expect(ladder.slice(1, -1).filter((word) => own.includes(word)).length * 2).toBeGreaterThanOrEqual(
          ladder.length - 2,
        );
        expect(
          ladder.filter((word) => ![...own, ...earlier].includes(word) && !/(.)\1|qu|^[aeiou].$/.test(word)),
        ).toEqual([]);
      }
    },
  );

  test("letters keep a chain to those letters, in kids words", async () => {
    const kids = await source.shown(undefined, "kids");
    const words = (await made(source, { letters: "S, a, t, pinmd", count: 4 })).ladders.flat();
    expect(words.length).toBeGreaterThanOrEqual(28);
    expect(words.filter((word) => /[^satpinmd]/.test(word) || !kids.has(word))).toEqual([]);
  });
});

describe("themes", async () => {
  const themes = await english.loadThemes();
  const topics = [...themes].filter(([, theme]) => theme.words);

  test("are 20 topics and 4 tables of pairs, in common words that are fit for a classroom", async () => {
    expect(topics.length).toBeGreaterThanOrEqual(20);
    expect([...themes.keys()]).toEqual(
      expect.arrayContaining(["animals", "food", "opposites", "compounds", "go-together", "classics"]),
    );
    const [common, grownUp] = [await source.shown(lengths), readEdits("not-for-kids")];
    expect(
      [...themes.values()].flatMap(themeWords).filter((word) => !common.has(word) || grownUp.has(word)),
    ).toEqual([]);
    expect(topics.flatMap(([, { words }]) => repeated(words))).toEqual([]);
  });

  test("compounds are words", async () => {
    const all = await source.accepted(undefined);
    expect(themes.get("compounds").pairs.filter(([a, b]) => !all.has(a + b))).toEqual([]);
  });

  test.each([
    ["common", 1500],
    ["kids", 600],
  ])("give fair puzzles in %s, at least %i", async (vocabulary, least) => {
    const shown = await source.shown(lengths, vocabulary);
    const pairs = new Set();
    for (const [theme, { caption }] of themes) {
      if (pairs.size >= least) break;
      const { puzzles } = await made(source.withVocabulary(vocabulary), { theme, count: Infinity });
      const words = themeWords(themes.get(theme));
      const unfit = ({ from, to, steps, ladder }) =>
        steps !== solve(accepted, from, to).steps ||
        !ladder.every((word) => shown.has(word)) ||
        !words.includes(from) ||
        !words.includes(to);
      expect(puzzles.filter(unfit)).toEqual([]);
      if (theme !== "classics") expect(puzzles[0].caption).toBe(caption);
      for (const { from, to } of puzzles) pairs.add(`${[from, to].sort()}`);
    }
    expect(pairs.size).toBeGreaterThanOrEqual(least);
  });

  test("a batch repeats no word, and another seed gives another", async () => {
    for (const chain of [false, true]) {
      const [one, other] = [
        await made(source, { theme: "animals", chain, count: 10 }),
        await made(source, { theme: "animals", chain, count: 10, seed: "b" }),
      ];
      expect([one.ladders.length, repeated(one.ladders)]).toEqual([10, []]);
      expect(
        one.ladders.filter((ladder) => other.ladders.join(" ").includes(`${ladder}`)).length,
      ).toBeLessThan(4);
    }
  });

  test("a theme's chains keep to the steps that are asked for", async () => {
    const { puzzles } = await made(source, {
      theme: "opposites",
      chain: true,
      minSteps: 4,
      maxSteps: 4,
      count: 500,
    });
    expect([...new Set(puzzles.map(({ steps }) => steps))]).toEqual([4]);
  });

  test("an unfair pair serves as a chain, under its own caption", async () => {
    const request = { theme: "classics", from: "head", to: "tail" };
    expect((await made(source, request)).puzzles).toEqual([]);
    expect((await made(source, { ...request, chain: true })).puzzles).toMatchObject([
      { caption: "Turn HEAD into TAIL" },
    ]);
  });

  test("a theme's ends must be in a maker's own list", async () => {
    const list = createLexicon(["cat", "cot", "dot", "dog"]);
    const { ladders } = await made(new WordSource({ list }), { theme: "animals", count: 5 });
    expect(ladders.map((ladder) => ladder.toSorted())).toEqual([["cat", "cot", "dog", "dot"]]);
  });
});
