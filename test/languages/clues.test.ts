import { describe, expect, it } from "vitest";
import { readWrittenClues } from "../../scripts/clues/written.js";
import { readEdits } from "../../scripts/english/edits.js";
import { baseForms as lemmatize } from "../../scripts/english/grammar.js";
import { dataLines } from "../../scripts/generated.js";
import { loadClues, loadEnglish } from "../../src/english.js";
import { neighbors } from "../../src/index.js";
import { loadWrittenClues } from "../../src/languages/english/clues.js";
import { english } from "../../src/languages/english/language.js";
import { jsonLines, run } from "../support/cli.js";

type Clue = [word: string, clue: string];

const written: Clue[] = [...readWrittenClues()];
const adult: Clue[] = [...readWrittenClues("adult-clues")];
const { easy, marked } = await english.loadSchoolWords();
const markedClues: Clue[] = [...marked].map(([spelling, clue]) => [spelling.toLowerCase(), clue]);
const clues = await loadClues();
const writtenWords = new Set(written.map(([word]) => word));
const derived: Clue[] = [...clues].filter(([word]) => !writtenWords.has(word));
const blocked = readEdits("blocked");
const sensitive = readEdits("sensitive");

const bases = new Map<string, string[]>();

function baseForms(word: string): string[] {
  if (!bases.has(word)) bases.set(word, lemmatize(word));
  return bases.get(word)!;
}

function wordsOf(clue: string): string[] {
  return clue.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** The clue holds the word or its base: whole, inflected, or, from three letters, inside a longer word. */
function leaks([word, clue]: Clue): boolean {
  const forms = [word, ...baseForms(word)];
  return wordsOf(clue).some(
    (other) =>
      forms.some((form) => form.length >= 3 && other.includes(form)) ||
      other === word ||
      (other.length >= 3 && [other, ...baseForms(other)].some((base) => forms.includes(base))),
  );
}

function offends([word, clue]: Clue): boolean {
  return wordsOf(clue).some((other) => blocked.has(other) || (sensitive.has(other) && !sensitive.has(word)));
}

describe("the test for a giveaway", () => {
  it.each<Clue>([
    ["cat", "A Cat"],
    ["cats", "More than one cat"],
    ["ran", "Did run"],
    ["run", "What he ran"],
    ["rust", "A brown crust"],
  ])("catches %s in %j", (...clue) => expect(leaks(clue)).toBe(true));
});

describe("written clues", () => {
  it("cover every kids word, and every phonics word", async () => {
    const words = [...(await loadEnglish({ vocabulary: "kids" }))];
    const phonics = dataLines("english/phonics.txt").map((line) => line.split("\t")[0]!);
    expect(Math.min(words.length, phonics.length)).toBeGreaterThan(1500);
    expect([...words, ...phonics].filter((word) => !writtenWords.has(word))).toEqual([]);
  });

  it("cover the common words of 3 letters, and those of 4 and 5 that have two neighbours", async () => {
    const common = await loadEnglish({ lengths: [3, 4, 5] });
    const unwritten = [...common].filter((word) => !writtenWords.has(word));
    expect(unwritten.filter((word) => word.length === 3 || neighbors(common, word).length >= 2)).toEqual([]);
  });

  it("cover the days, the months and the contractions, by their true spellings", () => {
    const names = (day, field) => new Date(2024, day - 1, day).toLocaleString("en", { [field]: "long" });
    const dates = Array.from({ length: 12 }, (_, i) => [names(i + 1, "month"), names(i + 1, "weekday")]);
    const wanted = [...dates.flat(), ..."can't won't it's I'm I'll they're we've o'clock Mr Mrs".split(" ")];
    expect(wanted.filter((word) => !marked.has(word))).toEqual([]);
  });

  it("are in alphabetical order", () => {
    expect([...writtenWords]).toEqual([...writtenWords].sort());
  });

  it.each<[string, (clue: Clue) => boolean]>([
    ["have at most 70 characters", ([, clue]) => clue.length > 70],
    ["start with a capital or a blank", ([, clue]) => !/^"?'?([A-Z]|___)/.test(clue)],
    // The word that it rhymes with is very often the next rung.
    ["point to no other word by its sound", ([, clue]) => /rhym\w* with/i.test(clue)],
    ["have no final full stop", ([, clue]) => /\."?$/.test(clue)],
    ["are plain text with single spaces", ([, clue]) => !/^[!-~]+( [!-~]+)*$/.test(clue)],
    ["never give their word away", leaks],
    ["hold no offensive word", offends],
    [
      "keep to American English",
      ([, clue]) => /\b(colour|favourite|neighbour|lorry|mum|rubbish|sweets|maths)/i.test(clue),
    ],
  ])("%s", (_, breaksRule) => expect([...written, ...markedClues, ...adult].filter(breaksRule)).toEqual([]));

  it("are all different", () => {
    const lastOwner = new Map(written.map(([word, clue]) => [clue.toLowerCase(), word]));
    expect(written.filter(([word, clue]) => lastOwner.get(clue.toLowerCase()) !== word)).toEqual([]);
  });
});

describe("clues for adults", () => {
  it("cover every common word of 3 to 5 letters that has a neighbour, each with a short clue of its own", async () => {
    const common = await loadEnglish({ lengths: [3, 4, 5] });
    const has = new Map(adult);
    expect([...common].filter((word) => !has.has(word) && neighbors(common, word).length > 0)).toEqual([]);
    expect(adult.filter(([, clue]) => clue.length > 45)).toEqual([]);
    const lastOwner = new Map(adult.map(([word, clue]) => [clue.toLowerCase(), word]));
    expect(adult.filter(([word, clue]) => lastOwner.get(clue.toLowerCase()) !== word)).toEqual([]);
  });

  it("come only when asked for, and other words keep their usual clues", async () => {
    const [lead, loaded] = [new Map(adult).get("lead"), await loadClues({ lengths: [4, 8], kind: "adult" })];
    expect([loaded.get("lead"), loaded.get("goslings")]).toEqual([lead, clues.get("goslings")]);
    expect(clues.get("lead")).not.toBe(lead);
    expect((await run("define lead --clues adult")).stdout).toBe(`lead: ${lead}\n`);
    await expect(loadClues({ kind: "pictures" })).rejects.toMatchObject({ code: "invalid-option" });
  });
});

it("no kids word is a weapon, a death, a war, a bet or a drink, or has one in its clue", () => {
  const grownUp = readEdits("not-for-kids");
  expect(["gun", "kill", "die", "war", "bets", "pub"].filter((word) => !grownUp.has(word))).toEqual([]);
  const unfit = (word: string): boolean =>
    wordsOf(`${word} ${clues.get(word) ?? ""}`).some((other) => grownUp.has(other));
  expect(dataLines("english/kids.txt").filter(unfit)).toEqual([]);
});

it("the easy words are some of the kids words", () => {
  const kids = new Set(dataLines("english/kids.txt"));
  expect([...easy].filter((word) => !kids.has(word))).toEqual([]);
  expect(["cat", "birthday", "diploma"].map((word) => easy.has(word))).toEqual([true, true, false]);
});

describe("derived clues", () => {
  it("never give their word away", () => expect(derived.filter(leaks)).toEqual([]), 60_000);

  it("hold no offensive word", () => expect(derived.filter(offends)).toEqual([]), 60_000);

  it("use no dated or demeaning term for people", () => {
    const terms =
      /eskimo|\boriental\b|primitive people|uncivilized|\bsavages\b|\binsane\b|american indian|(ugly|scolding|unattractive) .*woman|person.* deformed/i;
    expect(derived.filter(([, clue]) => terms.test(clue))).toEqual([]);
  });

  it("are not broken by a dropped aside or a cut", () => {
    expect(derived.filter(([, clue]) => /\b(to|of) in order to| (and|or)$/.test(clue))).toEqual([]);
  });

  it("are short, and drop the examples", () => {
    expect(derived.filter(([, clue]) => clue.length > 120 || /[";]/.test(clue))).toEqual([]);
  });

  it("cover nine tenths of common", () => {
    const words = [...dataLines("english/kids.txt"), ...dataLines("english/common.txt")];
    expect(words.filter((word) => clues.has(word)).length / words.length).toBeGreaterThan(0.9);
  });

  it.each<[string, RegExp]>([
    ["goslings", /goose.*\(plural\)$/],
    ["yearned", /Desire.*\(past tense\)$/],
    ["hopped", /jump/i],
    ["vaulted", /(jump|leap|bound).*\(past tense\)$/i],
    ["sloppier", /\(comparative\)$/],
    ["edifice", /^A structure/],
    ["china", /porcelain/],
    ["samosa", /turnover/],
    ["gander", /goose/],
    ["walruses", /mammals/],
    ["leopards", /feline/],
    ["shrews", /mammal/],
    ["ostrich", /bird/],
    ["admiral", /commander/],
    ["emperor", /ruler/],
    ["trooper", /army/],
    ["swindle", /^Deprive of something by/],
  ])("fit the form and everyday sense of %s", (word, clue) => expect(clues.get(word)).toMatch(clue));

  it.each(["dope", "weeds", "fairies", "pansy", "screw", "cracker"])("keep %s innocent", (word) => {
    expect(clues.get(word)).not.toMatch(/marijuana|drug|sex|offensive|slur|slang/i);
  });
});

describe("words that WordNet defines unkindly", () => {
  it.each<[string, RegExp]>([
    ["whale", /sea animal/],
    ["tiger", /cat/],
    ["shrew", /animal/],
    ["savages", /animal/],
    ["igloo", /snow/],
    ["chopstick", /rice/],
    ["trickster", /pranks/],
    ["colored", /crayons/],
    ["welsh", /Wales/],
    ["freak", /storm/],
    ["dope", /varnish/],
  ])("have a plain clue: %s", (word, clue) => expect(clues.get(word)).toMatch(clue));
});

describe("loading", () => {
  it("gives only the lengths asked for", async () => {
    const words = [...(await loadClues({ lengths: [3, 5] })).keys()];
    expect(new Set(words.map((word) => word.length))).toEqual(new Set([3, 5]));
    expect((await loadClues({ lengths: [99] })).size).toBe(0);
  });

  it("gives the written clues as they are in the file, alone or over WordNet's", async () => {
    expect(await loadWrittenClues()).toEqual(new Map(written));
    expect(written.filter(([word, clue]) => clues.get(word) !== clue)).toEqual([]);
  });

  it("refuses bad options", async () => {
    await expect(loadClues({ lengths: [0] })).rejects.toMatchObject({ code: "invalid-option" });
    await expect(loadClues(4 as never)).rejects.toMatchObject({ code: "invalid-option" });
  });
});

describe("define", () => {
  it("prints a line per word", async () => {
    const stdout = `cold: ${clues.get("cold")}\ngeese: ${clues.get("geese")}\n`;
    expect(await run("define COLD geese")).toEqual({ status: 0, stdout, stderr: "" });
  });

  it("reports a word with no clue, and goes on", async () => {
    const { status, stdout, stderr } = await run("define zzzz cat --json");
    expect([status, stderr]).toEqual([1, "There is no clue for zzzz.\n"]);
    expect(jsonLines(stdout)).toEqual([
      { word: "zzzz", clue: null },
      { word: "cat", clue: clues.get("cat") },
    ]);
  });

  it("needs a word", async () => expect((await run("define")).stderr).toContain("one or more words"));
});
