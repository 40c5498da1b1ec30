// Which change to a request would give what it did not. Each is tried before it is advised.

import { WordLadderError } from "../../core/errors.js";
import { type ChainMove, checkChainMoves } from "../../core/words/leaps.js";
import { withResizing } from "../../core/words/moves.js";
import type { Unplaced } from "../../puzzle/chains/options.js";
import { DIFFICULTIES } from "../../puzzle/difficulty.js";
import { type LeftOut, type Remedy, withRemedy } from "../../worksheet/request.js";
import { sourceForLesson } from "../words/lessons.js";
import { isBySound } from "../words/sounds.js";
import type { WordSource } from "../words/word-source.js";
import { dealBatch } from "./deal-batch.js";
import { type BatchRequest, type Preferences, type RefusedEnds, wantsChains } from "./request.js";

/** A remedy must give all that was asked for, or this many more than there were. */
const ENOUGH_MORE = 10;
const NEEDS_NO_REMEDY: Unplaced["reason"][] = ["no-room", "same-letters"];
const MANY_STEPS = { minSteps: 2, maxSteps: 12 };

export async function wayToMore(
  source: WordSource,
  request: BatchRequest,
  preferences: Preferences,
  made: number,
  refusal: RefusedEnds | undefined,
): Promise<Remedy | undefined> {
  const count = Math.min(request.count!, made + ENOUGH_MORE);
  for (const remedy of offered(loosenings(source, request, refusal), request, preferences)) {
    const trial = await tryOut(source, { ...request, count }, preferences, remedy);
    if (trial?.puzzles.length === count) return remedy;
  }
  return undefined;
}

/** The least change first. */
function loosenings(source: WordSource, request: BatchRequest, refusal: RefusedEnds | undefined): Remedy[] {
  const { difficulty, from, to, theme } = request;
  const mayChain = !wantsChains(request) && !difficulty && !request.unique && (theme || (from && to));
  return [
    { without: "unique" },
    refusal?.reason === "steps" ? { minSteps: refusal.steps, maxSteps: refusal.steps } : MANY_STEPS,
    ...(difficulty ? DIFFICULTIES.map((other) => ({ difficulty: other })) : []),
    { without: "difficulty" },
    ...(mayChain ? [{ chain: true }] : []),
    { without: "avoid" },
    ...allowing(request, ["change"]),
    ...widerVocabularies(source, request).slice(0, 2),
    ...allowing(request, withResizing([])),
    ...(from && to ? [] : [4, 3, 5].map((length) => ({ length }))),
    ...(["length", "letters", "phonics", "theme"] as const).map((without) => ({ without })),
    // Whoever names both ends wants no others.
    ...(from && to ? [] : (["from", "to"] as const).map((without) => ({ without }))),
  ];
}

/** Each word gets the least change under which it finds a rung, if there is one. */
export async function withRemedies(
  source: WordSource,
  request: BatchRequest,
  preferences: Preferences,
  unplaced: readonly Unplaced[],
): Promise<LeftOut[]> {
  const leftOut: LeftOut[] = unplaced.map((word) => ({ ...word }));
  const remedies: Remedy[] = [
    ...(request.minSteps === undefined ? [] : [MANY_STEPS]),
    ...allowing(request, ["leap"]),
    ...widerVocabularies(source, request).slice(0, 1),
    ...(["length", "letters", "phonics"] as const).map((without) => ({ without })),
  ];
  for (const remedy of offered(remedies, request, preferences)) {
    const hopeful = leftOut.filter(({ remedy, reason }) => !remedy && !NEEDS_NO_REMEDY.includes(reason));
    if (hopeful.length === 0) break;
    // A word with no neighbours may have some among the maker's others.
    const include = remedy.moves ? request.include : hopeful.map(({ word }) => word);
    const trial = await tryOut(source, { ...request, include, count: undefined }, preferences, remedy);
    for (const word of hopeful)
      if (trial?.unplaced?.every((other) => other.word !== word.word)) word.remedy = remedy;
  }
  return leftOut;
}

/** Sound steps go with no other move. */
function allowing({ moves }: BatchRequest, more: readonly ChainMove[]): Remedy[] {
  return isBySound(moves) ? [] : [{ moves: checkChainMoves([...checkChainMoves(moves), ...more]) }];
}

function widerVocabularies(source: WordSource, request: BatchRequest): Remedy[] {
  const { vocabularies } = source.language;
  const present = request.vocabulary ?? sourceForLesson(source, request).vocabulary ?? "common";
  return source.list
    ? []
    : vocabularies.slice(vocabularies.indexOf(present) + 1).map((vocabulary) => ({ vocabulary }));
}

/** Those that the maker can follow, and that change something. */
function offered(remedies: Remedy[], request: BatchRequest, { settings }: Preferences): Remedy[] {
  const before = { ...request, moves: checkChainMoves(request.moves) };
  const text = (value: unknown): string => `${value || ""}`;
  const changes = (remedy: Remedy): boolean =>
    Object.entries(withRemedy(before, remedy)).some(
      ([name, value]) => text(value) !== text(Object(before)[name]),
    );
  const canFollow = (remedy: Remedy): boolean =>
    Object.keys(remedy).every((name) => settings?.includes(name as keyof Remedy) ?? true);
  return remedies.filter((remedy) => canFollow(remedy) && changes(remedy));
}

/** Nothing if the changed request makes no sense. */
async function tryOut(
  source: WordSource,
  request: BatchRequest,
  { sheet, clued }: Preferences,
  remedy: Remedy,
): Promise<Awaited<ReturnType<typeof dealBatch>> | undefined> {
  try {
    return await dealBatch(source, withRemedy(request, remedy), { sheet, clued, hurried: true });
  } catch (error) {
    if (error instanceof WordLadderError) return undefined;
    throw error;
  }
}
