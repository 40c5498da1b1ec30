// Writes the same words in every shape that the list reader knows.

/** Words that a reader could take for headings, labels, totals or code. */
export const TRICKY =
  `word words total sum average yes no name count may hard easy true false null verb noun and list
  week rank type note index term title data const string none nan one the`.split(/\s+/);
export const PLAIN =
  "cat dog cold warm horse mouse pig brick stone lamp river bread owl ink plum zebra".split(" ");

const MEANINGS = [
  "a small thing",
  "the one that is not warm",
  "to go up, or down",
  "paper",
  "a place for a bed",
];
const meaning = (i) => MEANINGS[i % MEANINGS.length];
const count = (i) => String([1, 1, 2, 40, 7, 51, 900, 3, 12][i % 9]);
const quoted = (words, mark = '"') => words.map((word) => mark + word + mark).join(", ");
const inRows = (words, width) =>
  Array.from({ length: Math.ceil(words.length / width) }, (_, i) => words.slice(i * width, (i + 1) * width));

/** `rows` are the cells as they were written, so that a test knows which column a word lies in. */
const table = (cellsOf, delimiter, header) => (words) => {
  const rows = [...(header ? [header] : []), ...words.map(cellsOf)];
  const cell = (text) => (text.includes(delimiter) ? `"${text}"` : text);
  return { rows, text: rows.map((row) => row.map(cell).join(delimiter)).join("\n") };
};
const grid = (width, delimiter) => (words) => table((row) => row, delimiter)(inRows(words, width));
const lines = (write) => (words) => ({
  text: words.map(write).join("\n"),
  rows: words.map((word, i) => [word, meaning(i)]),
});
const whole = (write) => (words) => ({
  text: write(words),
  rows: words.map((word, i) => [word, meaning(i)]),
});
const keyed = (value) =>
  whole((words) => JSON.stringify(Object.fromEntries(words.map((word, i) => [word, value(i)]))));

export const SHAPES = {
  lines: lines((word) => word),
  numbered: lines((word, i) => `${i + 1}. ${word}`),
  bulleted: lines((word) => `- ${word}`),
  commented: lines((word, i) => `${word} # ${meaning(i)}`),
  commas: whole((words) => words.join(", ")),
  spaces: whole((words) => words.join(" ")),
  "dashed definitions": lines((word, i) => `${word} - ${meaning(i)}`),
  "definitions in capitals": lines((word, i) => `${word.toUpperCase()} ${meaning(i)}`),
  "tabbed definitions": table((word, i) => [word, meaning(i)], "\t"),
  counts: table((word, i) => [word, count(i)], " "),
  "counts first": table((word, i) => [count(i), word], "\t"),
  "counts in CSV": table((word, i) => [word, count(i)], ","),
  "headed counts": table((word, i) => [word, count(i)], ";", ["word", "count"]),
  "wide table": table((word, i) => [String(i + 1), word, meaning(i), count(i)], ",", [
    "Rank",
    "Word",
    "Clue",
    "Frequency",
  ]),
  "grid of two": grid(2, ","),
  "grid of three": grid(3, "\t"),
  array: whole((words) => JSON.stringify(words)),
  wrapped: whole((words) => JSON.stringify({ about: meaning(0), animals: words })),
  records: (words) => ({
    text: JSON.stringify(words.map((word, i) => ({ word, clue: meaning(i) }))),
    rows: [["word", "clue"], ...words.map((word, i) => [word, meaning(i)])],
  }),
  "keys and counts": keyed((i) => Number(count(i))),
  "keys and meanings": keyed(meaning),
  python: whole((words) => `WORDS: list[str] = [${quoted(words, "'")}]`),
  typescript: whole(
    (words) => `export function all(): Set<string> {\n  return new Set([${quoted(words)}]);\n}`,
  ),
  rust: whole((words) => `pub static ALL: [&str; ${words.length}] = [${quoted(words)}];`),
  go: whole((words) => `var all = []string{${quoted(words)}}`),
  java: whole((words) => `class A {\n  static final List<String> ALL = List.of(${quoted(words)});\n}`),
};
