// The spelling words behind --include-file.

import { readSpellingFile } from "../../jobs/files/read-spelling-file.js";
import type { ListOptions } from "../../lists.js";
import { describeLeftOutText } from "../../messages/batch.js";
import { reportLine } from "../../messages/list-report.js";
import { badInput } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { note } from "../terminal/output.js";
import { listAt, readListFiles } from "./dict.js";

export async function spellingWordsIn(path: string, options: ListOptions): Promise<string[]> {
  const file = listAt(path, options);
  if (file.hunspell) return [...(await readListFiles([path], options, "brief")).list];
  const { words, leftOut, report } = await readSpellingFile(file, options);
  for (const line of [...describeLeftOutText(leftOut), reportLine(report, flagName)])
    if (line) note(`${file.name}: ${line}`);
  if (words.length === 0)
    throw badInput(
      `${file.name}: There is no word in it. Write your words with spaces or commas between them.`,
    );
  return words;
}
