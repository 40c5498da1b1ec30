import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { WordLadderError } from "../../src/core/errors.js";
import { Tally } from "../../src/lists/tally.js";
import { parseWordList, type WordList } from "../../src/lists.js";
import { PLAIN, SHAPES, TRICKY } from "../support/list-shapes.js";

const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const lists = fc.shuffledSubarray([...TRICKY, ...PLAIN], { minLength: 4, maxLength: 14 });
afterEach(() => vi.restoreAllMocks());

/** The words of the parts that the notes name as left out. */
function namedAsLeftOut(notes, { text, rows }) {
  const note = notes.find((one) => one.startsWith("Left out")) ?? "";
  const isNamed = (column) =>
    (column > 0 && /definitions|values|"about"/.test(note)) ||
    [column + 1, ...rows.map((row) => `"${row[column]}"`)].some((name) => note.includes(`column ${name}`));
  const cells = rows.flatMap((row) => row.filter((_, column) => isNamed(column)));
  const code = note.includes("text around") ? text.replace(/"\w+"|'\w+'/g, "") : "";
  return wordsIn([...cells, code, note.match(/"about"/), notes.join().match(/without "and"/)].join());
}

test.each(Object.keys(SHAPES))("%s: every word is an entry, is counted, or is named as left out", (shape) => {
  const skip = vi.spyOn(Tally.prototype, "skip");
  const above = fc.constantFrom("", "", "# our words\n", "Spelling list\n\n", "Animals\n");
  let read = 0;
  const property = fc.property(lists, above, (words, top) => {
    const { text, rows } = SHAPES[shape](words);
    const file = { text: top + text, rows };
    skip.mockClear();
    let list: WordList;
    try {
      list = parseWordList(file.text);
    } catch (error) {
      return void expect(error).toBeInstanceOf(WordLadderError);
    }
    read++;
    // The report shows three examples of each reason, so the rest are overheard.
    const skipped = skip.mock.calls.map(([, skippedText]) => skippedText);
    expect(list.skipped.reduce((sum, group) => sum + group.count, 0)).toBe(skipped.length);
    const accounted = [
      ...list.entries.map((entry) => entry.word),
      ...wordsIn(skipped.join()),
      ...namedAsLeftOut(list.notes, file),
    ];
    expect(
      wordsIn(file.text).filter((word) => !accounted.includes(word)),
      file.text,
    ).toEqual([]);
  });
  fc.assert(property, { seed: 15, numRuns: 150 });
  expect(read).toBeGreaterThan(100);
});

test.each(Object.keys(SHAPES))("%s: no word is dropped for what it means", (shape) => {
  const property = fc.property(lists, (words) => {
    // "word,type" above other words is a header, and is reported as one.
    fc.pre(!shape.startsWith("grid") || !words.slice(0, 3).some((word) => /^(words?|term)$/.test(word)));
    const { text } = SHAPES[shape](words);
    expect(
      parseWordList(text).entries.map((entry) => entry.word),
      text,
    ).toEqual(words);
  });
  fc.assert(property, { seed: 15, numRuns: 150 });
});

test("a damaged sample gives words or a WordLadderError", () => {
  const samples = ["lists", "list-faults"].flatMap((folder) =>
    readdirSync(`test/fixtures/${folder}`).map((name) => readFileSync(`test/fixtures/${folder}/${name}`)),
  );
  const insert = fc.oneof(
    fc.constantFrom(..."\n\t ,;|\"'[]{}():=#\\<1").map((mark) => Buffer.from(mark)),
    fc.uint8Array({ maxLength: 2 }),
  );
  // A long run of one mark is what makes a pattern backtrack, and the runner's time limit catches that.
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.nat(6),
    insert,
    times: fc.constantFrom(1, 1, 1, 2, 20_000),
  });
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(
    fc.constantFrom(...samples),
    fc.array(edit, { maxLength: 3 }),
    (sample, edits) => {
      const damaged = edits.reduce((bytes, { at, cut, insert, times }) => {
        const place = at % (bytes.length + 1);
        return Buffer.concat([
          bytes.subarray(0, place),
          ...Array(times).fill(insert),
          bytes.subarray(place + cut),
        ]);
      }, sample);
      try {
        outcomes.read += Math.sign(parseWordList(damaged).entries.length);
      } catch (error) {
        expect(error).toBeInstanceOf(WordLadderError);
        outcomes.refused++;
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 800 });
  expect(outcomes.read + outcomes.refused).toBe(800);
  expect(outcomes.read).toBeGreaterThan(outcomes.refused);
});
