// Chains in the source's vocabulary, narrowed to a lesson, around a maker's words or between a theme's ends.

import { fewestSteps, neighbors } from "../../core/search/solve.js";
import { storeOf, type WordStore } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import { type CheckedRules, checkMoves, checkRules, type LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import type { Theme } from "../../languages/language.js";
import { type Chain, ChainMaker } from "../../puzzle/chains/chain-maker.js";
import { checkChainOptions, MAX_CHAIN_STEPS, ownWords } from "../../puzzle/chains/options.js";
import type { Unplaced } from "../../puzzle/chains/place-words.js";
import { DEFAULT_LENGTH } from "../../puzzle/generate-options.js";
import { phonicsOf, sourceForLesson, spelledWith, themePairs, themeWords } from "../words/lessons.js";
import { searchWidening } from "../words/widen-vocabulary.js";
import type { WordSource } from "../words/word-source.js";
import type { RefusedEnds } from "./request.js";
import { type Deal, lengthsOf, type Preferences, type PuzzleRequest } from "./request.js";

/** An included word that no chain holds, and the settings under which it would have a word on each side. */
export interface LeftOut extends Unplaced {
  moves?: Move[];
  vocabulary?: Vocabulary;
  /** Set if a lesson narrowed the words that could stand beside it. */
  lesson?: "phonics" | "letters";
}

/** With `add-remove`, words that are this much longer than any named are left out: loading them takes longest. */
const SPARE_LETTERS = 3;

export async function dealChains(
  chosen: WordSource,
  request: PuzzleRequest,
  theme: Theme | undefined,
  { oneOrder }: Preferences,
): Promise<Deal> {
  const { seed, minSteps, maxSteps, length, from, to, include } = request;
  const rules = checkRules(request);
  const lesson = sourceForLesson(chosen, request);
  const phonics = await phonicsOf(lesson, request);
  const spelled = spelledWith(lesson, request);
  const widenedTo = await vocabularyJoining(lesson, request);
  const source = widenedTo ? lesson.withVocabulary(widenedTo) : lesson;

  const narrowed = phonics !== undefined || request.letters !== undefined;
  const lengths = narrowed ? undefined : lengthsOf(request, theme && themeWords(theme));
  const longest = Math.max(length ?? DEFAULT_LENGTH, ...ownWords(request).map(lengthOf));
  const loaded =
    lengths ?? (from && to ? undefined : Array.from({ length: longest + SPARE_LETTERS }, (_, i) => i + 1));
  const shown = storeOf(await source.shown(loaded));
  const store = narrowed
    ? shown.where((word) => spelled(word) && (phonics?.readable.has(word) ?? true))
    : shown;
  const options = checkChainOptions(store, { ...rules, seed, minSteps, maxSteps, length, from, to, include });
  const clues = await source.writtenClues(loaded);
  const maker = new ChainMaker(store, options, {
    clued: (word) => clues.has(word),
    focus: phonics && ((word) => phonics.own.has(word)),
    anyLength: narrowed || theme !== undefined,
    oneOrder,
    count: request.count,
  });

  if (theme) return { ladders: maker.between(themePairs(theme, store, options)) };
  if (!include)
    return {
      ladders: maker.deal(),
      widenedTo,
      refusal: from && to ? refusalOf(store, { ...rules, from, to }) : undefined,
    };
  const { chains, unplaced } = maker.place();
  // A count that the words do not fill is made up with other chains.
  function* ladders(): Generator<Chain> {
    yield* chains;
    if (request.count !== undefined) yield* maker.deal();
  }
  const leftOut: LeftOut[] = [];
  for (const word of unplaced)
    leftOut.push(
      narrowed ? { ...word, lesson: phonics ? "phonics" : "letters" } : await withRemedy(source, word, rules),
    );
  return { ladders: ladders(), unplaced: leftOut, widenedTo };
}

/** The least change that gives a word two neighbours: letters added and removed, more words, or both. */
async function withRemedy(source: WordSource, unplaced: Unplaced, rules: CheckedRules): Promise<LeftOut> {
  const { word, reason } = unplaced;
  if (reason !== "no-neighbours" && reason !== "one-neighbour") return unplaced;
  const { vocabularies } = source.language;
  const present = vocabularies.indexOf(source.vocabulary ?? "common");
  const resizing = checkMoves([...rules.moves, "add-remove"]);
  const lengths = [-1, 0, 1].map((more) => lengthOf(word) + more).filter((length) => length > 0);
  for (const vocabulary of [
    undefined,
    ...(source.list ? [] : vocabularies.slice(present + 1, present + 2)),
  ]) {
    const store = storeOf(await source.shown(lengths, vocabulary));
    for (const moves of [undefined, resizing]) {
      if (neighbors(store, word, { ...rules, moves: moves ?? rules.moves }).length >= 2)
        return { ...unplaced, moves, vocabulary };
    }
  }
  return unplaced;
}

/** Two fixed ends widen the vocabulary as `solve` does. Nothing if common words join them, or none do. */
async function vocabularyJoining(
  source: WordSource,
  request: PuzzleRequest,
): Promise<Vocabulary | undefined> {
  const { from, to } = request;
  if (!from || !to || !source.automatic) return undefined;
  const { vocabulary, shortest } = await searchWidening(
    source,
    { ...checkRules(request), from, to },
    { enough: (_, { steps }) => steps <= MAX_CHAIN_STEPS },
  );
  return shortest && vocabulary !== "common" ? vocabulary : undefined;
}

function refusalOf(store: WordStore, request: LadderRequest): RefusedEnds | undefined {
  const { from, to } = request;
  const steps = fewestSteps(store, request);
  if (steps === undefined) return { from, to, reason: "no-ladder" };
  return steps > MAX_CHAIN_STEPS ? { from, to, reason: "too-far", steps } : undefined;
}
