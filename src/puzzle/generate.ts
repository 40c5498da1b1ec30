// Makes puzzles by drawing one end at random and then one of its fair partners. Each end is tried
// a fixed number of times rather than until it works, so the search always ends.

import { graphOf, type WordGraph, type WordId } from "../core/graph/word-graph.js";
import type { StepRange } from "../core/options.js";
import { countLadders, solve } from "../core/search/solve.js";
import { type Lexicon, storeOf, type WordStore } from "../core/words/lexicon.js";
import type { Move } from "../core/words/moves.js";
import type { CheckedRules } from "../core/words/rules.js";
import { lengthOf, lettersOf } from "../core/words/word.js";
import { type Difficulty, difficultyOf } from "./difficulty.js";
import { FairEnds } from "./fair-ends.js";
import {
  type CheckedGenerateOptions,
  checkGenerateOptions,
  type GenerateOptions,
} from "./generate-options.js";
import { seededShuffle } from "./random.js";

export interface Puzzle {
  from: string;
  to: string;
  /** Par: the fewest steps over every accepted word. */
  steps: number;
  /** A par ladder, in words of the lexicon alone. */
  ladder: string[];
  difficulty: Difficulty;
  moves: Move[];
}

/** Links followed without finding a puzzle, after which a huge list is taken to have no more. */
const PATIENCE = 6e8;
const DRAWS = 4;

/**
 * Makes fair puzzles lazily, until there are no more. No end appears twice, except a fixed one.
 *
 * @example
 * const [puzzle] = generate(common, { seed: "monday", accepted: all, difficulty: "medium" });
 */
export function generate(lexicon: Lexicon, options: GenerateOptions): Iterable<Puzzle> {
  const store = storeOf(lexicon);
  const request = checkGenerateOptions(store, options);
  const accepted = storeOf(options.accepted ?? lexicon);
  const { from, to, steps } = request;
  if (steps.maxSteps < steps.minSteps) return [].values();
  return from && to ? onlyPuzzle(store, accepted, request, from, to) : drawPuzzles(store, accepted, request);
}

function* drawPuzzles(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
): Generator<Puzzle> {
  const { moves, startLength, endLength } = request;
  const graph = graphOf(store, startLength, moves);
  const fairEnds = new FairEnds(graph, graphOf(accepted, startLength, moves), request);
  const shuffle = seededShuffle(request.seed);
  const fixed = request.from ?? request.to;
  const lengths = graph.words.map(lengthOf);
  const used = new Uint8Array(graph.size);
  for (const id of graph.idsOf(fairEnds.barred)) used[id] = 1;
  let made = 0;

  function puzzleBetween(start: string, end: WordId): Puzzle {
    const ends: [string, string] = [start, graph.words[end]!];
    if (request.to !== undefined) ends.reverse();
    return puzzleOf(store, ...ends, { ...request, avoid: fairEnds.barred })!;
  }

  /** Takes an end out of the layer: of a few drawn at random, the one whose answer is most familiar. */
  function takeFrom(layer: WordId[], start: string): Puzzle {
    const drawn: { end: WordId; puzzle: Puzzle; rarity: number }[] = [];
    for (const end of shuffle(layer)) {
      const puzzle = puzzleBetween(start, end);
      const rarity = graph.idsOf(puzzle.ladder.slice(1, -1)).reduce((sum, id) => sum + graph.rarity(id), 0);
      if (drawn.push({ end, puzzle, rarity }) === DRAWS) break;
    }
    const { end, puzzle } = drawn.sort((a, b) => a.rarity - b.rarity)[0]!;
    layer.splice(layer.indexOf(end), 1);
    used[end] = 1;
    made++;
    return puzzle;
  }

  function* draw(range: StepRange, pool: Uint8Array): Generator<Puzzle> {
    const free = (id: WordId): boolean => pool[id] === 1 && used[id] === 0;
    const fitsEnd = (id: WordId): boolean =>
      free(id) && (endLength ? lengths[id] === endLength : lengths[id]! >= Math.min(3, startLength));
    // An open range gives its shortest puzzles first; a closed one gives each number of steps its chance.
    const take = (layers: WordId[][], start: string): Puzzle => {
      const [layer] = range.maxSteps === Infinity ? layers : shuffle(layers);
      return takeFrom(layer!, start);
    };

    if (fixed !== undefined) {
      let layers = fairEnds.find(fixed, range, fitsEnd);
      for (; layers.length > 0; layers = layers.filter((layer) => layer.length > 0))
        yield take(layers, fixed);
      return;
    }
    let limit = fairEnds.work + PATIENCE;
    for (const start of shuffle([...lengths.keys()].filter((id) => lengths[id] === startLength))) {
      if (fairEnds.work > limit) return;
      const layers = free(start) ? fairEnds.find(graph.words[start]!, range, fitsEnd) : [];
      if (layers.length === 0) continue;
      used[start] = 1;
      limit = fairEnds.work + PATIENCE;
      yield take(layers, graph.words[start]!);
    }
  }

  const pools = endPools(graph, store.goodEnds);
  for (const pool of pools) yield* draw(request.steps, pool);
  if (!request.widerSteps || (made > 0 && !request.demanding)) return;
  for (const pool of pools) yield* draw(request.widerSteps, pool);
}

/** The words to draw ends from, marked by id: first the well-known ones, then all. */
function endPools(graph: WordGraph, goodEnds: ReadonlySet<string> | undefined): Uint8Array[] {
  const wellKnown = goodEnds
    ? Uint8Array.from(graph.words, (word) => Number(goodEnds.has(word)))
    : mostFrequentThird(graph);
  const all = new Uint8Array(graph.size).fill(1);
  return wellKnown.includes(0) ? [wellKnown, all] : [all];
}

function mostFrequentThird(graph: WordGraph): Uint8Array {
  const frequencies = Float64Array.from(graph.words, (_, id) => graph.frequency(id));
  const least = frequencies.toSorted()[Math.floor((graph.size * 2) / 3)]!;
  return Uint8Array.from(frequencies, (frequency) => Number(frequency >= least));
}

/** The puzzle between two fixed ends, if it is fair and meets the request. */
function* onlyPuzzle(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
  from: string,
  to: string,
): Generator<Puzzle> {
  const refused = graphOf(store, request.startLength, request.moves).words.filter(
    (word) => !accepted.has(word),
  );
  const puzzle = puzzleOf(store, from, to, { ...request, avoid: [...request.avoid, ...refused] });
  const best = solve(accepted, from, to, request);
  if (!puzzle || !best.found || best.steps !== puzzle.steps) return;
  const { minSteps, maxSteps } = request.widerSteps ?? request.steps;
  if (puzzle.steps < minSteps || puzzle.steps > maxSteps) return;
  if (request.difficulty && request.difficulty !== puzzle.difficulty) return;
  if (!request.unique || countLadders(accepted, from, to, request) === 1n) yield puzzle;
}

function puzzleOf(lexicon: Lexicon, from: string, to: string, rules: CheckedRules): Puzzle | undefined {
  const solution = solve(lexicon, from, to, rules);
  if (!solution.found) return undefined;
  const { steps, ladder } = solution;
  const difficulty = difficultyOf(lettersOf(from), lettersOf(to), steps, rules.moves);
  return { from, to, steps, ladder, difficulty, moves: [...rules.moves] };
}
