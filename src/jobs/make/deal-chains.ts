// Chains in the source's vocabulary, narrowed to a lesson, around a maker's words or between a theme's ends.

import { fewestSteps } from "../../core/search/solve.js";
import { storeOf, type WordStore } from "../../core/words/lexicon.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { PICTURED } from "../../languages/english/generated/pictures/index.js";
import type { Theme } from "../../languages/language.js";
import { type AnyChain, ChainMaker } from "../../puzzle/chains/chain-maker.js";
import { checkChainOptions, MAX_CHAIN_STEPS, ownWords } from "../../puzzle/chains/options.js";
import type { Links } from "../../puzzle/chains/wishes.js";
import { DEFAULT_LENGTH } from "../../puzzle/generate-options.js";
import { isPictured } from "../../worksheet/sheet.js";
import { phonicsOf, sourceForLesson, spelledWith, themePairs, themeWords } from "../words/lessons.js";
import { isBySound, loadPhonics, soundLinks, stepsFrom } from "../words/sounds.js";
import { searchWidening } from "../words/widen-vocabulary.js";
import type { WordSource } from "../words/word-source.js";
import {
  type BatchRequest,
  type Deal,
  earlierIn,
  lengthsOf,
  onSheet,
  type Preferences,
  plainRules,
  type RefusedEnds,
} from "./request.js";

/** With `add-remove`, words that are this much longer than any named are left out: loading them takes longest. */
const SPARE_LETTERS = 3;

export async function dealChains(
  chosen: WordSource,
  request: BatchRequest,
  theme: Theme | undefined,
  { sheet, together, onProgress }: Preferences,
  spellings: ReadonlyMap<string, string>,
): Promise<Deal> {
  const { seed, minSteps, maxSteps, length, from, to, include, moves } = request;
  const rules = plainRules(request);
  const leaps = moves?.includes("leap");
  const lesson = sourceForLesson(chosen, request);
  const phonics = await phonicsOf(lesson, request);
  const spelled = await spelledWith(lesson, request);
  const sounds = isBySound(moves) ? await loadPhonics(lesson) : undefined;
  const widenedTo = leaps || sounds ? undefined : await vocabularyJoining(lesson, request);
  const source = widenedTo ? lesson.withVocabulary(widenedTo) : lesson;

  const narrowed = phonics !== undefined || request.letters !== undefined;
  const lengths = narrowed ? undefined : lengthsOf(request, theme && themeWords(theme));
  const longest = Math.max(length ?? DEFAULT_LENGTH, ...ownWords(request).map(lengthOf));
  const loaded =
    lengths ??
    (from && to && !leaps ? undefined : Array.from({ length: longest + SPARE_LETTERS }, (_, i) => i + 1));
  const shown = storeOf(await source.shown(loaded));
  // With no lesson, a sound chain of built-in words keeps to those that some lesson teaches.
  const readable = (phonics ?? (source.list ? undefined : sounds?.setNamed("r-controlled")))?.readable;
  const store =
    narrowed || sounds ? shown.where((word) => spelled(word) && (readable?.has(word) ?? true)) : shown;
  const options = checkChainOptions(store, {
    ...rules,
    moves,
    seed,
    minSteps,
    maxSteps,
    length,
    from,
    to,
    include,
  });
  const clues = new Map(await source.writtenClues(loaded));
  const { easy, marked } =
    leaps || sounds || spellings.size > 0
      ? await source.schoolWords()
      : { easy: undefined, marked: undefined };
  for (const [word, spelling] of spellings) if (marked?.has(spelling)) clues.set(word, marked.get(spelling)!);
  const links = sounds && soundLinks(sounds, [...store, ...ownWords(options)]);
  const pictured = sheet !== undefined && isPictured(sheet);
  const maker = new ChainMaker(store, options, {
    clued: (word) => (pictured ? PICTURED : clues).has(word),
    easy: (leaps || sounds) && easy ? (word) => easy.has(word) && !phonics?.ahead?.has(word) : undefined,
    focus: phonics && ((word) => phonics.focus.has(word)),
    anyLength: narrowed || theme !== undefined || sounds !== undefined,
    links,
    sheet: sheet && onSheet(sheet, request, pictured ? new Map() : clues),
    earlier: earlierIn(request),
    together,
    count: request.count,
    onProgress,
  });

  if (theme) return { ladders: maker.between(themePairs(theme, store, { ...options, ...rules })) };
  if (!include)
    return {
      ladders: maker.deal(),
      widenedTo,
      refusal: from && to && !leaps ? refusalOf(store, { ...rules, from, to }, links) : undefined,
    };
  const { chains, unplaced } = maker.place();
  // A count that the words do not fill is made up with other chains.
  function* ladders(): Generator<AnyChain> {
    yield* chains;
    if (request.count !== undefined) yield* maker.deal();
  }
  return { ladders: ladders(), unplaced, widenedTo };
}

/** Two fixed ends widen the vocabulary as `solve` does. Nothing if common words join them, or none do. */
async function vocabularyJoining(source: WordSource, request: BatchRequest): Promise<Vocabulary | undefined> {
  const { from, to } = request;
  if (!from || !to || !source.automatic) return undefined;
  const { vocabulary, shortest } = await searchWidening(
    source,
    { ...plainRules(request), from, to },
    { enough: (_, { steps }) => steps <= MAX_CHAIN_STEPS },
  );
  return shortest && vocabulary !== "common" ? vocabulary : undefined;
}

function refusalOf(
  store: WordStore,
  request: LadderRequest,
  links: Links | undefined,
): RefusedEnds | undefined {
  const { from, to, avoid } = request;
  const steps = links ? stepsFrom(links, from, avoid).get(to) : fewestSteps(store, request);
  if (steps === undefined) return { from, to, reason: "no-ladder" };
  return steps > MAX_CHAIN_STEPS ? { from, to, reason: "too-far", steps } : undefined;
}
