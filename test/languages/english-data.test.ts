// Checks the committed lists in data/english, apart from the script that makes them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";

function readText(name: string): string {
  return readFileSync(new URL(`../../data/english/${name}.txt`, import.meta.url), "utf8");
}

function read(...names: string[]): string[] {
  return names.flatMap((name) => readText(name).replace(/#.*/g, "").match(/\S+/g) ?? []);
}

/** Those of the words that the list holds, so that a failure names them. */
function foundIn(list: readonly string[], words: readonly string[]): string[] {
  const set = new Set(list);
  return words.filter((word) => set.has(word));
}

function missingFrom(list: readonly string[], words: readonly string[]): string[] {
  const set = new Set(list);
  return words.filter((word) => !set.has(word));
}

/** The fewest one-letter changes between two words, or Infinity. */
function steps(list: readonly string[], from: string, to: string): number {
  const isOneApart = (a: string, b: string): boolean =>
    [...a].filter((letter, i) => letter !== b[i]).length === 1;
  const unseen = new Set(list.filter((word) => word.length === from.length && word !== from));
  let layer = [from];
  for (let count = 0; layer.length > 0; count++) {
    if (layer.includes(to)) return count;
    layer = [...unseen].filter((word) => layer.some((seen) => isOneApart(seen, word)));
    for (const word of layer) unseen.delete(word);
  }
  return Infinity;
}

const VOCABULARIES = ["kids", "common", "standard", "all"];
const kids = read("kids");
const common = read("kids", "common");
const standard = read("kids", "common", "standard");
const volunteered = read(...VOCABULARIES);
const all = read(...VOCABULARIES, "all-sensitive");
const ends = read("puzzle-ends");

describe("the files", () => {
  it.each([...VOCABULARIES, "all-sensitive", "puzzle-ends"])("%s holds one a-z word a line", (name) => {
    const lines = readText(name).split("\n");
    expect(lines.pop()).toBe("");
    expect(lines.filter((line) => !/^[a-z]+$/.test(line))).toEqual([]);
  });

  it("hold each word once", () => {
    expect(new Set(all).size).toBe(all.length);
  });

  it("put familiar words first", () => {
    const expected = ["the", "cold", "wheat", "apt", "baud", "wive"];
    expect(foundIn(expected, volunteered)).toEqual(expected);
  });

  it.each(VOCABULARIES)("were rebuilt after the last edit to to-%s.txt", (name) => {
    expect(missingFrom(read(name), read(`edits/to-${name}`))).toEqual([]);
  });
});

describe("the vocabularies", () => {
  it("have everyday words, in both spellings", () => {
    const everyday = "blog app apps emoji selfie wifi maths cafe grey gray colour color".split(" ");
    expect(missingFrom(common, everyday)).toEqual([]);
  });

  it("accept clipped and informal words, but deal no form that nobody says", () => {
    expect(missingFrom(volunteered, "comp diff para perp nano mech vocab outro elven".split(" "))).toEqual(
      [],
    );
    expect(foundIn(common, "eves boas byes dins wanner harked".split(" "))).toEqual([]);
    expect(foundIn(read("all-sensitive"), ["humping"])).toEqual(["humping"]);
  });

  it("have no junk", () => {
    expect(foundIn(all, ["cs", "ls", "dkl", ...read("edits/junk")])).toEqual([]);
    expect(all.filter((word) => word.length === 1).sort()).toEqual(["a", "i", "o"]);
  });

  it("keep hard words from children", () => {
    expect(foundIn(kids, ["thy", "ohm", "tort", "baud", "ergo"])).toEqual([]);
  });

  it("keep grown-up subjects from children, but playable in common", () => {
    const grownUp = "slave slaves drunk savage abuse naked liquor pistol freak".split(" ");
    expect(foundIn(kids, grownUp)).toEqual([]);
    expect(missingFrom(common, grownUp)).toEqual([]);
  });

  it("keep unkind words out of common", () => {
    expect(foundIn(common, "savages broads heathen leper lunatic spinster".split(" "))).toEqual([]);
  });

  it("keep ethnic, sexual and disability insults out of standard, but let a player type them", () => {
    const insults =
      "welsh welshed oriental papoose paleface hermaphrodite knockers hooters hunchback subnormal".split(" ");
    expect(foundIn(standard, insults)).toEqual([]);
    expect(missingFrom(all, insults)).toEqual([]);
  });

  it.each([
    ["head", "tail", 5],
    ["ape", "man", 5],
    ["wheat", "bread", 7],
    ["black", "white", 8],
  ])("join %s to %s in common within %i steps", (from, to, most) => {
    expect(steps(common, from, to)).toBeLessThanOrEqual(most);
  });
});

describe("the filters", () => {
  it("leave blocked words nowhere", () => {
    expect(foundIn(all, read("edits/blocked"))).toEqual([]);
  });

  it("leave sensitive words only in all-sensitive", () => {
    const sensitive = read("edits/sensitive");
    expect(foundIn(volunteered, sensitive)).toEqual([]);
    expect(missingFrom(sensitive, read("all-sensitive"))).toEqual([]);
  });

  it("catch the compounds of the worst stems", () => {
    const stems =
      /fuck|^cunt|nigger(?<!snigger)|bitch|whore|^slut|^wank(?!le)|shit(?!ake|tah|tim)(?<!mishit)|porn/;
    expect(volunteered.filter((word) => stems.test(word))).toEqual([]);
  });

  it("cover every word of naughty-words that has no innocent sense", () => {
    const naughty: string[] = createRequire(import.meta.url)("naughty-words/en.json");
    const innocent = `bareback bastinado domination escort fingering hardcore pegging playboy rimming scat
      poof scissoring shrimping skeet snatch snowballing suck sucks threesome twinkie undressing`.split(
      /\s+/,
    );
    const words = naughty.filter((entry) => /^[a-z]+$/.test(entry));
    expect(missingFrom([...innocent, ...read("edits/blocked", "edits/sensitive")], words)).toEqual([]);
  });

  it("spare innocent words", () => {
    const innocent = "fake pawn knob banana church hoe kill gun less assess heroine spices cocktail".split(
      " ",
    );
    expect(missingFrom(common, innocent)).toEqual([]);
    expect(missingFrom(standard, ["gypsum", "sextet", "titanic", "cockatoo"])).toEqual([]);
  });
});

describe("the puzzle ends", () => {
  it("are common words of 2 to 8 letters, in alphabetical order", () => {
    expect(missingFrom(common, ends)).toEqual([]);
    expect(ends.filter((word) => word.length < 2 || word.length > 8)).toEqual([]);
    expect(ends).toEqual(ends.toSorted());
  });

  it("include well-known base forms", () => {
    const good = "cold warm head tail fish moon wheat".split(" ");
    expect(missingFrom(ends, [...good, ...read("edits/ends-always")])).toEqual([]);
  });

  it("exclude inflections, function words and dreary words", () => {
    const poor = "hoed tugs went took mice than them whom dead kill tomb slave drunk".split(" ");
    expect(foundIn(ends, [...poor, ...read("edits/ends-never")])).toEqual([]);
  });

  it.each([
    [3, 240],
    [4, 700],
    [5, 700],
  ])("of %i letters number at least %i", (length, fewest) => {
    expect(ends.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(fewest);
  });
});
