import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSpellingFile } from "../../src/jobs/files/read-spelling-file.js";
import { readSpellingWords } from "../../src/jobs/files/spelling-words.js";

const file = (name, bytes) => ({ name, read: async () => new Uint8Array(bytes) });

test.each([
  ["families", "cat bat hat dog log fog", ["at", "og"]],
  ["week-heading", "ship shop fish", ["Week 3", "and"]],
  ["week-numbers", "Rain train paint wait stay", []],
  ["week-bullets", "ship shop fish", ["Spelling words", "(bonus)"]],
  ["week-marks", "don't can't Mr February", []],
])("%s.txt is read alike when pasted, and when saved by Windows", async (name, words, leftOut) => {
  const text = readFileSync(`test/fixtures/pasted/${name}.txt`, "utf8");
  const expected = { words: words.split(" "), leftOut };
  expect(readSpellingWords(text)).toEqual(expected);
  const saved = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await readSpellingFile(file("week.txt", saved))).toMatchObject(expected);
});

test.each([
  ["1. knight 4. wrap\n2. knee 5. wrist\nChallenge words: gnome", "knight wrap knee wrist gnome"],
  ["① cat ② dog\n☐ hen\na. pig\nII. cow", "cat dog hen pig cow"],
  ["because\tI stayed in because it rained.\nfriend\tMy friend is kind.", "because friend"],
  ["This week's words are said, says and some.", "said says some"],
  ["Please practise these words at home.\nship\nshop", "ship shop"],
  ["-ing: running, sitting\n-ed: hopped, jumped", "running sitting hopped jumped"],
  ["their (belonging to them)\nship: a big boat", "their ship"],
  ["'ship', Mr., girls', o’clock, well-known", "ship Mr. girls' o'clock well-known"],
  ["cat, 4th, 😀, dog", "cat dog"],
  ["big – bigger – biggest\nrun - running", "big bigger biggest run running"],
  // Words that also make headings and sentences.
  ["a\nI\nand\nwords\nweek\nlist", "a I and words week list"],
  ["the of and you that was", "the of and you that was"],
  ["Monday, Tuesday, week, test", "Monday Tuesday week test"],
  ["papa papá", "papa papá"],
])("%j gives %s, and names every other word", (text, expected) => {
  const { words, leftOut } = readSpellingWords(text);
  expect(words).toEqual(expected.split(" "));
  const told = [...words, ...leftOut].join(" ");
  expect(text.match(/\p{L}{3,}/gu).filter((word) => !told.includes(word))).toEqual([]);
});

test("a table gives its column of words, with their marks", async () => {
  const table = file("week.csv", Buffer.from("word,count\ncan't,3\nwell-known,2\n"));
  expect((await readSpellingFile(table)).words).toEqual(["can't", "well-known"]);
});
