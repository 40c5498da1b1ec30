// Joins the files of data/CODE into one table of words.

import { dataFiles, dataLines } from "../generated.js";
import { SOURCES } from "./sources.js";

/** On wordfreq's Zipf scale, where 3 is once in a million words. */
const FAMILIAR = 3.4;

export const EDITS = ["blocked", "sensitive", "junk", "to-all", "to-common", "ends"] as const;

export interface Word {
  /** In the letters of the language's games. */
  word: string;
  /** The one that its clue is for, or that the list of ends has, or else its commonest. */
  spelling: string;
  level: "common" | "all" | "sensitive";
  zipf: number;
  isEnd: boolean;
  clue: string | undefined;
}

/** As they are spelt there. */
export function editsOf(code: string, name: (typeof EDITS)[number] | "added"): string[] {
  return dataLines(`${code}/edits/${name}.txt`).flatMap((line) => line.match(/\S+/g)!);
}

export function cluesOf(code: string): [spelling: string, clue: string][] {
  return dataFiles(`${code}/clues`)
    .flatMap(dataLines)
    .map((line) => {
      const [, spelling, clue] = /^(\p{L}+)\t([^\t]+)$/u.exec(line) ?? [];
      if (spelling && clue) return [spelling, clue];
      throw new Error(`"${line}" in data/${code}/clues must be a word, a tab and a clue.`);
    });
}

/** Alphabetical, without the blocked words and the junk. */
export function wordsOf(code: string): Word[] {
  const { fold } = SOURCES[code]!.letters;
  const byWord = (spellings: string[]): Map<string, string> =>
    new Map(spellings.map((one) => [fold(one), one]));
  const [blocked, sensitive, junk, toAll, toCommon, ends] = EDITS.map((name) => byWord(editsOf(code, name)));
  const clues = new Map(cluesOf(code).map(([spelling, clue]) => [fold(spelling), { spelling, clue }]));
  const zipfs = new Map(
    dataLines(`${code}/ranks.txt`).map((line) => [line.split(" ")[0]!, Number(line.split(" ")[1])]),
  );
  // Of equally common spellings, the one that is most like the tiles comes last, and so counts.
  const weight = (spelling: string): number =>
    (zipfs.get(spelling) ?? 0) + (spelling === fold(spelling) ? 0.001 : 0);
  const listed = [...dataLines(`${code}/words.txt`), ...editsOf(code, "added")];
  const commonest = byWord(listed.sort((a, b) => weight(a) - weight(b)));

  return [...commonest]
    .filter(([word]) => !blocked!.has(word) && !junk!.has(word))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([word, usual]): Word => {
      const zipf = zipfs.get(usual) ?? 0;
      const familiar = toCommon!.has(word) || (zipf >= FAMILIAR && !toAll!.has(word));
      return {
        word,
        spelling: clues.get(word)?.spelling ?? ends!.get(word) ?? usual,
        level: sensitive!.has(word) ? "sensitive" : familiar ? "common" : "all",
        zipf,
        isEnd: ends!.has(word),
        clue: clues.get(word)?.clue,
      };
    });
}
