// Picks a worksheet's puzzles. Rather than make many and keep the ones with good clues, it makes them
// from the words that have good clues, and widens only when those run out. Par counts every word.

import { WordLadderError } from "../core/errors.js";
import { checkWhole } from "../core/options.js";
import { type Lexicon, storeOf, WordStore } from "../core/words/lexicon.js";
import { fold } from "../core/words/word.js";
import type { LanguageGuess, Misspelling, Shortfall } from "../messages/outcomes.js";
import { generate, type Puzzle } from "../puzzle/generate.js";
import { checkGenerateOptions } from "../puzzle/generate-options.js";
import { judgeLadder } from "../worksheet/par.js";
import { MAX_STEPS, type SheetPuzzle } from "../worksheet/sheet.js";
import { addClues } from "./clues.js";
import { lengthsOfPuzzles, misspeltEnds, type PuzzleRequest, shortfallOf } from "./make-puzzles.js";
import type { WordSource } from "./word-source.js";

export interface SheetOptions {
  /** Default: true. Without clues, the puzzles are the ones that `generate` makes. */
  withClues?: boolean;
  /** Words that may not be an end, unless the request fixes them as one. */
  except?: readonly string[];
}

export interface MadeSheet {
  puzzles: SheetPuzzle[];
  /** Of the ends that the request fixes. */
  misspelt: Misspelling[];
  shortfall: Shortfall | undefined;
  languageGuess: LanguageGuess | undefined;
}

/** Up to `count` fair puzzles. No end appears twice, except one that the request fixes. */
export async function makeSheet(
  source: WordSource,
  request: PuzzleRequest,
  { withClues = true, except = [] }: SheetOptions = {},
): Promise<MadeSheet> {
  const count = checkWhole("count", request.count, 1);
  if ((request.minSteps ?? 0) > MAX_STEPS) {
    throw new WordLadderError("too-large", `A page holds at most ${MAX_STEPS} steps. Ask for fewer.`);
  }
  const lengths = lengthsOfPuzzles(request);
  const [shown, accepted] = await Promise.all([source.shown(lengths), source.accepted(lengths)]);
  const taken = new Set(except.map(fold));
  const chosen: SheetPuzzle[] = [];

  for await (const lexicon of withClues ? bestCluedFirst(source, shown, request) : [shown]) {
    for (const puzzle of generate(lexicon, { ...request, accepted })) {
      const { ladder, moves, steps } = puzzle;
      if (steps > MAX_STEPS || isTaken(puzzle, request, taken)) continue;
      taken.add(puzzle.from).add(puzzle.to);
      chosen.push({
        ladder,
        moves,
        clues: new Map(),
        fromWordNet: [],
        ...judgeLadder(accepted, ladder, moves),
      });
      if (chosen.length === count) break;
    }
    if (chosen.length === count) break;
  }
  return {
    puzzles: withClues ? await addClues(source, chosen) : chosen,
    misspelt: await misspeltEnds(source, request),
    shortfall: shortfallOf(source, request, chosen.length),
    languageGuess: withClues && chosen.length > 0 ? await source.languageGuess() : undefined,
  };
}

function isTaken({ from, to }: Puzzle, request: PuzzleRequest, taken: ReadonlySet<string>): boolean {
  if (request.from !== undefined && request.to !== undefined) return taken.has(from) && taken.has(to);
  return (request.from === undefined && taken.has(from)) || (request.to === undefined && taken.has(to));
}

/** The words with a written clue, then those with any clue, then all. */
async function* bestCluedFirst(
  source: WordSource,
  shown: Lexicon,
  request: PuzzleRequest,
): AsyncGenerator<Lexicon> {
  const lengths = lengthsOfPuzzles(request);
  const startLength = (lexicon: Lexicon): number =>
    checkGenerateOptions(storeOf(lexicon), request).startLength;
  for (const load of [() => source.writtenClues(lengths), () => source.clues(lengths)]) {
    const part = wordsWith(await load(), shown);
    if (part.size === shown.size) break;
    // The default length depends on the lexicon, and must stay that of the whole.
    if (part.size > 0 && startLength(part) === startLength(shown)) yield part;
  }
  yield shown;
}

function wordsWith(clues: ReadonlyMap<string, string>, lexicon: Lexicon): Lexicon {
  const store = storeOf(lexicon);
  const byLength = store.byLength().map((sorted) => sorted.where((word) => clues.has(word)));
  return new WordStore(
    byLength.filter(({ words }) => words.length > 0),
    store.goodEnds,
  );
}
