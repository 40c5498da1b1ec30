// Fair puzzles in the source's vocabulary, with par counted over every word that it accepts.

import { checkStepRange } from "../core/options.js";
import { checkRules } from "../core/words/rules.js";
import { lengthOf, toWord } from "../core/words/word.js";
import type { Lengths } from "../languages/language.js";
import type { Loosening, Misspelling, Shortfall } from "../messages/outcomes.js";
import { generate, type Puzzle } from "../puzzle/generate.js";
import { DEFAULT_LENGTH, type GenerateOptions } from "../puzzle/generate-options.js";
import { misspellings } from "./advice.js";
import type { WordSource } from "./word-source.js";

export interface PuzzleRequest extends Omit<GenerateOptions, "accepted"> {
  count: number;
}

export interface Batch {
  /** Made as they are read. */
  puzzles: Iterable<Puzzle>;
  /** Of the ends that the request fixes. */
  misspelt: Misspelling[];
  /** Once they have all been read: whether they were too few. */
  shortfall(): Shortfall | undefined;
}

export async function makePuzzles(source: WordSource, request: PuzzleRequest): Promise<Batch> {
  const lengths = lengthsOfPuzzles(request);
  const [shown, accepted] = await Promise.all([source.shown(lengths), source.accepted(lengths)]);
  const generated = generate(shown, { ...request, accepted });
  let made = 0;
  function* puzzles(): Generator<Puzzle> {
    for (const puzzle of generated) {
      made++;
      yield puzzle;
      if (made === request.count) return;
    }
  }
  return {
    puzzles: puzzles(),
    misspelt: await misspeltEnds(source, request),
    shortfall: () => shortfallOf(source, request, made),
  };
}

/** The word lengths that such puzzles can hold. */
export function lengthsOfPuzzles(request: PuzzleRequest): Lengths {
  if (checkRules(request).moves.includes("add-remove")) return undefined;
  const fixed = request.from ?? request.to;
  return [fixed === undefined ? (request.length ?? DEFAULT_LENGTH) : lengthOf(toWord(fixed))];
}

export function misspeltEnds(source: WordSource, { from, to }: PuzzleRequest): Promise<Misspelling[]> {
  return misspellings(
    source,
    [from, to].filter((end) => end !== undefined),
  );
}

export function shortfallOf(source: WordSource, request: PuzzleRequest, made: number): Shortfall | undefined {
  if (made >= request.count) return undefined;
  const { moves, avoid } = checkRules(request);
  const stepsSet = checkStepRange(request) !== undefined;
  const mayHelp: Record<Loosening, boolean> = {
    unique: request.unique === true,
    difficulty: request.difficulty !== undefined,
    steps: stepsSet,
    "default-steps": !stepsSet,
    moves: !moves.includes("change"),
    from: request.from !== undefined,
    to: request.to !== undefined,
    avoid: avoid.length > 0,
    length: (request.from ?? request.to) === undefined,
    list: source.list !== undefined,
    vocabulary: !source.list && source.vocabulary !== "all",
  };
  return {
    made,
    asked: request.count,
    loosen: (Object.keys(mayHelp) as Loosening[]).filter((way) => mayHelp[way]),
  };
}
