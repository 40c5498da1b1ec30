// The jobs that only Make asks for.

import { MAX_INCLUDED, type Report, WordLadderError } from "../../../src/jobs/input.js";
import { type LanguageCode, unlessEnglish } from "../../../src/jobs/languages.js";
import { openLadders } from "../../../src/jobs/make-ladders.js";
import { languageOfFile } from "../../../src/jobs/open-puzzle-file.js";
import { naming, readText } from "../../../src/jobs/read-file.js";
import { grouped } from "../../../src/messages/text.js";
import { fieldName } from "../field-names.js";
import { builtIn, bytesOf, type OwnList, sourceOf } from "./sources.js";

export { completePuzzle, fillLadder, waysOnward, wordsBeside } from "../../../src/jobs/edit-ladder.js";
export { makeLadders } from "../../../src/jobs/make-ladders.js";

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
  const { text } = await readText(file, fieldName);
  return naming(file, fieldName, async () => {
    const language = unlessEnglish(languageOfFile(text));
    return { text, language, ladders: await openLadders(await builtIn(language), text) };
  });
}
