// Appends daily puzzles to a language's table until it holds DAYS of them. It never changes a line,
// because players on every version must get the same puzzle on the same day. Build first.
//
//   npx tsx scripts/make-dailies.ts [CODE]

import { appendFileSync } from "node:fs";
import { storeOf } from "../src/core/words/lexicon.js";
import { makePuzzles } from "../src/jobs/make/make-puzzles.js";
import type { BatchRequest, Made } from "../src/jobs/make/request.js";
import { fetchLanguage } from "../src/jobs/words/fetch-language.js";
import { WordSource } from "../src/jobs/words/word-source.js";
import { checkLanguage } from "../src/languages/codes.js";
import { dataLines } from "./generated.js";

const code = checkLanguage(process.argv[2] ?? "en");
/** No end comes back within REST_DAYS. The other languages have fewer ends than English. */
const [FILE, DAYS, REST_DAYS] =
  code === "en" ? ["dailies.txt", 160 * 7, 150] : [`${code}/dailies.txt`, 60 * 7, 45];

/** Monday to Sunday, growing harder. */
const WEEK: Omit<BatchRequest, "seed" | "count">[] = [
  { length: 4, difficulty: "easy", minSteps: 4, maxSteps: 4 },
  { length: 4, difficulty: "medium", minSteps: 4, maxSteps: 5 },
  { length: 4, difficulty: "medium", minSteps: 5, maxSteps: 5 },
  { length: 5, minSteps: 4, maxSteps: 5 },
  { length: 4, difficulty: "medium", minSteps: 5, maxSteps: 6 },
  { length: 5, difficulty: "medium", minSteps: 5, maxSteps: 7 },
  { length: 4, difficulty: "hard", minSteps: 6, maxSteps: 7 },
];

const language = await fetchLanguage(code);
const source = new WordSource({ vocabulary: language.vocabularies[0] }, language);
const goodEnds = storeOf(await source.shown(undefined)).goodEnds!;
const pairs = dataLines(FILE).map((line) => line.split(" "));

function isFresh({ from, to }: Made): boolean {
  const recent = pairs.slice(-REST_DAYS).flat();
  const repeated = pairs.some((pair) => pair.includes(from) && pair.includes(to));
  return !repeated && [from, to].every((end) => goodEnds.has(end) && !recent.includes(end));
}

async function puzzleFor(day: number): Promise<Made> {
  for (let attempt = 0; attempt < 50; attempt++) {
    const request = { ...WEEK[day % 7], seed: `daily ${day} ${attempt}`, count: 40 };
    const fresh = (await makePuzzles(source, request, { clued: true, settings: [] })).puzzles.find(isFresh);
    if (fresh) return fresh;
  }
  throw new Error(`No fresh puzzle is left for day ${day + 1}. Lower REST_DAYS or loosen WEEK.`);
}

while (pairs.length < DAYS) {
  const { from, to } = await puzzleFor(pairs.length);
  pairs.push([from, to]);
  appendFileSync(new URL(`../data/${FILE}`, import.meta.url), `${from} ${to}\n`);
}
