// A Hunspell dictionary lists stems, and its .aff file the endings that each takes.

import { IterableHunspellReader } from "hunspell-reader";
import { printable } from "../../core/text.js";
import { decode } from "../../lists/decode.js";
import { checkHasWords } from "../../lists/read.js";
import { badList } from "../../lists/refusals.js";
import type { Report } from "../../lists/report.js";
import { type AddWord, Tally } from "../../lists/tally.js";
import type { ListOptions } from "../../lists/types.js";
import { naming, readBytes } from "./read-file.js";

const SHAPE = "a Hunspell dictionary, with every form that its .aff file allows";

export async function readHunspell(
  dic: string,
  aff: string,
  options: ListOptions,
  add: AddWord,
): Promise<Report> {
  const rules = await naming(aff, async () => {
    const bytes = await readBytes(aff);
    return bytes.length > 0 ? decode(bytes, "latin1").text : "";
  });
  const declared = /^SET\s+(?:microsoft-)?(\S+)/m.exec(rules)?.[1];
  const { text, encoding, note } = decode(await readBytes(dic), options.encoding ?? declared);
  // The first line is a count, and indented lines are comments.
  const stems = text
    .split("\n")
    .filter((line, i) => /^[^\s#]/.test(line) && !(i === 0 && /^\d+\b/.test(line)));
  const { aff: affixes } = await IterableHunspellReader.createFromFiles(aff, dic).catch((error: unknown) => {
    throw badList(
      `Its .aff file cannot be read (${printable(String(error))}). Get a fresh copy of both files.`,
    );
  });
  const tally = new Tally(add, options.skipCapitalized);
  for (const stem of stems) {
    // The library would cut "ice cream" at its space. What follows a tab or "po:" is grammar.
    const entry = stem.split(/\t| +\w\w:|\//, 1)[0]!.trim();
    if (entry.includes(" ")) tally.entry(entry);
    else for (const word of new IterableHunspellReader({ aff: affixes, dic: [stem] })) tally.entry(word);
  }
  checkHasWords(tally, SHAPE);
  return { shape: SHAPE, taken: tally.taken, encoding, skipped: tally.skipped, notes: note ? [note] : [] };
}
