// English words joined by sound steps.

import { WordLadderError } from "../../core/errors.js";
import type { ChainMove } from "../../core/words/leaps.js";
import { soundStep, type Unit, writeUnits } from "../../core/words/sounds.js";
import type { Links } from "../../puzzle/chains/wishes.js";
import { linksBetween } from "../../worksheet/steps.js";
import type { WordSource } from "./word-source.js";

export type Phonics = typeof import("../../languages/english/phonics.js");

/** `what` is the thing that another language lacks. */
export function loadPhonics({ language }: WordSource, what = "sound steps"): Promise<Phonics> {
  if (language.code === "en") return import("../../languages/english/phonics.js");
  throw new WordLadderError(
    "invalid-option",
    `${language.name} has no ${what}. Leave that out, or give words of your own to include.`,
  );
}

export function isBySound(moves: readonly ChainMove[] | undefined): boolean {
  return moves?.includes("sound") ?? false;
}

/** The steps between those of the words that can be sounded out. */
export function soundLinks({ unitsOf }: Phonics, words: Iterable<string>): Links {
  // Two words that are a step apart are alike with one place left open, or one is so with the other whole.
  const openings = (units: Unit[]): string[] => [
    writeUnits(units),
    ...units.map((_, at) => writeUnits(units.filter((_, other) => other !== at))),
  ];
  const sounded = new Map([...words].flatMap((word) => (unitsOf(word) ? [[word, unitsOf(word)!]] : [])));
  const byOpening = new Map<string, string[]>();
  for (const [word, units] of sounded)
    for (const opening of openings(units)) byOpening.set(opening, [...(byOpening.get(opening) ?? []), word]);
  return {
    ...linksBetween((word) => sounded.get(word)),
    neighbors(word) {
      const units = sounded.get(word);
      const near = new Set(units ? openings(units).flatMap((opening) => byOpening.get(opening)!) : []);
      return [...near].filter((other) => soundStep(units, sounded.get(other)));
    },
  };
}

/** Every word's steps from this one, through no avoided word. */
export function stepsFrom(links: Links, start: string, avoid: readonly string[]): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [word, count] of steps)
    for (const next of links.neighbors(word))
      if (!steps.has(next) && !avoid.includes(next)) steps.set(next, count + 1);
  return steps;
}
