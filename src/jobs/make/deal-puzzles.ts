// Fair puzzles in the source's vocabulary, with par counted over every word that it accepts.

import { fewestSteps } from "../../core/search/solve.js";
import { storeOf, type WordStore } from "../../core/words/lexicon.js";
import { checkRules, type Rules } from "../../core/words/rules.js";
import { lengthOf, toWord } from "../../core/words/word.js";
import type { Lengths, Theme } from "../../languages/language.js";
import { Dealt } from "../../puzzle/dealt.js";
import { DIFFICULTIES, type Difficulty } from "../../puzzle/difficulty.js";
import { longestRival } from "../../puzzle/fair-ends.js";
import { dealPairs, judgePair } from "../../puzzle/fair-pairs.js";
import { dealPuzzles } from "../../puzzle/generate.js";
import {
  type CheckedGenerateOptions,
  checkGenerateOptions,
  DEFAULT_LENGTH,
  USUAL_STEPS,
} from "../../puzzle/generate-options.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { themePairs, themeWords } from "../words/lessons.js";
import { lengthsUpTo } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import { type BatchRequest, type Deal, earlierIn, lengthsOf, onSheet, type Preferences } from "./request.js";

export async function dealFairPuzzles(
  source: WordSource,
  request: BatchRequest,
  theme: Theme | undefined,
  { clued, sheet, hurried }: Preferences,
): Promise<Deal> {
  const rules = checkRules(request as Rules);
  const lengths = lengthsOf(request, theme && themeWords(theme));
  const short = lengths || theme || source.list ? undefined : shortLengths(request);
  const clues = clued ? await source.writtenClues(short ?? lengths) : new Map();
  const dealt = new Dealt(sheet && onSheet(sheet, request, clues), earlierIn(request));

  async function load(loaded: Lengths): Promise<[shown: WordStore, accepted: WordStore]> {
    return [storeOf(await source.shown(loaded)), storeOf(await source.accepted(loaded))];
  }

  const [shown, accepted] = await load(short ?? lengths);
  const choosy = request.difficulty === "rising" || request.exclude !== undefined;
  const graded = (difficulty: Difficulty | undefined): CheckedGenerateOptions =>
    checkGenerateOptions(shown, { ...request, ...rules, difficulty });
  const checked = graded(request.difficulty === "rising" ? undefined : request.difficulty);

  async function* ladders(
    checked: CheckedGenerateOptions,
    loaded: Lengths,
    longest?: number,
  ): AsyncGenerator<Puzzle> {
    const [shown, accepted] = await load(loaded);
    for (const _ of dealt.rounds()) {
      for await (const store of clued ? bestCluedFirst(source, shown, loaded) : [shown]) {
        yield* theme
          ? dealPairs(store, accepted, checked, themePairs(theme, shown, checked), dealt)
          : dealPuzzles(store, accepted, { ...checked, longest, hurried, choosy }, dealt);
      }
    }
    if (longest) yield* ladders(checked, undefined);
  }

  const { from, to } = checked;
  const deal = (options: CheckedGenerateOptions): AsyncGenerator<Puzzle> =>
    ladders(options, short ?? lengths, short?.length);
  const puzzles =
    request.difficulty === "rising"
      ? rising(request.count ?? 1, (grade) => deal(graded(grade)))
      : deal(checked);
  if (!from || !to) return { ladders: puzzles };
  const verdict = judgePair(shown, accepted, checked, [from, to]);
  if (verdict.ok) {
    if (checked.avoid.length === 0) return { ladders: puzzles };
    const fewest = fewestSteps(accepted, { from, to, moves: checked.moves, avoid: [] })!;
    return { ladders: puzzles, beatenIn: fewest < verdict.puzzle.steps ? fewest : undefined };
  }
  const { why } = verdict;
  // A sensitive word counts for par, but we do not name it.
  const offered = await source.shown(lengths, "all");
  const unfit =
    why.reason === "unfair" ? { ...why, rare: why.rare.filter((word) => offered.has(word)) } : why;
  return { ladders: [], refusal: { from, to, ...unfit } };
}

/** What does not divide by three goes to the easier grades. The hard ones are scarcest, so they pick their ends first. */
async function* rising(
  count: number,
  deal: (grade: Difficulty) => AsyncIterable<Puzzle>,
): AsyncGenerator<Puzzle> {
  const parts: Puzzle[][] = [];
  for (const [place, grade] of [...DIFFICULTIES.entries()].reverse()) {
    const share = Math.ceil((count - place) / DIFFICULTIES.length);
    const part: Puzzle[] = [];
    for await (const puzzle of share > 0 ? deal(grade) : []) if (part.push(puzzle) === share) break;
    parts.unshift(part.sort((a, b) => a.steps - b.steps));
  }
  yield* parts.flat();
}

/** With `add-remove`, the lengths that serve a puzzle whose ends are alike. The rest load only if those run out. */
function shortLengths({
  from,
  to,
  length = DEFAULT_LENGTH,
  minSteps,
  maxSteps,
  unique,
}: BatchRequest): Lengths {
  if (from && to) return undefined;
  const fixed = from ?? to;
  const steps = maxSteps ?? (minSteps === undefined ? USUAL_STEPS.maxSteps : Infinity);
  const start = fixed ? lengthOf(toWord(fixed)) : length;
  return lengthsUpTo(longestRival(start, Math.max(start, length), steps, unique === true));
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
