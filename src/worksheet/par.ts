// What a worksheet may claim about a ladder: that it is a shortest one, and that it is the only one.

import { placeEnds } from "../core/search/ends.js";
import { shortestGraph } from "../core/search/shortest-graph.js";
import { countShortest } from "../core/search/shortest-ladders.js";
import type { Lexicon } from "../core/words/lexicon.js";
import type { Move } from "../core/words/moves.js";
import { type Checks, isFlag } from "./fields.js";
import type { SheetPuzzle } from "./sheet.js";

export type Claims = Pick<SheetPuzzle, "par" | "otherAnswers">;

export const CLAIMS: Checks<Claims> = { par: Number.isInteger, otherAnswers: isFlag };

/** Avoided words count too, since the page does not forbid them. */
export function judgeLadder(accepted: Lexicon, ladder: readonly string[], moves: readonly Move[]): Claims {
  const [from, to] = [ladder[0]!, ladder.at(-1)!];
  const steps = ladder.length - 1;
  const best = shortestGraph(placeEnds(accepted, from, to, { moves }));
  if (best && best.steps < steps) return { par: undefined, otherAnswers: true };
  // A ladder with words from outside the lexicon may be beaten by more words from outside it.
  if (!best || !ladder.slice(1, -1).every((word) => accepted.has(word))) {
    return { par: undefined, otherAnswers: undefined };
  }
  return { par: steps, otherAnswers: countShortest(best) > 1n };
}
