import { describe, expect, it, vi } from "vitest";
import { readWrittenClues } from "../scripts/clues/written.js";
import { readEdits } from "../scripts/english/edits.js";
import { baseForms } from "../scripts/english/grammar.js";
import { dataLines } from "../scripts/generated.js";
import { Args } from "../src/cli/args/command.js";
import { command as define } from "../src/cli/commands/define.js";
import { loadClues, loadEnglish } from "../src/english.js";
import { loadWrittenClues } from "../src/languages/english/clues.js";

const output = vi.hoisted(() => ({ results: [] as unknown[], notes: [] as string[] }));
vi.mock("../src/cli/terminal/output.js", () => ({
  printLines: (lines: string[]) => output.results.push(...lines),
  printJson: (value: unknown) => output.results.push(value),
  note: (line: string) => output.notes.push(line),
}));

type Clue = [word: string, clue: string];

const written: Clue[] = [...readWrittenClues()];
const clues = await loadClues();
const writtenWords = new Set(written.map(([word]) => word));
const derived: Clue[] = [...clues].filter(([word]) => !writtenWords.has(word));
const blocked = readEdits("blocked");
const sensitive = readEdits("sensitive");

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
  it("cover every kids word of 3 and 4 letters", async () => {
    const words = [...(await loadEnglish({ vocabulary: "kids", lengths: [3, 4] }))];
    expect(words.length).toBeGreaterThan(1500);
    expect(words.filter((word) => !writtenWords.has(word))).toEqual([]);
  });

  it("cover the five-letter kids words with two neighbours, but for -s and -ed forms", async () => {
    const common = [...(await loadEnglish({ vocabulary: "common", lengths: [5] }))];
    const neighbours = (word: string): string[] =>
      common.filter((other) => [...word].filter((letter, i) => letter !== other[i]).length === 1);
    const unwritten = [...(await loadEnglish({ vocabulary: "kids", lengths: [5] }))].filter(
      (word) => !writtenWords.has(word) && !/(s|ed)$/.test(word),
    );
    expect(unwritten.filter((word) => neighbours(word).length >= 2)).toEqual([]);
  }, 60_000);

  it("cover the three-letter words of common", async () => {
    const words = [...(await loadEnglish({ vocabulary: "common", lengths: [3] }))];
    expect(words.filter((word) => !writtenWords.has(word))).toEqual(["dis", "mas", "ohs", "pas"]);
  });

  it("are in alphabetical order", () => {
    expect([...writtenWords]).toEqual([...writtenWords].sort());
  });

  it.each<[string, (clue: Clue) => boolean]>([
    ["have at most 70 characters", ([, clue]) => clue.length > 70],
    ["start with a capital or a blank", ([, clue]) => !/^"?'?([A-Z]|___)/.test(clue)],
    ["have no final full stop", ([, clue]) => /\."?$/.test(clue)],
    ["are plain text with single spaces", ([, clue]) => !/^[!-~]+( [!-~]+)*$/.test(clue)],
    ["never give their word away", leaks],
    ["hold no offensive word", offends],
  ])("%s", (_, breaksRule) => expect(written.filter(breaksRule)).toEqual([]));

  it("are all different", () => {
    const lastOwner = new Map(written.map(([word, clue]) => [clue.toLowerCase(), word]));
    expect(written.filter(([word, clue]) => lastOwner.get(clue.toLowerCase()) !== word)).toEqual([]);
  });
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
    ["geese", /birds.*\(plural\)$/],
    ["hoped", /wish.*\(past tense\)$/],
    ["hopped", /jump.*\(past tense\)$/i],
    ["taller", /\(comparative\)$/],
    ["building", /^A structure/],
    ["china", /porcelain/],
    ["samosa", /turnover/],
    ["lettuce", /leaves|plant/],
    ["rooster", /chicken/],
    ["whales", /mammals/],
    ["tigers", /feline/],
    ["shrews", /mammal/],
    ["ostrich", /bird/],
    ["weasel", /mammal/],
    ["admiral", /commander/],
    ["emperor", /ruler/],
    ["soldier", /army/],
    ["swindle", /^Deprive of something by/],
  ])("fit the form and everyday sense of %s", (word, clue) => expect(clues.get(word)).toMatch(clue));

  it.each(["dope", "weeds", "fairies", "pansy", "screw", "cracker"])("keep %s innocent", (word) => {
    expect(clues.get(word)).not.toMatch(/marijuana|drug|sex|offensive|slur|slang/i);
  });
});

describe("words that WordNet defines unkindly", () => {
  it.each<[string, RegExp]>([
    ["whale", /sea mammal/],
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
  async function run(...argv: string[]): Promise<{ status: number; results: unknown[]; notes: string[] }> {
    const status = await define.run(new Args("define", define, argv));
    return { status, results: output.results.splice(0), notes: output.notes.splice(0) };
  }

  it("prints a line per word", async () => {
    const results = [`cold: ${clues.get("cold")}`, `geese: ${clues.get("geese")}`];
    expect(await run("COLD", "geese")).toEqual({ status: 0, results, notes: [] });
  });

  it("reports a word with no clue, and goes on", async () => {
    expect(await run("zzzz", "cat", "--json")).toEqual({
      status: 1,
      results: [
        { word: "zzzz", clue: null },
        { word: "cat", clue: clues.get("cat") },
      ],
      notes: ["There is no clue for zzzz."],
    });
  });

  it("needs a word", () => expect(run()).rejects.toThrow("one or more words"));
});
