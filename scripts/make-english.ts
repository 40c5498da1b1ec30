// Writes the word lists in data/english from SCOWL and the files in data/english/edits.
// The lists are committed, so only someone who corrects a word needs SCOWL. See docs/words.md.
//
//   npm run make:english [-- SCOWL_FOLDER]

import { existsSync, writeFileSync } from "node:fs";
import { checkNoOverlap, readEdits } from "./english/edits.js";
import { byFamiliarity, readPopularity } from "./english/familiarity.js";
import { assignLevels, VOCABULARIES, vocabularyAt } from "./english/levels.js";
import { phonicsLines, soundLines } from "./english/phonics.js";
import { choosePuzzleEnds } from "./english/puzzle-ends.js";
import { readScowl } from "./english/scowl.js";

function writeList(name: string, words: readonly string[]): void {
  writeFileSync(new URL(`../data/english/${name}.txt`, import.meta.url), `${words.join("\n")}\n`);
  console.log(`${name}.txt: ${words.length} words`);
}

const scowlFolder = process.argv[2] ?? "/usr/share/dict/scowl";
const scowl = existsSync(scowlFolder) ? readScowl(scowlFolder) : undefined;
if (!scowl?.size) {
  console.error(
    `No SCOWL word lists in ${scowlFolder}. Install Debian's scowl package, or name their folder.`,
  );
  process.exit(1);
}
checkNoOverlap(["blocked", "sensitive", "junk", ...VOCABULARIES.map(({ name }) => `to-${name}`)]);
checkNoOverlap(["not-for-kids", "to-kids"]);
checkNoOverlap(["ends-always", "ends-never"]);

const levels = assignLevels(scowl);
for (const word of [...readEdits("blocked"), ...readEdits("junk")]) levels.delete(word);

const sensitive = readEdits("sensitive");
const popularity = await readPopularity();
const words = [...levels.keys()].sort(byFamiliarity(levels, popularity));
const playable = words.filter((word) => !sensitive.has(word));
const playableLevels = new Map(playable.map((word) => [word, levels.get(word)!]));
const ends = choosePuzzleEnds(playableLevels, popularity);

for (const vocabulary of VOCABULARIES) {
  const added = playable.filter((word) => vocabularyAt(levels.get(word)!) === vocabulary);
  writeList(vocabulary.name, added);
}
writeList(
  "all-sensitive",
  words.filter((word) => sensitive.has(word)),
);
writeList("puzzle-ends", ends);
const everyday = playable.filter((word) => ["kids", "common"].includes(vocabularyAt(levels.get(word)!).name));
const kids = new Set(everyday.filter((word) => vocabularyAt(levels.get(word)!).name === "kids"));
writeList("phonics", phonicsLines(everyday, kids));
writeList("sounds", soundLines(words));
