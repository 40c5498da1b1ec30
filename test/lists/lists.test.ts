import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WordLadderError } from "../../src/core/errors.js";
import { createLexicon, type Entry } from "../../src/core/words/lexicon.js";
import { MAX_BYTES, MAX_ENTRIES } from "../../src/lists/refusals.js";
import { FORMATS } from "../../src/lists/types.js";
import { type ListOptions, parseWordList } from "../../src/lists.js";

const SEEDED = { seed: 3, numRuns: 1000 };

function wordsOf(input: Uint8Array | string, options?: ListOptions): string[] {
  return parseWordList(input, options).entries.map((entry) => entry.word);
}

describe("encodings", () => {
  const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

  test.each(["\ufeffcôte\r\nété", "côte\nété", "кот\nкит\n", "山水\n山下\n"])("UTF-16 of %j", (text) => {
    expect(parseWordList(utf16(text))).toMatchObject({ encoding: "utf-16le" });
    expect(wordsOf(utf16(text))).toEqual(wordsOf(text));
    expect(wordsOf(utf16(text).swap16())).toEqual(wordsOf(text));
    expect(wordsOf(utf16(text).swap16(), { encoding: "utf-16" })).toEqual(wordsOf(text));
  });

  test("a legacy encoding is assumed aloud, and can be named", () => {
    const bytes = Buffer.from("cr\xe8me\ncaf\xe9\nlait", "latin1");
    expect(wordsOf(bytes)).toEqual(["crème", "café", "lait"]);
    expect(parseWordList(bytes).notes.join()).toContain("`encoding`");
    expect(wordsOf(bytes, { encoding: "windows-1250" })).toEqual(["crčme", "café", "lait"]);
    expect(parseWordList(bytes, { encoding: "latin-1" }).notes).toEqual([]);
    expect(() => wordsOf(bytes, { encoding: "utf-8" })).toThrow("not valid utf-8");
  });

  test("Russian in its legacy encoding is not taken for accents", () => {
    expect(parseWordList(Buffer.from("\xea\xee\xf2\n\xea\xe8\xf2", "latin1"))).toMatchObject({
      entries: [{ word: "кот" }, { word: "кит" }],
      notes: [expect.stringContaining("Windows-1251")],
    });
  });

  test("one bad byte does not spoil the rest of a UTF-8 file", () => {
    const bytes = Buffer.concat([Buffer.from("côte\nété\n"), Buffer.from("caf\xe9\n", "latin1")]);
    expect(parseWordList(bytes)).toMatchObject({
      entries: [{ word: "côte" }, { word: "été" }],
      skipped: [{ count: 1 }],
    });
  });

  test("a word that stops inside a letter is counted, not shortened", () => {
    for (const bytes of [Buffer.from("côte\nété"), utf16("\ufeffcôte\ncard")]) {
      expect(parseWordList(bytes.subarray(0, -1))).toMatchObject({
        entries: [{ word: "côte" }],
        skipped: [{ count: 1 }],
      });
    }
  });

  test("text that begins like another kind of file is read once its encoding is named", () => {
    expect(() => wordsOf(Buffer.from("OTTO\nANNA"))).toThrow('`encoding: "utf-8"`');
    expect(wordsOf(Buffer.from("OTTO\nANNA"), { encoding: "utf-8" })).toEqual(["otto", "anna"]);
  });

  test("binary is refused", () => {
    expect(() => wordsOf(Uint8Array.from({ length: 256 }, (_, i) => i))).toThrow("binary");
  });
});

test("skipped entries are counted by reason, with examples", () => {
  const text = `# mine\ncard\ncard's\nice cream\nR2D2\nx-ray\nParis\ncold\n${"a".repeat(257)}`;
  const { entries, skipped } = parseWordList(text, { skipCapitalized: true });
  expect(entries).toEqual([{ word: "card" }, { word: "cold" }]);
  expect(skipped).toEqual([
    { reason: "comment", count: 1, examples: ["# mine"] },
    { reason: "not-letters", count: 4, examples: ["card's", "ice cream", "R2D2"] },
    { reason: "capitalized", count: 1, examples: ["Paris"] },
    { reason: "too-long", count: 1, examples: ["a".repeat(80)] },
  ]);
});

test("a guess about a count or a column is noted", () => {
  expect(parseWordList("card,paper\ncold,icy").notes.join()).toContain("columns: [1]");
  expect(parseWordList("cold 1\ncord 2\ncard 3").notes.join()).toContain("ranks");
  expect(parseWordList("cat,5\ndog,8\ntotal,13").notes.join()).toContain('Kept "total"');
  expect(parseWordList("card;3.100\ncold;900").notes.join()).toContain("3100");
  expect(parseWordList("word,count\ncard,3\ncold,lots\ncord,4").notes.join()).toContain('"lots"');
});

test("a table is read beyond the rows that show its layout", () => {
  const words = Array.from({ length: 3000 }, (_, i) =>
    [...String(i)].map((digit) => "bcdfghjklm"[+digit]).join(""),
  );
  const text = `Count;Word\r\n${words.map((word, i) => `${2 * i};"${word}"`).join("\r\n")}`;
  expect(parseWordList(text).entries).toEqual(words.map((word, i) => ({ word, frequency: 2 * i })));
});

test("a list past a limit is refused", async () => {
  // The built reader, since the runner's copy of it is several times slower over 20 million lines.
  const { parseWordList } = await import("../../dist/lists.js");
  const tooLarge = expect.objectContaining({ code: "too-large" });
  expect(() => parseWordList(new Uint8Array(MAX_BYTES + 1))).toThrow(tooLarge);
  expect(() => parseWordList("a\n".repeat(MAX_ENTRIES + 1))).toThrow(tooLarge);
}, 60_000);

test.each<unknown>([
  null,
  { format: "xml" },
  { columns: "word" },
  { columns: [1.5] },
  { columns: [9] },
  { encoding: "klingon" },
  { skipCapitalized: 1 },
  { format: "lines", columns: [1] },
])("refuses the options %j", (options) => {
  expect(() => parseWordList("card,9", options as ListOptions)).toThrow(
    expect.objectContaining({ code: "invalid-option" }),
  );
});

describe("properties", () => {
  const pieces = [
    ...'\n\n\n,,;\t|  ""\'[]{}():=#*-/\\.',
    "word",
    "Word",
    "count",
    "card",
    "COLD",
    "é",
    "1",
    "2",
    "3,100",
    "1e999",
    "__proto__",
    '"words":',
    "\r\n",
  ];
  const listLike = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  const options = fc.record(
    { format: fc.constantFrom(...FORMATS), columns: fc.subarray<string | number>(["word", 1, 2, "keys"]) },
    { requiredKeys: [] },
  );

  test.each<[string, fc.Arbitrary<Uint8Array | string>]>([
    ["bytes", fc.uint8Array({ maxLength: 60 })],
    ["text", listLike],
    ["JSON", fc.json()],
  ])("arbitrary %s gives usable words or a WordLadderError", (_, inputs) => {
    const outcomes = { read: 0, refused: 0 };
    const property = fc.property(inputs, options, (input, chosen) => {
      for (const given of [{}, chosen]) {
        let entries: Entry[];
        try {
          entries = parseWordList(input, given).entries;
        } catch (error) {
          expect(error).toBeInstanceOf(WordLadderError);
          outcomes.refused++;
          continue;
        }
        outcomes.read++;
        expect(entries.length).toBeGreaterThan(0);
        expect(createLexicon(entries).size).toBe(entries.length);
      }
    });
    fc.assert(property, SEEDED);
    // Refusing everything would be no achievement.
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(20);
  });

  test("arbitrary bytes on a line of their own lose none of the words around them", () => {
    const words = Array.from(
      { length: 60 },
      (_, i) => `${"bcdfgh"[i % 6]}a${"bcdfghklmn"[Math.floor(i / 6)]}`,
    );
    const [before, after] = [words.slice(0, 30), words.slice(30)].map((half) => Buffer.from(half.join("\n")));
    const property = fc.property(fc.uint8Array({ maxLength: 4 }), (noise) => {
      const line = Buffer.from([10, ...noise, 10]);
      expect(wordsOf(Buffer.concat([before!, line, after!]))).toEqual(expect.arrayContaining(words));
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test("a plain list reads exactly, whatever its words", () => {
    const word = fc.oneof(
      fc.stringMatching(/^[a-zäßя山]{1,6}$/),
      fc.constantFrom("word", "count", "name", "total"),
    );
    const property = fc.property(
      fc.uniqueArray(word, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n", "\n\n"),
      (words, end) => {
        expect(wordsOf(Buffer.from(words.join(end)))).toEqual(words);
      },
    );
    fc.assert(property, SEEDED);
  });
});
