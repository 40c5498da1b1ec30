// Puts a maker's own words on the rungs of as few chains as serve. Each chain takes as many as it can,
// which need not give the fewest, so a short list is placed several times over and the best is kept.
// A word that can be no rung may still be the last of a chain.

import type { WordId } from "../../core/graph/word-graph.js";
import { resizes } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import { type ChainWords, FAR } from "./chain-words.js";
import { type Candidate, growChain, NARROW, PATIENCE, WIDE } from "./grow.js";
import { type CheckedChainOptions, MAX_CHAIN_STEPS, type Unplaced } from "./options.js";

export interface Placing {
  ladders: string[][];
  unplaced: Unplaced[];
}

/** One chain looks out for this many words, the nearest to its first. */
const GROUP = 16;
const TRIALS = 6;
/** No further trial begins after this many neighbours have been looked at. */
const TRIAL_WORK = 2e5;

/** The words of the ladders count as used. */
export function placeWords(words: ChainWords, options: CheckedChainOptions): Placing {
  const { graph } = words;
  const { endLength } = options;
  const included = graph.idsOf(options.include);
  const isIncluded = new Set(included);
  const [from, to] = [options.from, options.to].map((end) => (end === undefined ? end : graph.idOf(end)));
  const fixed = from ?? to;
  const other = from === undefined ? undefined : to;
  const target = other === undefined ? undefined : { id: other, distances: words.distancesTo(other) };
  const mayEnd = (id: WordId): boolean =>
    !isIncluded.has(id) && !words.avoided[id] && (!endLength || lengthOf(graph.words[id]!) === endLength);
  const fromFixed = fixed === undefined ? undefined : words.distancesTo(fixed);
  const { together, onProgress } = words.wishes;
  const givesWay = fixed !== undefined || !options.stepsAsked;

  function obstacle(id: WordId): Unplaced["reason"] | undefined {
    const length = fixed === undefined ? endLength : options.startLength;
    if (length && length !== lengthOf(graph.words[id]!) && !resizes(graph.moves)) return "length";
    const neighbors = [...words.neighbors(id)].filter(
      (next) => !words.avoided[next] || next === from || next === to,
    );
    if (neighbors.length === 0) return "no-neighbours";
    if (neighbors.length === 1 && to !== undefined) return "one-neighbour";
    return fromFixed && fromFixed[id]! >= MAX_CHAIN_STEPS ? "out-of-reach" : undefined;
  }

  /** The best chain for the first of these words and those near it, or failing that for the first alone. */
  function chainFor(waiting: readonly WordId[], last?: WordId): Candidate | undefined {
    const first = waiting[0]!;
    const fromFirst = words.distancesTo(first);
    const near = waiting.filter((id) => fromFirst[id]! < FAR).sort((a, b) => fromFirst[a]! - fromFirst[b]!);
    const group = growerFor(together ? waiting : near.slice(0, GROUP), last);
    words.reshuffle();
    for (const reuse of [false, true]) {
      const [usual] = options.steps.flatMap((steps) => group(steps, reuse, NARROW) ?? []).sort(better);
      if (!usual) continue;
      if (options.stepsAsked || uncluedIn(usual) === 0) return usual;
      // Unless steps were asked for, a short chain is better than one padded with words that lack a good clue.
      const shorter = options.otherSteps.filter((steps) => steps < options.steps[0]!);
      const candidates = [usual, ...shorter.flatMap((steps) => group(steps, reuse, NARROW) ?? [])];
      return candidates.sort((a, b) => b.placed - a.placed || uncluedIn(a) - uncluedIn(b))[0];
    }
    const alone = together ? group : growerFor([first], last);
    const limit = words.work + PATIENCE;
    for (const steps of [...options.steps, ...(givesWay ? options.otherSteps : [])]) {
      const candidate = group(steps, true, NARROW) ?? alone(steps, true, words.work < limit ? WIDE : NARROW);
      if (candidate) return candidate;
    }
    return undefined;
  }

  /** Grows chains that look out for these words, from the fixed end or else from the words nearest to them. */
  function growerFor(
    ids: readonly WordId[],
    last: WordId | undefined,
  ): (steps: number, reuse: boolean, width: number) => Candidate | undefined {
    const wanted = new Map(ids.map((id) => [id, words.distancesTo(id)]));
    const nearest = [...wanted.values()].reduce((all, one) =>
      all.map((steps, id) => Math.min(steps, one[id]!)),
    );
    const ends = [...nearest.keys()]
      .filter((id) => nearest[id]! < FAR && mayEnd(id) && words.dealt.fits(graph.words[id]!, "first"))
      .sort((a, b) => nearest[a]! - nearest[b]!);
    const aim = last === undefined ? target : { id: last, distances: words.distancesTo(last) };
    return (steps, reuse, width) => {
      const mayStart = (id: WordId): boolean =>
        (reuse || words.uses[id] === 0) && (aim?.distances[id] ?? 0) <= steps;
      const starts = fixed === undefined ? ends.filter(mayStart).slice(0, 8 * width) : [fixed];
      return growChain(words, { starts, steps, reuse, target: aim, mayEnd, wanted }, width);
    };
  }

  function uncluedIn({ ladder }: Candidate): number {
    return ladder.slice(1, -1).filter((id) => words.unclued[id]).length;
  }

  function isDeadEnd(id: WordId): boolean {
    return words.neighbors(id).size === 1;
  }

  const reasons = new Map(included.map((id) => [id, obstacle(id)]));
  function placeAll(): Candidate[] {
    const candidates: Candidate[] = [];
    // A dead end comes first, since its chain can take others on the way.
    const placeable = included.filter((id) => !reasons.get(id));
    let waiting = [...placeable.filter(isDeadEnd), ...placeable.filter((id) => !isDeadEnd(id))];
    while (waiting.length > 0) {
      const first = waiting[0]!;
      let candidate: Candidate | undefined;
      for (const _ of words.dealt.rounds()) {
        if (!isDeadEnd(first)) candidate ??= chainFor(waiting);
        if (to === undefined) candidate ??= chainFor(waiting, first);
      }
      if (candidate) {
        candidates.push(candidate);
        words.take(candidate.ladder);
      } else for (const id of together ? waiting : waiting.slice(0, 1)) reasons.set(id, "no-chain");
      waiting = waiting.filter((id) => !reasons.get(id) && !candidate?.ladder.includes(id));
      onProgress?.(1 - waiting.length / included.length);
    }
    return candidates;
  }

  const costOf = (candidates: Candidate[]): number => candidates.reduce((sum, { cost }) => sum + cost, 0);
  const trials = [words.onTrial(placeAll)];
  while (trials.length < TRIALS && words.work < TRIAL_WORK) trials.push(words.onTrial(placeAll));
  const best = trials.sort((a, b) => a.length - b.length || costOf(a) - costOf(b))[0]!;
  // If they will not all be taken, those that place the most go first.
  const kept = best.sort((a, b) => b.placed - a.placed).slice(0, words.wishes.count);
  const ladders = kept.map(({ ladder }) => words.take(ladder));
  const left = included.filter((id) => !kept.some(({ ladder }) => ladder.includes(id)));
  return {
    ladders,
    unplaced: left.map((id) => ({ word: graph.words[id]!, reason: reasons.get(id) ?? "no-room" })),
  };
}

/** More words placed, and then less cost for each word. */
function better(a: Candidate, b: Candidate): number {
  return b.placed - a.placed || a.cost / a.ladder.length - b.cost / b.ladder.length;
}
