// A user's word lists, from their bytes to one lexicon.

import { type Lexicon, LexiconBuilder } from "../core/words/lexicon.js";
import { AffixFile } from "../lists/hunspell/affix-file.js";
import { readHunspell } from "../lists/hunspell/read-hunspell.js";
import { checkListOptions, readWordList } from "../lists/read.js";
import type { AddWord } from "../lists/tally.js";
import type { Decoded } from "../lists/text.js";
import type { ListOptions, Report } from "../lists/types.js";
import type { NameControl } from "../messages/controls.js";
import { worded } from "../messages/list-advice.js";
import { naming, type UserFile } from "./read-file.js";

export interface ListFile extends UserFile {
  /** For a Hunspell dictionary: its .aff file, and who hears how much of it is done. */
  hunspell?: { aff: UserFile; onProgress(done: number): void };
}

export interface ReadLists {
  list: Lexicon;
  /** How each file was read. */
  reports: (Report & { name: string })[];
}

export async function readLists(
  files: readonly ListFile[],
  options: ListOptions,
  control: NameControl,
): Promise<ReadLists> {
  try {
    checkListOptions(options);
  } catch (error) {
    throw worded(error, control);
  }
  const builder = new LexiconBuilder();
  const add: AddWord = (word, frequency) => builder.add(word, frequency);

  async function read(file: ListFile): Promise<Report> {
    if (!file.hunspell) return readWordList(await textOf(file, options), options, add);
    const { aff, onProgress } = file.hunspell;
    const rules = await naming(aff, control, async () => new AffixFile(await aff.read(), options.encoding));
    return readHunspell(await file.read(), rules, options, add, onProgress);
  }

  const reports: ReadLists["reports"] = [];
  for (const file of files)
    reports.push({ ...(await naming(file, control, () => read(file))), name: file.name });
  return { list: builder.build(), reports };
}

/** The bytes go no farther, so their memory is free before the words need theirs. */
async function textOf(file: UserFile, { encoding }: ListOptions): Promise<Decoded> {
  const bytes = await file.read();
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04"
    ? (await import("../lists/workbook.js")).decodeWorkbook(bytes)
    : (await import("../lists/decode.js")).decode(bytes, encoding);
}
