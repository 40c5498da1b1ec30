// What each of a user's actions does to Solve. Its whole state is its link, so each gives a new link.

import { stepBetween } from "../../../src/core/words/moves.js";
import { GAP, matcherOf } from "../../../src/core/words/slots.js";
import { lengthOf } from "../../../src/core/words/word.js";
import type { Advice } from "../../../src/jobs/solve/advice.js";
import type { Known } from "../../../src/jobs/solve/solve-knowing.js";
import type { SolveLink } from "./solve-link.js";

/** Other ends, rungs or options. What belonged to the old question goes. */
export function asking(link: SolveLink, changes: Partial<SolveLink>): SolveLink {
  const next = { ...link, ...changes };
  const differs = (field: keyof SolveLink): boolean => `${next[field]}` !== `${link[field]}`;
  if (differs("from") || differs("to")) return { ...next, avoid: [], revealed: [], via: changes.via };
  if (differs("list")) return { ...next, revealed: [], via: changes.via };
  if (differs("rungs"))
    return { ...next, revealed: next.hintsOnly ? agreeing(standing(next)) : [], via: changes.via };
  // Turning hints off shows the rest of that ladder. After that, no step binds unseen.
  return link.hintsOnly || next.hintsOnly ? standing(next) : { ...next, revealed: [] };
}

/** With only those revealed steps that its rules allow. */
export function standing(link: SolveLink): SolveLink {
  const { from, to, moves, avoid, revealed } = link;
  const breaks = (word: string, at: number): boolean =>
    [from, to, ...avoid, ...revealed.slice(0, at)].includes(word) ||
    !stepBetween(revealed[at - 1] ?? from, word, moves);
  return { ...link, revealed: before(revealed, breaks) };
}

/** The revealed steps that the typed rungs leave room for. */
function agreeing({ rungs, revealed }: SolveLink): string[] {
  const gap = rungs.includes(GAP) ? rungs.indexOf(GAP) : Infinity;
  return before(revealed, (word, at) => at < gap && !matcherOf(rungs[at] ?? "")(word));
}

function before(words: readonly string[], stops: (word: string, at: number) => boolean): string[] {
  const at = words.findIndex(stops);
  return words.slice(0, at < 0 ? undefined : at);
}

export interface Progress {
  /** The steps from the top that can be seen. */
  shown: number;
  hidden(step: number): boolean;
  /** The first that is, if one is. */
  next: number | undefined;
}

export function progressOf({ hintsOnly, revealed, rungs }: SolveLink, ladder: readonly string[]): Progress {
  const steps = ladder.length - 1;
  const shown = hintsOnly ? before(revealed, (word, at) => word !== ladder[at + 1]).length : steps;
  // The player's own rungs are no secret.
  const hidden = (step: number): boolean => step > shown && step < steps && !rungs.includes(ladder[step]!);
  return { shown, hidden, next: [...ladder.keys()].find(hidden) };
}

export function revealingNext(link: SolveLink, ladder: readonly string[]): SolveLink {
  const { next } = progressOf(link, ladder);
  return next === undefined ? link : { ...link, revealed: ladder.slice(1, next + 1) };
}

/** The steps that were revealed before this word stand, and the ladder goes on from the last of them. */
export function avoiding(link: SolveLink, { solution, fitting }: Known, word: string): SolveLink {
  const ladder = solution.found ? solution.ladder : [];
  const { shown } = progressOf(link, ladder);
  return {
    ...link,
    avoid: [...new Set([...link.avoid, word])],
    rungs: link.rungs.map((rung) => (rung === word ? "_".repeat(lengthOf(word)) : rung)),
    revealed: link.hintsOnly ? ladder.slice(1, Math.min(shown + 1, ladder.indexOf(word))) : [],
    // A word that was picked on the map is no reason to take a longer way.
    via: link.via === word || !fitting ? undefined : link.via,
  };
}

/** It changes just what the advice was tried with. */
export function advised(link: SolveLink, advice: Advice): SolveLink {
  return advice.try === "moves"
    ? { ...link, moves: advice.moves }
    : { ...link, vocabulary: advice.vocabulary };
}
