// The script that anyone would write: node textbook.mjs LIST FROM TO

import { readFileSync } from "node:fs";

const [list, from, to] = process.argv.slice(2);
const lines = readFileSync(list, "utf8").split("\n");
const words = new Set(lines.filter((line) => line.length === from.length).map((line) => line.toLowerCase()));
const letters = new Set([...words].join(""));
const ladders = new Map([[from, [from]]]);
for (const [word, ladder] of ladders) {
  if (word === to) break;
  for (let i = 0; i < word.length; i++) {
    for (const letter of letters) {
      const next = word.slice(0, i) + letter + word.slice(i + 1);
      if (words.has(next) && !ladders.has(next)) ladders.set(next, [...ladder, next]);
    }
  }
}
console.log(ladders.get(to)?.join(" "));
