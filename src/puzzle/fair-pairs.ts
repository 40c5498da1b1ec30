// Puzzles between given ends: one pair that a maker fixed, or the pairs of a theme.

import { graphOf } from "../core/graph/word-graph.js";
import type { StepRange } from "../core/options.js";
import { placeEnds } from "../core/search/ends.js";
import { shortestGraph } from "../core/search/shortest-graph.js";
import { bestLadder, countShortest } from "../core/search/shortest-ladders.js";
import type { WordStore } from "../core/words/lexicon.js";
import type { CheckedRules } from "../core/words/rules.js";
import { lengthOf } from "../core/words/word.js";
import type { Dealt, Pair, Repeats } from "./dealt.js";
import type { Difficulty } from "./difficulty.js";
import type { CheckedGenerateOptions } from "./generate-options.js";
import { DRAWS, type Puzzle, puzzleOf, rarityOfRungs } from "./puzzle.js";

/** Why two ends make no puzzle of the kind that was asked for. */
export type Unfit =
  | { reason: "no-ladder" }
  /** Accepted words need only `par` steps, by way of the `rare` ones. The lexicon needs `steps`. */
  | { reason: "unfair"; par: number; steps: number; rare: string[] }
  | { reason: "steps"; steps: number }
  | { reason: "difficulty"; difficulty: Difficulty }
  | { reason: "not-unique"; count: bigint };

export function judgePair(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
  [from, to]: Pair,
): { ok: true; puzzle: Puzzle } | { ok: false; why: Unfit } {
  const unfit = (why: Unfit): { ok: false; why: Unfit } => ({ ok: false, why });
  const puzzle = playablePuzzle(store, accepted, from, to, request);
  if (!puzzle) return unfit({ reason: "no-ladder" });
  const { steps, difficulty } = puzzle;
  // A solver may never see the avoided words. But a maker who fixed both ends has set those rules.
  const rules = request.from && request.to ? request : { moves: request.moves };
  const best = shortestGraph(placeEnds(accepted, from, to, rules))!;
  if (best.steps < steps) {
    const rare = bestLadder(best, true)
      .slice(1, -1)
      .filter((word) => !store.has(word));
    return unfit({ reason: "unfair", par: best.steps, steps, rare });
  }
  const { minSteps, maxSteps } = request.widerSteps ?? request.steps;
  if (steps < minSteps || steps > maxSteps) return unfit({ reason: "steps", steps });
  if (request.difficulty && request.difficulty !== difficulty)
    return unfit({ reason: "difficulty", difficulty });
  const count = request.unique ? countShortest(best) : 1n;
  return count > 1n ? unfit({ reason: "not-unique", count }) : { ok: true, puzzle };
}

/** A lexicon seldom holds a word that a player could not type, so those are sought only once one turns up. */
function playablePuzzle(
  store: WordStore,
  accepted: WordStore,
  from: string,
  to: string,
  rules: CheckedRules,
): Puzzle | undefined {
  const puzzle = puzzleOf(store, from, to, rules);
  if (!puzzle || puzzle.ladder.slice(1, -1).every((word) => accepted.has(word))) return puzzle;
  const refused = graphOf(store, lengthOf(from), rules.moves).words.filter((word) => !accepted.has(word));
  return puzzleOf(store, from, to, { ...rules, avoid: [...rules.avoid, ...refused] });
}

/** The fair ones of these pairs: those of the usual steps before the others, and fresh words before repeats. */
export function* dealPairs(
  store: WordStore,
  accepted: WordStore,
  request: CheckedGenerateOptions,
  pairs: readonly Pair[],
  dealt: Dealt,
): Generator<Puzzle> {
  const judged = new Map<Pair, Puzzle | undefined>();
  function fairPuzzle(pair: Pair): Puzzle | undefined {
    if (!judged.has(pair)) {
      const verdict = judgePair(store, accepted, request, pair);
      judged.set(pair, verdict.ok ? verdict.puzzle : undefined);
    }
    return judged.get(pair);
  }

  /** The same ends at par, by no word that may not come again. */
  function freshened(puzzle: Puzzle, repeats: Repeats): Puzzle | undefined {
    if (repeats !== "nothing" && !dealt.discreet) return puzzle;
    const avoid = [...request.avoid, ...dealt.spent(repeats)];
    const fresh = playablePuzzle(store, accepted, puzzle.from, puzzle.to, { ...request, avoid });
    return fresh?.steps === puzzle.steps && dealt.admits(fresh.ladder) ? fresh : undefined;
  }

  function* draw({ minSteps, maxSteps }: StepRange, repeats: Repeats): Generator<Puzzle> {
    // A pair that cannot be dealt now never can in this round, so only those that were outdone wait again.
    const waiting = [...pairs];
    for (let at = 0; at < waiting.length; ) {
      const drawn: { pair: Pair; puzzle: Puzzle; rarity: number }[] = [];
      while (drawn.length < DRAWS && at < waiting.length) {
        const pair = waiting[at++]!;
        const fair = dealt.allows(...pair, repeats) ? fairPuzzle(pair) : undefined;
        if (!fair || fair.steps < minSteps || fair.steps > maxSteps) continue;
        const puzzle = freshened(fair, repeats);
        if (puzzle)
          drawn.push({ pair, puzzle, rarity: rarityOfRungs(store, puzzle.ladder) / (puzzle.steps - 1) });
      }
      const [best, ...outdone] = drawn.sort((a, b) => a.rarity - b.rarity);
      if (!best) return;
      waiting.push(...outdone.map(({ pair }) => pair));
      dealt.add(best.puzzle.ladder);
      yield best.puzzle;
    }
  }

  for (const repeats of ["nothing", "rungs", "ends"] as const) {
    yield* draw(request.steps, repeats);
    if (request.widerSteps) yield* draw(request.widerSteps, repeats);
  }
}
