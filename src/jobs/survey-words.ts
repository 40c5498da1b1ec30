// The words in use, as a list or as figures. Without a length, all of them.

import { type Stats, type StatsOptions, survey } from "../core/stats/stats.js";
import { compareWords, lengthOf } from "../core/words/word.js";
import type { WordSource } from "./word-source.js";

/** Alphabetically. */
export async function listWords(source: WordSource, length: number | undefined): Promise<string[]> {
  const lexicon = await source.chosen(length === undefined ? undefined : [length]);
  return [...lexicon].filter((word) => length === undefined || lengthOf(word) === length).sort(compareWords);
}

/** `onProgress` hears now and then which length is being measured (none: all of them together). */
export async function measureWords(
  source: WordSource,
  request: StatsOptions,
  onProgress: (length: number | undefined) => void,
): Promise<Stats> {
  return survey(
    await source.chosen(request.length === undefined ? undefined : [request.length]),
    request,
    onProgress,
  );
}
