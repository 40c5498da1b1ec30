import fc from "fast-check";

export const SEEDED = { seed: 1879, numRuns: 400 };

export const moves = fc.subarray(["change", "swap", "add-remove", "anagram"], { minLength: 1 });

const ALPHABETS = [
  ["a", "b"],
  ["a", "b", "c", "B"],
  ["б", "я", "Я", "λ"],
  // Letters that lower-casing alone gets wrong.
  ["σ", "ς", "Σ", "α"],
  ["i", "İ", "ı", "k"],
  // Beyond U+FFFF, beside a letter that UTF-16 would sort after them.
  ["𐐨", "𠀀", "ｚ"],
  // Marks that compose, and marks that cannot.
  ["q", "q\u0307", "e\u0301", "é", "б"],
  // Hangul: a syllable, and the parts that compose into it.
  ["가", "\u1100", "\u1161", "나"],
];

function world(word, size) {
  const frequency = fc.constantFrom(0, 0.5, 1, 1, 4, 900, 1e9);
  const entry = fc.oneof(word, fc.record({ word, frequency }), fc.record({ word, frequency }));
  return fc.record({
    entries: fc.array(entry, { ...size, size: "max" }),
    from: word,
    to: word,
    rules: fc.record({ moves, avoid: fc.array(word, { maxLength: 2 }) }),
  });
}

function wordsOver(alphabet, minLength, maxLength) {
  return fc.array(fc.constantFrom(...alphabet), { minLength, maxLength }).map((word) => word.join(""));
}

function worlds(alphabets, lengths, size) {
  return fc
    .tuple(fc.constantFrom(...alphabets), fc.constantFrom(...lengths))
    .chain(([alphabet, [least, most]]) => world(wordsOver(alphabet, least, most), size));
}

/** Few enough words to list every ladder. */
export const smallWorld = worlds(
  ALPHABETS,
  [
    [1, 3],
    [2, 2],
    [3, 3],
    [2, 4],
  ],
  { maxLength: 9 },
);

/** Enough words for long ladders. */
const crowdedWorld = worlds(
  [[..."abc"], [..."ab𠀀d"], [..."ανσ"]],
  [
    [4, 4],
    [5, 5],
    [3, 5],
  ],
  { minLength: 40, maxLength: 150 },
);

/** Groups of over twenty neighbours, which become hubs: by a change at either end, and by anagram. */
const hubWord = fc.oneof(
  fc
    .tuple(fc.constantFrom(..."ab"), fc.constantFrom(..."abcdefghijklmnopqrstuvwxyzαβγδεζηθ"), fc.boolean())
    .map(([few, many, first]) => (first ? `${many}b${few}d` : `${few}bc${many}`)),
  fc.shuffledSubarray([..."abcd"], { minLength: 3 }).map((word) => word.join("")),
);

export const hubWorld = world(fc.noBias(hubWord), { minLength: 260, maxLength: 400 });
export const denseWorld = fc.oneof(crowdedWorld, hubWorld);
