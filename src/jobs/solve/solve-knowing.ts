// A solve for a player who knows part of the ladder: some rungs and letters, a word on the way, or the
// first steps, which hints have revealed.

import { WordLadderError } from "../../core/errors.js";
import { GAP, isPattern, slotsOf, startingWith, textsOf } from "../../core/words/slots.js";
import type { WordSource } from "../words/word-source.js";
import type { Advice } from "./advice.js";
import { type Filled, fillRungs, mostFamiliar, type NoFill } from "./fill.js";
import { type Solved, type SolveRequest, solveLadder } from "./solve.js";

export interface KnowingRequest extends SolveRequest {
  /** Words, patterns and gaps between the ends, in order. */
  rungs: readonly string[];
  /** The words after `from` that hints have shown. The ladder goes on from them. */
  revealed: readonly string[];
}

export interface Known extends Solved {
  /** Set if what is known shaped the answer: the ladders that fit it, most familiar first, and whether there are more. */
  fitting?: { ladders: string[][]; more: boolean; stretched: boolean };
  noFill?: NoFill;
  /** Rarer words may have a shorter ladder, though perhaps not from the steps that were revealed. */
  mayBeBeaten?: boolean;
}

const RARER: Advice = { try: "rarer-words", vocabulary: "all", steps: 0, shorter: true, instead: false };

export async function solveKnowing(source: WordSource, request: KnowingRequest): Promise<Known> {
  const known = await goingOn(source, request);
  return {
    ...known,
    mayBeBeaten: known.advice !== undefined,
    advice: known.advice && (await tried(source, request, known.advice, stepsOf(known))),
  };
}

/** Advice takes no account of what is known, so it is given only as it turns out for the whole request. */
async function tried(
  source: WordSource,
  request: KnowingRequest,
  advice: Advice,
  steps: number,
): Promise<Advice | undefined> {
  const stepsWith = (words: WordSource, moves = request.moves): Promise<number> =>
    goingOn(words, { ...request, moves }).then(stepsOf, (error) => {
      if (error instanceof WordLadderError) return Infinity;
      throw error;
    });
  if (advice.try === "moves") return (await stepsWith(source, advice.moves)) < steps ? advice : undefined;
  const { vocabularies } = source.language;
  for (const vocabulary of vocabularies.slice(vocabularies.indexOf(source.vocabulary ?? "common") + 1)) {
    const fewest = await stepsWith(source.withVocabulary(vocabulary));
    if (fewest < steps) return { ...advice, vocabulary, steps: fewest };
  }
  return undefined;
}

/** The answer stays what it was before its steps were revealed, for as long as it starts with them. */
async function goingOn(source: WordSource, request: KnowingRequest): Promise<Known> {
  const { via, rungs, revealed } = request;
  const solved = await solveLadder(source, request, { map: true, advice: "always" });
  if (!solved.solution.found) return solved;
  const isPlain = rungs.length === 0 && (via === undefined || solved.solution.ladder.includes(via));
  const fresh = isPlain ? solved : await fitted(source, { ...request, revealed: [] }, solved);
  if (!fresh.solution.found) return fresh;
  const { ladder } = fresh.solution;
  const isExact = (known: Known): boolean =>
    rungs.length > 0 && !rungs.includes(GAP) && stepsOf(known) === rungs.length + 1;
  for (let kept = revealed; kept.some((word, i) => word !== ladder[i + 1]); kept = kept.slice(0, -1)) {
    const onward = await fitted(source, { ...request, revealed: kept }, solved);
    // Rungs that fit side by side outrank a revealed step that would part them.
    if (isExact(onward) || !isExact(fresh)) return onward;
  }
  return fresh;
}

async function fitted(source: WordSource, request: KnowingRequest, { solution }: Solved): Promise<Known> {
  const { from, to, via, rungs, revealed } = request;
  const known = rungs.length > 0 ? rungs : via === undefined || via === from || via === to ? [] : [via];

  async function fillIn(between: readonly string[]): Promise<Filled> {
    let filled: Filled = { found: false, why: { cause: "no-way" }, misspelt: [] };
    for (const slots of startingWith(slotsOf([from, ...between, to]), [from, ...revealed])) {
      filled = await fillRungs(source, textsOf(slots, "word", "pattern", "gap"), request);
      if (filled.found) break;
    }
    return filled;
  }

  // Rungs that do not fit side by side may have steps between them, unless the player marked the gaps.
  const hasGaps = textsOf(slotsOf([from, ...known, to]), "gap").length > 0;
  const exact = rungs.length > 0 && !hasGaps ? await fillIn(known) : undefined;
  const filled = exact?.found
    ? exact
    : await fillIn(hasGaps ? known : [GAP, ...known.flatMap((rung) => [rung, GAP])]);
  const { misspelt, widenedTo, gaveUp, advice } = filled;
  const { unlisted } = solution;
  if (!filled.found) {
    const none = { found: false, reason: "disconnected", unlisted } as const;
    return { solution: none, count: 0n, vocabulary: undefined, noFill: filled.why, misspelt, advice };
  }
  const { ladders, more } = mostFamiliar(filled);
  return {
    solution: { found: true, ladder: ladders[0]!, steps: filled.steps, unlisted },
    count: BigInt(ladders.length),
    vocabulary: filled.vocabulary,
    fitting: { ladders, more, stretched: exact?.found === false && known.some(isPattern) },
    misspelt,
    widenedTo,
    gaveUp,
    // Where steps had to be added, rarer words may need fewer.
    advice: exact?.found === false && !source.list ? RARER : undefined,
  };
}

function stepsOf({ solution }: Solved): number {
  return solution.found ? solution.steps : Infinity;
}
