// Orders words from the most familiar: by level, then by use in Wikipedia, then alphabetically.
// Wikipedia's counts include names (ben, lee), so they only break ties within a level.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Each word's place in npm popular-english-words, from 0. */
export async function readPopularity(): Promise<Map<string, number>> {
  // The package has no types, so it is imported by path.
  const path = createRequire(import.meta.url).resolve("popular-english-words");
  const popular: string[] = (await import(pathToFileURL(path).href)).words.getAll();
  return new Map(popular.map((word, rank) => [word, rank]));
}

export function byFamiliarity(
  levels: ReadonlyMap<string, number>,
  popularity: ReadonlyMap<string, number>,
): (a: string, b: string) => number {
  const rank = (word: string): number => popularity.get(word) ?? Number.MAX_SAFE_INTEGER;
  return (a, b) => levels.get(a)! - levels.get(b)! || rank(a) - rank(b) || (a < b ? -1 : 1);
}
