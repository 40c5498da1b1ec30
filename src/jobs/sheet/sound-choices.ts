// The words that a maker can choose from, while changing a chain of sound steps.

import { fold } from "../../core/words/word.js";
import type { Links } from "../../puzzle/chains/wishes.js";
import { loadPhonics, soundLinks, stepsFrom } from "../words/sounds.js";
import type { WordSource } from "../words/word-source.js";
import type { Choices, Onward } from "./rung-choices.js";

/** Of the phonics words. */
const LENGTHS = [2, 3, 4, 5, 6];

/** Between the words that some lesson teaches, in the order of the lessons, and the maker's own. */
async function linksFor(
  source: WordSource,
  own: readonly string[],
): Promise<[Links, (a: string, b: string) => number]> {
  const phonics = await loadPhonics(source);
  const shown = await source.shown(LENGTHS);
  const lessons = phonics.SETS.flatMap((name) => [...phonics.setNamed(name).readable]);
  const words = [...new Set(source.list ? shown : lessons.filter((word) => shown.has(word)))];
  return [soundLinks(phonics, [...words, ...own]), (a, b) => words.indexOf(a) - words.indexOf(b)];
}

export async function soundsBeside(
  source: WordSource,
  beside: readonly string[],
  avoid: readonly string[],
): Promise<Choices> {
  const [first, ...others] = beside.map(fold) as [string, ...string[]];
  const [links, earlierFirst] = await linksFor(source, [first, ...others]);
  const fits = (word: string): boolean =>
    !avoid.includes(word) && others.every((other) => links.step(word, other));
  return { usual: links.neighbors(first).filter(fits).sort(earlierFirst), rarer: [] };
}

export async function soundsOnward(
  source: WordSource,
  last: string,
  target: string | undefined,
  avoid: readonly string[],
): Promise<Onward> {
  const [from, to] = [fold(last), target && fold(target)];
  const [links, earlierFirst] = await linksFor(source, to ? [from, to] : [from]);
  const stepsTo = to ? stepsFrom(links, to, avoid) : new Map<string, number>();
  const nearest = (word: string): string[] =>
    links
      .neighbors(word)
      .filter((next) => !avoid.includes(next))
      .sort(
        (a, b) => (stepsTo.get(a) ?? stepsTo.size) - (stepsTo.get(b) ?? stepsTo.size) || earlierFirst(a, b),
      );
  const next = nearest(from).map((word) => ({ word, steps: stepsTo.get(word) }));
  if (next[0]?.steps === undefined) return { next, rarer: false };
  const finish: string[] = [];
  for (let word = next[0].word; word !== to; word = nearest(word)[0]!) finish.push(word);
  return { next, finish, rarer: false };
}
