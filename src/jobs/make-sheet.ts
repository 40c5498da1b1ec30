// Picks a worksheet's puzzles. Rather than make many and keep the ones with good clues, it makes them
// from the words that have good clues, and widens only when those run out. Par counts every word.

import { WordLadderError } from "../core/errors.js";
import { checkWhole } from "../core/options.js";
import { type Lexicon, storeOf, WordStore } from "../core/words/lexicon.js";
import { fold } from "../core/words/word.js";
import { loadClues, loadWrittenClues } from "../languages/english/clues.js";
import { loadEnglish } from "../languages/english/words.js";
import { generate, type Puzzle } from "../puzzle/generate.js";
import { checkGenerateOptions } from "../puzzle/generate-options.js";
import { judgeLadder } from "../worksheet/par.js";
import { MAX_STEPS, type SheetPuzzle } from "../worksheet/sheet.js";
import { addClues } from "./clues.js";
import { lengthsOfOrder, type PuzzleRequest } from "./make-puzzles.js";
import type { WordSource } from "./word-source.js";

export interface ChooseOptions {
  /** Default: true. Without clues, the puzzles are the ones that `generate` makes. */
  withClues?: boolean;
  /** Words that may not be an end, unless the order fixes them as one. */
  except?: readonly string[];
}

const SAMPLE_SIZE = 200;

/** Up to `count` fair puzzles. No end appears twice, except one that the order fixes. */
export async function choosePuzzles(
  source: WordSource,
  order: PuzzleRequest,
  count: number,
  { withClues = true, except = [] }: ChooseOptions = {},
): Promise<SheetPuzzle[]> {
  checkWhole("count", count, 1);
  if ((order.minSteps ?? 0) > MAX_STEPS) {
    throw new WordLadderError("too-large", `A page holds at most ${MAX_STEPS} steps. Ask for fewer.`);
  }
  const lengths = lengthsOfOrder(order);
  const [shown, accepted] = await Promise.all([source.shown(lengths), source.accepted(lengths)]);
  const clued = withClues && (!source.list || (await looksEnglish(source.list)));
  const taken = new Set(except.map(fold));
  const chosen: SheetPuzzle[] = [];

  for await (const lexicon of clued ? bestCluedFirst(shown, order) : [shown]) {
    for (const puzzle of generate(lexicon, { ...order, accepted })) {
      const { ladder, moves, steps } = puzzle;
      if (steps > MAX_STEPS || isTaken(puzzle, order, taken)) continue;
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
  return clued ? addClues(chosen) : chosen;
}

function isTaken({ from, to }: Puzzle, order: PuzzleRequest, taken: ReadonlySet<string>): boolean {
  if (order.from !== undefined && order.to !== undefined) return taken.has(from) && taken.has(to);
  return (order.from === undefined && taken.has(from)) || (order.to === undefined && taken.has(to));
}

/** The words with a written clue, then those with any clue, then all. */
async function* bestCluedFirst(shown: Lexicon, order: PuzzleRequest): AsyncGenerator<Lexicon> {
  const lengths = lengthsOfOrder(order);
  const startLength = (lexicon: Lexicon): number => checkGenerateOptions(storeOf(lexicon), order).startLength;
  for (const load of [() => loadWrittenClues(lengths), () => loadClues({ lengths })]) {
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

/** English clues would mislead on a list in another language: French "pain" does not hurt. */
async function looksEnglish(list: Lexicon): Promise<boolean> {
  const stride = Math.ceil(list.size / SAMPLE_SIZE);
  const sample = [...list].filter((_, index) => index % stride === 0);
  const english = await loadEnglish({ vocabulary: "all", lengths: storeOf(list).lengths() });
  return sample.filter((word) => english.has(word)).length > sample.length / 2;
}
