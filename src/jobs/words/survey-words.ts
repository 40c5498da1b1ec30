// The words in use, as a list or as figures. Without a length, all of them.

import { type Stats, type StatsOptions, survey } from "../../core/stats/stats.js";
import { compareWords, lengthOf } from "../../core/words/word.js";
import { type Lesson, phonicsOf, sourceForLesson, spelledWith, themeOf, themeWords } from "./lessons.js";
import type { WordSource } from "./word-source.js";

/** Alphabetically. Of a phonics set, just the words that it teaches. */
export async function listWords(
  source: WordSource,
  request: Lesson & { length?: number },
): Promise<string[]> {
  const { length } = request;
  source.checkLength(length);
  const [theme, phonics] = [await themeOf(source, request), await phonicsOf(source, request)];
  const themed = theme && new Set(themeWords(theme));
  const spelled = await spelledWith(source, request);
  const lexicon = await sourceForLesson(source, request).chosen(length === undefined ? undefined : [length]);
  const fits = (word: string): boolean =>
    (length === undefined || lengthOf(word) === length) &&
    [themed, phonics?.own].every((words) => words?.has(word) ?? true);
  return [...lexicon].filter((word) => fits(word) && spelled(word)).sort(compareWords);
}

/** `onProgress` hears now and then which length is being measured (none: all of them together). */
export async function measureWords(
  source: WordSource,
  request: StatsOptions,
  onProgress: (length: number | undefined) => void,
): Promise<Stats> {
  source.checkLength(request.length);
  return survey(
    await source.chosen(request.length === undefined ? undefined : [request.length]),
    request,
    onProgress,
  );
}
