// A batch of puzzles or chains, as many as were asked for or as there are.

import { checkStepRange } from "../../core/options.js";
import { resizes } from "../../core/words/moves.js";
import { checkRules } from "../../core/words/rules.js";
import type { Vocabulary } from "../../languages/codes.js";
import type { Chain } from "../../puzzle/chains/chain-maker.js";
import { ownWords } from "../../puzzle/chains/options.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Misspelling } from "../solve/advice.js";
import { misspellings } from "../solve/advice.js";
import { captionOf, themeOf, themeWords } from "../words/lessons.js";
import type { WordSource } from "../words/word-source.js";
import type { LeftOut } from "./deal-chains.js";
import { dealChains } from "./deal-chains.js";
import { dealFairPuzzles } from "./deal-puzzles.js";
import type { RefusedEnds } from "./request.js";
import { countOf, type Preferences, type PuzzleRequest, wantsChains } from "./request.js";

/** What there is to tell about a batch, however many it holds. */
export interface BatchFindings {
  /** Of the words that the maker named. */
  misspelt: Misspelling[];
  unplaced: LeftOut[];
  widenedTo: Vocabulary | undefined;
}

/** There were too few puzzles. `loosen` has the settings that may give more. */
export interface Shortfall {
  kind: "puzzle" | "chain";
  made: number;
  asked: number;
  loosen: Loosening[];
  refusal?: RefusedEnds;
  /** The fixed ends that its theme does not hold. */
  offTheme?: string[];
}

/** `default-steps` is the range of steps when the request set none. */
export type Loosening =
  | "unique"
  | "difficulty"
  | "steps"
  | "default-steps"
  | "chain"
  | "theme"
  | "phonics"
  | "letters"
  | "moves"
  | "resizing"
  | "from"
  | "to"
  | "avoid"
  | "length"
  | "list"
  | "vocabulary";

export type Made = (Puzzle | Chain) & { caption?: string };

export interface Batch extends BatchFindings {
  /** Made as they are read. */
  puzzles: AsyncIterable<Made>;
  /** Once they have all been read: whether they were too few. */
  shortfall(): Shortfall | undefined;
}

export async function makePuzzles(
  source: WordSource,
  typed: PuzzleRequest,
  { usualCount = 1, ...preferences }: Preferences & { usualCount?: number } = {},
): Promise<Batch> {
  const request = inLettersOf(source, typed);
  source.checkLength(request.length);
  const count = countOf(request, usualCount);
  const theme = await themeOf(source, request);
  const deal = wantsChains(request) ? dealChains : dealFairPuzzles;
  const {
    ladders,
    refusal,
    unplaced = [],
    widenedTo,
  } = await deal(source, { ...request, count }, theme, preferences);
  let made = 0;
  async function* puzzles(): AsyncGenerator<Made> {
    for await (const puzzle of ladders) {
      if (puzzle.steps > (preferences.mostSteps ?? Infinity)) continue;
      made++;
      yield theme ? { ...puzzle, caption: captionOf(theme, puzzle.from, puzzle.to) } : puzzle;
      if (made === count) return;
    }
  }
  return {
    puzzles: puzzles(),
    misspelt: await misspellings(source, ownWords(request)),
    unplaced,
    widenedTo,
    shortfall() {
      if (count === undefined || made >= count) return undefined;
      return {
        kind: wantsChains(request) ? "chain" : "puzzle",
        made,
        asked: count,
        refusal,
        offTheme: theme && ownWords(request).filter((end) => !themeWords(theme).includes(end)),
        loosen: waysToLoosen(source, request),
      };
    },
  };
}

function inLettersOf({ toLetters }: WordSource, request: PuzzleRequest): PuzzleRequest {
  if (!toLetters) return request;
  const { from, to, include, avoid } = request;
  return {
    ...request,
    from: from && toLetters(from),
    to: to && toLetters(to),
    include: include?.map(toLetters),
    avoid: avoid?.map(toLetters),
  };
}

function waysToLoosen(source: WordSource, request: PuzzleRequest): Loosening[] {
  const { moves, avoid } = checkRules(request);
  const stepsSet = checkStepRange(request) !== undefined || wantsChains(request);
  const lesson = (request.theme ?? request.phonics ?? request.letters) !== undefined;
  const mayHelp: Record<Loosening, boolean> = {
    unique: request.unique === true,
    difficulty: request.difficulty !== undefined,
    steps: stepsSet,
    "default-steps": !stepsSet,
    chain: request.theme !== undefined && !wantsChains(request),
    theme: request.theme !== undefined,
    phonics: request.phonics !== undefined,
    letters: request.letters !== undefined,
    moves: !moves.includes("change"),
    resizing: lesson && !resizes(moves),
    from: request.from !== undefined,
    to: request.to !== undefined,
    avoid: avoid.length > 0,
    length: request.length !== undefined || (!lesson && ownWords(request).length === 0),
    list: source.list !== undefined,
    vocabulary: !source.list && source.vocabulary !== "all",
  };
  return (Object.keys(mayHelp) as Loosening[]).filter((way) => mayHelp[way]);
}
