// What `solve --pairs` prints, by a loop over the library: node library-loop.mjs LIST PAIRS

import { readFileSync } from "node:fs";
import { createLexicon, solve } from "word-ladder";

const [words, pairs] = process.argv.slice(2).map((path) => readFileSync(path, "utf8").split("\n"));
const lexicon = createLexicon(words);
console.log(pairs.map((pair) => solve(lexicon, ...pair.split(" ")).ladder?.join(" ") ?? "").join("\n"));
