// The word sources that the worker holds between jobs.

import { WordSource } from "../../../src/jobs/word-source.js";
import type { Vocabulary } from "../../../src/languages/english/words.js";
import type { ListOptions } from "../../../src/lists/types.js";

/** A user's list. Every request carries it, which costs nothing for a blob, so a new worker can take over. */
export interface OwnList {
  id: number;
  name: string;
  content: Blob;
  options: ListOptions;
}

export interface ReadList {
  source: WordSource;
  /** How it was read. */
  report: string[];
}

const builtIn = new Map<Vocabulary | undefined, WordSource>();
let lastRead: (ReadList & { id: number }) | undefined;

export function english(vocabulary?: Vocabulary): WordSource {
  if (!builtIn.has(vocabulary)) builtIn.set(vocabulary, new WordSource({ vocabulary }));
  return builtIn.get(vocabulary)!;
}

export async function ownWords(list: OwnList): Promise<ReadList> {
  if (lastRead?.id !== list.id) {
    lastRead = undefined; // Frees the old list before a new one is read.
    const { lexicon, report } = await (await import("./read-list.js")).readList(list);
    lastRead = { id: list.id, source: new WordSource({ list: lexicon }), report };
  }
  return lastRead;
}
