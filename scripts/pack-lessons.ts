// Packs the phonics stages, the sounds, the themes and the school words, each into a module that is loaded only when it is wanted.

import { basename } from "node:path";
import type { Theme } from "../src/languages/language.js";
import { dataFiles, dataLines, writeModules } from "./generated.js";

const FOLDER = "src/languages/english/generated";

export function packLessons(): void {
  const stages: Record<string, string[]> = {};
  for (const [word, stage] of dataLines("english/phonics.txt").map((line) => line.split("\t"))) {
    stages[stage!] ??= [];
    stages[stage!]!.push(word!);
  }
  const phonics = `export const STAGES: Record<string, string[]> = ${JSON.stringify(stages)};`;
  writeModules(`${FOLDER}/phonics`, new Map([["index", phonics]]));

  const sounds = `export const SOUNDS: string = ${JSON.stringify(dataLines("english/sounds.txt").join("\n"))};`;
  writeModules(`${FOLDER}/sounds`, new Map([["index", sounds]]));

  const type = 'import type { Theme } from "../../../language.js";';
  const themes = `${type}\nexport const THEMES: [string, Theme][] = ${JSON.stringify(readThemes())};`;
  writeModules(`${FOLDER}/themes`, new Map([["index", themes]]));

  const easy = dataLines("english/easy.txt").join(" ");
  const marked = dataLines("english/marked.txt").join("\n");
  const school = `export const EASY: string = ${JSON.stringify(easy)};\nexport const MARKED: string = ${JSON.stringify(marked)};`;
  writeModules(`${FOLDER}/school`, new Map([["index", school]]));
}

/** By name, in alphabetical order. docs/chains.md has the format. */
function readThemes(): [string, Theme][] {
  const themes = (["topics", "pairs"] as const).flatMap((kind) =>
    dataFiles(`english/themes/${kind}`).map((file): [string, Theme] => {
      const [first = "", ...lines] = dataLines(file);
      const caption = /^caption: *(\S.*)/.exec(first)?.[1];
      if (!caption) throw new Error(`data/${file} must begin with a line such as "caption: Animals".`);
      const rows = lines.map((line) => line.trim().split(/\s+/));
      const misfit = kind === "pairs" && rows.find((row) => row.length !== 2);
      if (misfit)
        throw new Error(`"${misfit.join(" ")}" in data/${file} is not a pair. Give each line two words.`);
      return [
        basename(file, ".txt"),
        kind === "topics" ? { caption, words: rows.flat() } : { caption, pairs: rows as [string, string][] },
      ];
    }),
  );
  return themes.sort(([a], [b]) => (a < b ? -1 : 1));
}
