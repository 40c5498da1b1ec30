// Makes puzzles by drawing one end at random and then one of its fair partners. Each end is tried
// a fixed number of times rather than until it works, so the search always ends.

import { graphOf, type WordId } from "../core/graph/word-graph.js";
import type { StepRange } from "../core/options.js";
import { type Lexicon, storeOf, type WordStore } from "../core/words/lexicon.js";
import { lengthOf } from "../core/words/word.js";
import { Dealt, type Repeats } from "./dealt.js";
import { FairEnds } from "./fair-ends.js";
import { dealPairs } from "./fair-pairs.js";
import {
  type CheckedGenerateOptions,
  checkGenerateOptions,
  type GenerateOptions,
} from "./generate-options.js";
import { goodEndsOf } from "./good-ends.js";
import { DRAWS, type Puzzle, puzzleOf, rarityOfRungs } from "./puzzle.js";
import { seededShuffle } from "./random.js";

/** Links followed without finding a puzzle, after which a huge list is taken to have no more. */
const PATIENCE = 6e8;

/**
 * Makes fair puzzles lazily, until there are no more. No end appears twice, except a fixed one, and
 * no other word does while that can be avoided.
 *
 * @example
 * const [puzzle] = generate(common, { seed: "monday", accepted: all, difficulty: "medium" });
 */
export function generate(lexicon: Lexicon, options: GenerateOptions): Iterable<Puzzle> {
  const store = storeOf(lexicon);
  const request = checkGenerateOptions(store, options);
  return dealPuzzles(store, storeOf(options.accepted ?? lexicon), request, new Dealt());
}

/** Adds to a batch that may have begun. */
export function* dealPuzzles(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
  dealt: Dealt,
): Generator<Puzzle> {
  const { from, to, steps } = request;
  if (steps.maxSteps < steps.minSteps) return;
  if (from && to) yield* dealPairs(store, accepted, request, [[from, to]], dealt);
  else yield* drawPuzzles(store, accepted, request, dealt);
}

function* drawPuzzles(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
  dealt: Dealt,
): Generator<Puzzle> {
  const { moves, startLength, endLength } = request;
  const graph = graphOf(store, startLength, moves);
  const fairEnds = new FairEnds(graph, graphOf(accepted, startLength, moves), request);
  const shuffle = seededShuffle(request.seed);
  const patience = request.hurried ? PATIENCE / 200 : PATIENCE;
  const fixed = request.from ?? request.to;
  const lengths = graph.words.map(lengthOf);
  const barred = new Set(fairEnds.barred);

  /** Takes an end out of the layer: of a few drawn at random, the one whose answer is freshest and most familiar. */
  function takeFrom(layer: WordId[], start: string, spent: readonly WordId[]): Puzzle | undefined {
    const rules = { ...request, avoid: [...barred, ...spent.map((id) => graph.words[id]!)] };
    const drawn: { end: WordId; puzzle: Puzzle; repeated: number; rarity: number }[] = [];
    for (const end of shuffle(layer)) {
      const ends: [string, string] = [start, graph.words[end]!];
      if (request.to !== undefined) ends.reverse();
      const puzzle = puzzleOf(store, ...ends, rules)!;
      if (dealt.hasPair(...ends) || !dealt.admits(puzzle.ladder)) continue;
      const repeated = puzzle.ladder.filter((word) => dealt.words.has(word)).length;
      drawn.push({ end, puzzle, repeated, rarity: rarityOfRungs(store, puzzle.ladder) });
      if (drawn.length === DRAWS) break;
    }
    const [best] = drawn.sort((a, b) => a.repeated - b.repeated || a.rarity - b.rarity);
    if (best) layer.splice(layer.indexOf(best.end), 1);
    return best?.puzzle;
  }

  function* draw(range: StepRange, pool: Uint8Array, repeats: Repeats): Generator<Puzzle> {
    const careful = repeats === "nothing" || dealt.discreet;
    const taken = careful ? dealt.words : dealt.ends;
    const free = (id: WordId): boolean =>
      pool[id] === 1 &&
      !taken.has(graph.words[id]!) &&
      !barred.has(graph.words[id]!) &&
      !dealt.isStale(graph.words[id]!);
    const fitsEnd = (id: WordId): boolean =>
      free(id) && (endLength ? lengths[id] === endLength : lengths[id]! >= Math.min(3, startLength));
    const spent = graph.idsOf(dealt.spent(repeats));
    const find = (start: string): WordId[][] => fairEnds.find(start, range, fitsEnd, spent);
    function take(layers: WordId[][], start: string): Puzzle | undefined {
      // An open range gives its shortest puzzles first; a closed one gives each number of steps its chance.
      for (const layer of range.maxSteps === Infinity ? layers : shuffle(layers)) {
        const puzzle = takeFrom(layer, start, spent);
        if (!puzzle) continue;
        dealt.add(puzzle.ladder);
        spent.push(...graph.idsOf(dealt.spent(repeats, puzzle.ladder)));
        return puzzle;
      }
      return undefined;
    }

    if (fixed !== undefined) {
      let layers = find(fixed);
      for (let puzzle = take(layers, fixed); puzzle; puzzle = take(layers, fixed)) {
        yield puzzle;
        // Spent words close the way to other ends.
        layers = careful ? find(fixed) : layers.filter((layer) => layer.length > 0);
      }
      return;
    }
    let limit = fairEnds.work + patience;
    for (const start of shuffle([...lengths.keys()].filter((id) => lengths[id] === startLength))) {
      if (fairEnds.work > limit) return;
      const puzzle = free(start) && take(find(graph.words[start]!), graph.words[start]!);
      if (!puzzle) continue;
      limit = fairEnds.work + patience;
      yield puzzle;
    }
  }

  const good = goodEndsOf(graph, store.goodEnds);
  const pools = good.includes(0) ? [good, new Uint8Array(graph.size).fill(1)] : [good];
  const { steps, widerSteps, demanding } = request;
  const isUsual = ({ length }: readonly string[]): boolean =>
    length > steps.minSteps && length <= steps.maxSteps + 1;
  for (const some of request.choosy ? pools.map((pool) => [pool]) : [pools]) {
    for (const repeats of ["nothing", "rungs"] as const) {
      for (const pool of some) yield* draw(steps, pool, repeats);
      if (widerSteps && (demanding || !dealt.ladders.some(isUsual))) {
        for (const pool of some) yield* draw(widerSteps, pool, repeats);
      }
      // With nothing dealt, nothing stood in the way.
      if (dealt.words.size === 0) break;
    }
  }
}
