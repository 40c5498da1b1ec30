// Holds the files of data/es and its like to their rules. It needs no build.

import { describe, expect, test } from "vitest";
import { dataLines } from "../../scripts/generated.js";
import { SOURCES } from "../../scripts/languages/sources.js";
import { cluesOf, EDITS, editsOf, wordsOf } from "../../scripts/languages/tables.js";

const repeated = (items) => items.filter((item, i) => items.indexOf(item) !== i);

describe.each(Object.keys(SOURCES))("%s", (code) => {
  const { fold } = SOURCES[code].letters;
  const spellings = new Set(dataLines(`${code}/words.txt`));
  const words = wordsOf(code);
  const common = new Set(words.filter(({ level }) => level === "common").map(({ word }) => word));
  const rude = new Set(["blocked", "sensitive"].flatMap((name) => editsOf(code, name)).map(fold));
  const clues = cluesOf(code);
  const wordsIn = (clue) => fold(clue).match(/\p{L}+/gu);
  const faulty = (isFaulty) =>
    clues.filter(([spelling, clue]) => isFaulty(clue, fold(spelling))).map((line) => line.join(": "));

  test("edits: each is a spelling of the source's, and no two files claim a word", () => {
    expect(EDITS.flatMap((name) => editsOf(code, name)).filter((one) => !spellings.has(one))).toEqual([]);
    const claims = EDITS.filter((name) => name !== "ends").flatMap((name) => [
      ...new Set(editsOf(code, name).map(fold)),
    ]);
    expect(repeated(claims)).toEqual([]);
  });

  test("edits: the ends are common words, with plenty of each length", () => {
    const ends = editsOf(code, "ends").map(fold);
    expect([...ends.filter((word) => !common.has(word)), ...repeated(ends)]).toEqual([]);
    for (const length of [4, 5, 6])
      expect(ends.filter((word) => word.length === length).length).toBeGreaterThan(150);
  });

  test("clues: each is for a spelling of the source's, and no word or clue comes twice", () => {
    expect(clues.map(([spelling]) => spelling).filter((one) => !spellings.has(one))).toEqual([]);
    expect([
      ...repeated(clues.map(([spelling]) => fold(spelling))),
      ...repeated(clues.map(([, clue]) => clue)),
    ]).toEqual([]);
  });

  test("clues: each has at most 70 characters, a capital or blank first, and no full stop last", () => {
    expect(
      faulty((clue) => clue.length > 70 || !/^[¿¡«„]?\s?(\p{Lu}|\d|___)/u.test(clue) || /[^.]\.$/.test(clue)),
    ).toEqual([]);
  });

  test("clues: none holds its word, even inside another, or a word that starts like it", () => {
    const givesAway = (other, word) =>
      other.includes(word) || (word.length > 4 && other.startsWith(word.slice(0, 4)));
    expect(faulty((clue, word) => wordsIn(clue).some((other) => givesAway(other, word)))).toEqual([]);
  });

  test("together: no clue holds a rude word, or is for a word that is not common", () => {
    expect(
      faulty((clue, word) => !common.has(word) || wordsIn(clue).some((other) => rude.has(other))),
    ).toEqual([]);
  });

  test("together: every common word of 3 or 4 letters has a clue", () => {
    const bare = words.filter(({ word, level, clue }) => level === "common" && word.length <= 4 && !clue);
    expect(bare.map(({ spelling }) => spelling)).toEqual([]);
  });
});
