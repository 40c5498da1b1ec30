// Fair puzzles in the source's vocabulary, with par counted over every word that it accepts.

import { storeOf, type WordStore } from "../core/words/lexicon.js";
import type { Lengths, Theme } from "../languages/language.js";
import { Dealt } from "../puzzle/dealt.js";
import { dealPairs, judgePair } from "../puzzle/fair-pairs.js";
import { dealPuzzles } from "../puzzle/generate.js";
import { checkGenerateOptions } from "../puzzle/generate-options.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { themePairs, themeWords } from "./lessons.js";
import { type Deal, lengthsOf, type Preferences, type PuzzleRequest } from "./puzzle-request.js";
import type { WordSource } from "./word-source.js";

export async function dealFairPuzzles(
  source: WordSource,
  request: PuzzleRequest,
  theme: Theme | undefined,
  { clued, beside }: Preferences,
): Promise<Deal> {
  const lengths = lengthsOf(request, theme && themeWords(theme));
  const shown = storeOf(await source.shown(lengths));
  const accepted = storeOf(await source.accepted(lengths));
  const checked = checkGenerateOptions(shown, request);
  const dealt = new Dealt(beside);

  async function* ladders(): AsyncGenerator<Puzzle> {
    for await (const store of clued ? bestCluedFirst(source, shown, lengths) : [shown]) {
      yield* theme
        ? dealPairs(store, accepted, checked, themePairs(theme, shown, checked), dealt)
        : dealPuzzles(store, accepted, checked, dealt);
    }
  }

  const { from, to } = checked;
  const verdict = from && to ? judgePair(shown, accepted, checked, [from, to]) : undefined;
  if (!verdict || verdict.ok) return { ladders: ladders() };
  const { why } = verdict;
  // A sensitive word counts for par, but we do not name it.
  const offered = await source.shown(lengths, "all");
  const unfit =
    why.reason === "unfair" ? { ...why, rare: why.rare.filter((word) => offered.has(word)) } : why;
  return { ladders: [], refusal: { from: from!, to: to!, ...unfit } };
}

/**
 * The words with a written clue, then those with any clue, then all. Dealing from the first is quicker
 * than making many puzzles and keeping the ones with good clues.
 */
async function* bestCluedFirst(
  source: WordSource,
  shown: WordStore,
  lengths: Lengths,
): AsyncGenerator<WordStore> {
  for (const load of [() => source.writtenClues(lengths), () => source.clues(lengths)]) {
    const clues = await load();
    const part = shown.where((word) => clues.has(word));
    if (part.size === shown.size) break;
    if (part.size > 0) yield part;
  }
  yield shown;
}
