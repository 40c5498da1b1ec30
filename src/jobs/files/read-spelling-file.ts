// A file of spelling words. A table or a program's data has columns and keys, which the list reader knows.

import { checkListOptions, readWordList } from "../../lists/read.js";
import type { ListOptions, Report } from "../../lists/types.js";
import { naming, type UserFile } from "./read-file.js";
import { listText } from "./read-lists.js";
import { readSpellingWords, type SpellingWords } from "./spelling-words.js";

const TABLE_NAME = /\.(xlsx|[ct]sv|jsonl?|dat|[jt]s|py)$/i;
const TABLE_TEXT = /^\s*[[{]|\p{L}\t+\p{L}.*\n.*\p{L}\t+\p{L}/u;
/** The list reader takes only letters, so a mark passes through it as one of these two, which are letters. */
const [APOSTROPHE, HYPHEN] = ["\u02bc", "\u02d0"];
const LONGEST_TEXT = 200_000;

export function readSpellingFile(
  file: UserFile,
  options: ListOptions = {},
): Promise<SpellingWords & { report: Report }> {
  checkListOptions(options);
  return naming(file, async () => {
    const decoded = await listText(file, options);
    const { text, note } = decoded;
    const asked = options.format || options.columns?.length || options.skipCapitalized;
    if (!asked && !TABLE_NAME.test(file.name) && text.length <= LONGEST_TEXT && !TABLE_TEXT.test(text)) {
      const read = readSpellingWords(text);
      return {
        ...read,
        report: { shape: "words", taken: read.words.length, skipped: [], notes: note ? [note] : [] },
      };
    }
    const words = new Set<string>();
    const unmarked = text.replace(
      /(\p{L})(['’-])(?=\p{L})/gu,
      (_, letter, mark) => letter + (mark === "-" ? HYPHEN : APOSTROPHE),
    );
    const report = readWordList({ ...decoded, text: unmarked }, options, (word) => {
      words.add(word.replaceAll(APOSTROPHE, "'").replaceAll(HYPHEN, "-").normalize("NFC"));
    });
    return { words: [...words], leftOut: [], report };
  });
}
