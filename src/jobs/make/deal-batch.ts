// Picks the dealer that a request needs, and takes as many ladders as it asks for.

import { MAX_STEPS } from "../../worksheet/sheet.js";
import { themeCaption, themeOf } from "../words/lessons.js";
import type { WordSource } from "../words/word-source.js";
import { dealChains } from "./deal-chains.js";
import { dealFairPuzzles } from "./deal-puzzles.js";
import { type BatchRequest, type Deal, type Made, type Preferences, wantsChains } from "./request.js";

export async function dealBatch(
  chosen: WordSource,
  request: BatchRequest,
  preferences: Preferences,
): Promise<Omit<Deal, "ladders"> & { puzzles: Made[] }> {
  const source = request.vocabulary ? chosen.withVocabulary(request.vocabulary) : chosen;
  source.checkLength(request.length);
  const theme = await themeOf(source, request);
  const deal = wantsChains(request) ? dealChains : dealFairPuzzles;
  const { ladders, ...findings } = await deal(source, request, theme, preferences);
  const puzzles: Made[] = [];
  for await (const puzzle of ladders) {
    if (preferences.sheet && puzzle.steps > MAX_STEPS) continue;
    const made = theme ? { ...puzzle, caption: themeCaption(theme, puzzle.from, puzzle.to) } : puzzle;
    puzzles.push(made);
    preferences.onDealt?.(made);
    if (puzzles.length === request.count) break;
  }
  return { ...findings, puzzles };
}
