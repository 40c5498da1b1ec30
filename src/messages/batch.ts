// What to know about a batch of ladders, and what to try if it fell short.

import { plural, printable, quote, series } from "../core/text.js";
import { namedMoves } from "../core/words/leaps.js";
import type { Batch, Shortfall } from "../jobs/make/make-puzzles.js";
import type { RefusedEnds } from "../jobs/make/request.js";
import { MAX_CHAIN_STEPS } from "../puzzle/chains/options.js";
import type { LeftOut, Remedy } from "../worksheet/request.js";
import type { NameControl } from "./controls.js";
import { describeMisspelling, describeWidening } from "./solve.js";

const LONGEST_PART = 200;

/** All but the words that it left out, which a sheet tells among its faults. */
export function describeBatch(batch: Batch, control: NameControl): string[] {
  const { widenedTo, misspelt, otherSteps, beatenIn, shortfall } = batch;
  const notes = misspelt.map(describeMisspelling);
  if (batch.staleEnds?.length)
    notes.push(
      `Fresh ends ran out, so ${plural(batch.staleEnds.length, "end")} of earlier puzzles came again, in new pairs.`,
    );
  if (widenedTo) notes.unshift(describeWidening(widenedTo));
  if (otherSteps.length > 0)
    notes.push(
      `${control("steps")} could not be met here, and gave way to ${series(otherSteps.map(String), "or")} steps.`,
    );
  if (beatenIn !== undefined)
    notes.push(`A solver who uses a word from ${control("avoid")} needs only ${plural(beatenIn, "step")}.`);
  if (batch.freshChains)
    notes.push(
      `This lesson gave ${plural(batch.freshChains, "chain")} before its words ran short, so some come again.`,
    );
  if (shortfall) notes.push(describeShortfall(shortfall, control));
  return notes;
}

export function describeShortfall(shortfall: Shortfall, control: NameControl): string {
  return printable(whyTooFew(shortfall) + advise(shortfall.remedy, control));
}

function whyTooFew({ kind, made, asked, refusal, offTheme }: Shortfall): string {
  if (offTheme.length > 0) return `This theme does not hold ${series(offTheme.map(quote), "or")}.`;
  if (refusal) return describeRefusedEnds(refusal);
  const what = kind === "chain" ? "chain" : "fair puzzle";
  const found = made === 0 ? `Found no ${what}` : `Found only ${plural(made, what)}, not ${asked},`;
  return `${found} under these conditions.`;
}

function describeRefusedEnds(refusal: RefusedEnds): string {
  const ends = `${quote(refusal.from)} to ${quote(refusal.to)}`;
  switch (refusal.reason) {
    case "no-ladder":
      return `These words have no ladder from ${ends}.`;
    case "too-far":
      return `From ${ends} takes ${plural(refusal.steps, "step")}, and a chain has at most ${MAX_CHAIN_STEPS}.`;
    case "unfair": {
      const { rare, par, steps } = refusal;
      const words = `${rare.length > 1 ? "rare words" : "a rare word"}${rare.length > 0 ? ` (${rare.join(", ")})` : ""}`;
      return `From ${ends} is not a fair puzzle: it takes ${plural(steps, "step")}, but only ${par} by ${words}.`;
    }
    case "steps":
      return `From ${ends} takes ${plural(refusal.steps, "step")}.`;
    case "difficulty":
      return `From ${ends} is ${refusal.difficulty}.`;
    case "not-unique":
      return `From ${ends} has ${plural(refusal.count, "shortest ladder")}.`;
  }
}

const WHY_LEFT_OUT: Record<LeftOut["reason"], string> = {
  "no-neighbours": "no word here is one move from it",
  "one-neighbour": "only one word here is one move from it, and a rung needs one above and one below",
  length: "the ends have another length",
  "out-of-reach": "no chain from the given end reaches it",
  "no-chain": "no such chain passes through it",
  "no-room": "the chains are full",
  "same-letters": "another of the words has the same letters",
  "too-long": "it is too wide for a page",
};

/** With no `control`, it gives no advice. */
export function describeLeftOut({ word, reason, remedy }: LeftOut, control?: NameControl): string {
  const cause = `Could not place ${quote(word)}: ${WHY_LEFT_OUT[reason]}.`;
  if (!control) return cause;
  return cause + (reason === "no-room" ? ` Try without ${control("count")}.` : advise(remedy, control));
}

function advise(remedy: Remedy | undefined, control: NameControl): string {
  return remedy ? ` Try ${describeRemedy(remedy, control)}.` : "";
}

export function describeRemedy(remedy: Remedy, control: NameControl): string {
  const { without, moves, vocabulary, chain, length, minSteps, maxSteps, difficulty } = remedy;
  const settings = [
    without && `without ${control(without)}`,
    moves && control("moves", ...namedMoves(moves)),
    vocabulary && control("vocabulary", vocabulary),
    chain && control("chain"),
    length && control("length", length),
    minSteps && control("steps", minSteps === maxSteps ? minSteps : `${minSteps}-${maxSteps}`),
    difficulty && control("difficulty", difficulty),
  ];
  return settings.filter(Boolean).join(" with ");
}

/** The parts of a teacher's text that were not taken as words. */
export function describeLeftOutText(leftOut: readonly string[]): string[] {
  const whole = (part: string): string => `"${printable(part)}"`;
  const parts = leftOut.map((part) => (part.length > LONGEST_PART ? quote(part) : whole(part)));
  return parts.length > 0 ? [`Not taken as spelling words: ${parts.join(", ")}.`] : [];
}

export const NO_ADULT_CLUES = "Only English has clues for adults, so these are the usual ones.";
