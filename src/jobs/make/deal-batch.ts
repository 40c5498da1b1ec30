// Picks the dealer that a request needs, and takes as many ladders as it asks for.

import { withoutMarks } from "../../core/words/word.js";
import { ownWords, type Unplaced } from "../../puzzle/chains/options.js";
import { MAX_STEPS } from "../../worksheet/sheet.js";
import { themeCaption, themeOf } from "../words/lessons.js";
import { isBySound, loadPhonics } from "../words/sounds.js";
import type { WordSource } from "../words/word-source.js";
import { dealChains } from "./deal-chains.js";
import { dealFairPuzzles } from "./deal-puzzles.js";
import { type BatchRequest, type Deal, type Made, type Preferences, wantsChains } from "./request.js";

export async function dealBatch(
  chosen: WordSource,
  spelt: BatchRequest,
  preferences: Preferences,
): Promise<Omit<Deal, "ladders"> & { puzzles: Made[] }> {
  const source = spelt.vocabulary ? chosen.withVocabulary(spelt.vocabulary) : chosen;
  const { request, spellings, twins } = inTiles(source, spelt);
  source.checkLength(request.length);
  const theme = await themeOf(source, request);
  const deal = wantsChains(request) ? dealChains : dealFairPuzzles;
  const { ladders, ...findings } = await deal(source, request, theme, preferences, spellings);
  const sounds = isBySound(request.moves) ? await loadPhonics(source) : undefined;
  const puzzles: Made[] = [];
  for await (const puzzle of ladders) {
    if (preferences.sheet && puzzle.steps > MAX_STEPS) continue;
    const made: Made = { ...puzzle };
    if (theme) made.caption = themeCaption(theme, puzzle.from, puzzle.to);
    const own = [...spellings].filter(([word]) => puzzle.ladder.includes(word));
    if (own.length > 0) made.spellings = Object.fromEntries(own);
    if (sounds)
      made.units = puzzle.ladder.map((word) => sounds.unitsOf(word)!.map(({ grapheme }) => grapheme));
    puzzles.push(made);
    preferences.onDealt?.(made);
    if (puzzles.length === request.count) break;
  }
  const unplaced: Unplaced[] = [
    ...(findings.unplaced ?? []).map(({ word, reason }) => ({ word: spellings.get(word) ?? word, reason })),
    ...twins.map((word) => ({ word, reason: "same-letters" as const })),
  ];
  return { ...findings, unplaced, puzzles };
}

/** The dealers know a word by its letters alone, so of "its" and "it's" one is a `twin`, which they cannot take. */
export function inTiles(
  { language }: WordSource,
  request: BatchRequest,
): { request: BatchRequest; spellings: Map<string, string>; twins: string[] } {
  const { from, to, include, avoid, exclude } = request;
  const tilesOf = (word: string): string =>
    language.letters.fold(wantsChains(request) ? withoutMarks(word) : word);
  const spelt = new Map(
    ownWords(request)
      .reverse()
      .map((word) => [tilesOf(word), word]),
  );
  const isEnd = (word: string): boolean => [from, to].some((end) => end && tilesOf(end) === tilesOf(word));
  return {
    request: {
      ...request,
      from: from && tilesOf(from),
      to: to && tilesOf(to),
      include: include?.map(tilesOf),
      avoid: avoid?.map(tilesOf),
      exclude: exclude?.map(([first, last]) => [tilesOf(first), tilesOf(last)]),
    },
    spellings: new Map([...spelt].filter(([word, spelling]) => word !== spelling)),
    twins: [...new Set(include)].filter((word) => spelt.get(tilesOf(word)) !== word && !isEnd(word)),
  };
}
