// A solve for a player who knows part of the ladder: some rungs and letters, a word on the way, or the
// first steps, which hints have revealed.

import { GAP, isPattern, slotsOf, startingWith, textsOf } from "../../core/words/slots.js";
import type { WordSource } from "../words/word-source.js";
import { narrowed } from "./advice.js";
import { type Filled, fillRungs, mostFamiliar, type NoFill } from "./fill.js";
import { type Solved, type SolveRequest, solveLadder } from "./solve.js";

export interface KnowingRequest extends SolveRequest {
  /** Words, patterns and gaps between the ends, in order. */
  rungs: readonly string[];
  /** The words after `from` that hints have shown. While a word is avoided, the ladder must go on from them. */
  revealed: readonly string[];
}

export interface Known extends Solved {
  /** Set if what is known shaped the answer: the ladders that fit it, most familiar first, and whether there are more. */
  fitting?: { ladders: string[][]; more: boolean; stretched: boolean };
  noFill?: NoFill;
}

export async function solveKnowing(source: WordSource, request: KnowingRequest): Promise<Known> {
  const { from, to, via, rungs } = request;
  const revealed = request.avoid.length > 0 ? request.revealed : [];
  const solved = await solveLadder(source, request, { map: true, advice: "always" });
  const { solution } = solved;
  const ladder = solution.found ? solution.ladder : [];
  const fits =
    rungs.length === 0 &&
    (via === undefined || ladder.includes(via)) &&
    revealed.every((word, i) => word === ladder[i + 1]);
  if (fits || !solution.found) {
    const stepsIn = async (wider: WordSource): Promise<number | undefined> =>
      stepsOf(await solveLadder(wider, request));
    return { ...solved, advice: await narrowed(source, solved.advice, stepsIn, stepsOf(solved)) };
  }

  const known = rungs.length > 0 ? rungs : via === undefined || via === from || via === to ? [] : [via];
  const fillIn = (words: WordSource, between: readonly string[]): Promise<Filled> => {
    const slots = startingWith(slotsOf([from, ...between, to]), [from, ...revealed]);
    return fillRungs(
      words,
      slots.map(({ text }) => text),
      request,
    );
  };
  // Rungs that do not fit side by side may have steps between them, unless the player marked the gaps.
  const loose =
    textsOf(slotsOf([from, ...known, to]), "gap").length > 0
      ? known
      : [GAP, ...known.flatMap((rung) => [rung, GAP])];
  const exact = rungs.length > 0 && loose !== known ? await fillIn(source, known) : undefined;
  const filled = exact?.found ? exact : await fillIn(source, loose);
  const { misspelt, widenedTo } = filled;
  if (!filled.found) {
    const stepsIn = async (wider: WordSource): Promise<number | undefined> => {
      const other = await fillIn(wider, loose);
      return other.found ? other.steps : undefined;
    };
    return {
      solution: { found: false, reason: "disconnected", unlisted: solution.unlisted },
      count: 0n,
      vocabulary: undefined,
      noFill: filled.why,
      misspelt,
      advice: await narrowed(source, filled.advice, stepsIn),
    };
  }

  const { ladders, more } = mostFamiliar(filled);
  return {
    solution: { ...solution, ladder: ladders[0]!, steps: filled.steps },
    count: BigInt(ladders.length),
    vocabulary: filled.vocabulary,
    fitting: { ladders, more, stretched: exact?.found === false && known.some(isPattern) },
    misspelt,
    widenedTo,
  };
}

function stepsOf({ solution }: Solved): number | undefined {
  return solution.found ? solution.steps : undefined;
}
