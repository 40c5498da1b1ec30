// A user's word lists, from their bytes to one lexicon.

import { type Lexicon, LexiconBuilder } from "../../core/words/lexicon.js";
import { fold } from "../../core/words/word.js";
import { AffixFile } from "../../lists/hunspell/affix-file.js";
import { readHunspell } from "../../lists/hunspell/read-hunspell.js";
import { checkListOptions, readWordList } from "../../lists/read.js";
import type { AddWord } from "../../lists/tally.js";
import { type Decoded, decodeAs, isNamed } from "../../lists/text.js";
import type { ListOptions, Report } from "../../lists/types.js";
import type { ToLetters } from "../../worksheet/spellings.js";
import { naming, type UserFile } from "./read-file.js";

export interface ListFile extends UserFile {
  /** For a Hunspell dictionary: its .aff file, and who hears how much of it is done. */
  hunspell?: { aff: UserFile; onProgress(done: number): void };
}

export interface ReadLists {
  list: Lexicon;
  /** Of the words that the list has only with an accent, which their tiles lack. */
  spellings: ReadonlyMap<string, string>;
  /** How each file was read. */
  reports: (Report & { name: string })[];
}

/** Longer words hardly make ladders, and would be most of a large list. */
const LONGEST_SPELT = 8;

export async function readLists(
  files: readonly ListFile[],
  options: ListOptions,
  toLetters?: ToLetters,
): Promise<ReadLists> {
  checkListOptions(options);
  const builder = new LexiconBuilder();
  const spellings = new Map<string, string>();
  const plain = new Set<string>();
  const add: AddWord = (typed, frequency) => {
    const word = toLetters?.(typed) ?? typed;
    builder.add(word, frequency);
    if (!toLetters || word.length > LONGEST_SPELT) return;
    if (word === fold(typed)) plain.add(word);
    else if (!spellings.has(word)) spellings.set(word, fold(typed));
  };
  if (!toLetters) add.at = (text, start, end) => builder.addAt(text, start, end);

  async function read(file: ListFile): Promise<Report> {
    if (!file.hunspell) return readWordList(await listText(file, options), options, add);
    const { aff, onProgress } = file.hunspell;
    const rules = await naming(aff, async () => new AffixFile(await aff.read(), options.encoding));
    return readHunspell(await file.read(), rules, options, add, onProgress);
  }

  const reports: ReadLists["reports"] = [];
  for (const file of files) reports.push({ ...(await naming(file, () => read(file))), name: file.name });
  for (const word of plain) spellings.delete(word);
  return { list: builder.build(), spellings, reports };
}

/** The bytes go no farther, so their memory is free before the words need theirs. */
export async function listText(file: UserFile, { encoding }: ListOptions): Promise<Decoded> {
  const bytes = await file.read();
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04")
    return (await import("../../lists/workbook.js")).decodeWorkbook(bytes);
  return isNamed(encoding)
    ? decodeAs(bytes, encoding, true)
    : (await import("../../lists/decode.js")).decode(bytes);
}
