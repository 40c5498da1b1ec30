// The jobs that only Make asks for.

import { WordLadderError } from "../../../src/core/errors.js";
import { grouped } from "../../../src/core/text.js";
import { naming, readText } from "../../../src/jobs/files/read-file.js";
import { openLadders } from "../../../src/jobs/sheet/make-ladders.js";
import { languageOfFile } from "../../../src/jobs/sheet/open-puzzle-file.js";
import { type LanguageCode, unlessEnglish } from "../../../src/languages/codes.js";
import type { Report } from "../../../src/lists/types.js";
import { MAX_INCLUDED } from "../../../src/puzzle/chains/options.js";
import { builtIn, bytesOf, type OwnList, sourceOf } from "./sources.js";

export { completePuzzle, fillLadder, waysOnward, wordsBeside } from "../../../src/jobs/sheet/edit-ladder.js";
export { makeLadders } from "../../../src/jobs/sheet/make-ladders.js";

export async function spellingWords(list: OwnList): Promise<{ words: string[]; report: Report }> {
  const { source, report } = await sourceOf({ list });
  const { size } = source.list!;
  if (size <= MAX_INCLUDED) return { words: [...source.list!], report: report! };
  throw new WordLadderError(
    "too-large",
    `${list.name} has ${grouped(size)} words, and a sheet takes at most ${MAX_INCLUDED}. To draw ladders from it, start from “My own word list”.`,
  );
}

export async function openFile(
  content: File,
): Promise<{ text: string; language?: LanguageCode; ladders: Awaited<ReturnType<typeof openLadders>> }> {
  const file = { name: content.name, read: () => bytesOf(content) };
  const { text } = await readText(file);
  return naming(file, async () => {
    const language = unlessEnglish(languageOfFile(text));
    return { text, language, ladders: await openLadders(await builtIn(language), text) };
  });
}
