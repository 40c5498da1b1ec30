// Loaded only when the user brings a list.

import Papa from "papaparse";
import { WordLadderError } from "../../../src/core/errors.js";
import { type Lexicon, LexiconBuilder } from "../../../src/core/words/lexicon.js";
import { readWordList } from "../../../src/lists/read.js";
import { badList, MAX_BYTES, tooManyBytes } from "../../../src/lists/refusals.js";
import { reportLines } from "../../../src/lists/report.js";
import type { OwnList } from "./sources.js";

export async function readList({
  name,
  content,
  options,
}: OwnList): Promise<{ lexicon: Lexicon; report: string[] }> {
  try {
    if (content.size > MAX_BYTES) throw tooManyBytes();
    const bytes = await content.arrayBuffer().catch(() => {
      throw badList("It cannot be read. Choose a file, not a folder, and choose it again after an edit.");
    });
    const builder = new LexiconBuilder();
    const report = readWordList(
      new Uint8Array(bytes),
      options,
      (word, frequency) => builder.add(word, frequency),
      () => Papa,
    );
    return { lexicon: builder.build(), report: reportLines(report) };
  } catch (error) {
    if (!(error instanceof WordLadderError)) throw error;
    // The reader's advice names flags. Here they are the fields under the list.
    const advice = error.message.replace(
      /--(format|column|encoding)\b/g,
      (_, flag: string) => `“${flag[0]!.toUpperCase()}${flag.slice(1)}”`,
    );
    throw new WordLadderError(error.code, `${name}: ${advice}`);
  }
}
