// The rules of a ladder. They are passed on whole, so that a new one reaches every search.

import { WordLadderError } from "../errors.js";
import { checkArray, checkChoice, checkKnownOptions, checkOptions } from "../options.js";
import { series } from "../text.js";
import { MOVES, type Move } from "./moves.js";
import { toWord } from "./word.js";

export interface Rules {
  /** The moves allowed, in any mix. Default: `["change"]`. */
  moves?: readonly Move[];
  /** Words that may not stand between the two ends. */
  avoid?: readonly string[];
}

/** Rules that have been checked: moves in the order of `MOVES`, and words normalised. */
export type CheckedRules = Required<Rules>;

const CLASSIC: CheckedRules = { moves: ["change"], avoid: [] };

export function checkRules(rules: Rules | undefined): CheckedRules {
  if (rules === undefined) return CLASSIC;
  checkOptions(rules, '{ moves: ["change", "swap"] }');
  return {
    moves: rules.moves === undefined ? CLASSIC.moves : checkMoves(rules.moves),
    avoid: rules.avoid === undefined ? [] : checkArray("avoid", rules.avoid, '["cord"]').map(toWord),
  };
}

/** Like `checkRules`, but it refuses any option that is neither a rule nor one of the `others`. */
export function checkOnlyRules(rules: Rules | undefined, ...others: string[]): CheckedRules {
  const checked = checkRules(rules);
  checkKnownOptions(rules, [...Object.keys(CLASSIC), ...others]);
  return checked;
}

/** Two ends to be joined, and the rules to join them by. */
export interface LadderRequest extends CheckedRules {
  from: string;
  to: string;
}

export function checkMoves(moves: readonly unknown[]): Move[] {
  const parless = checkArray("moves", moves, '["change", "swap"]').find(
    (move) => move === "leap" || move === "sound",
  );
  if (parless) {
    throw new WordLadderError(
      "invalid-option",
      `A ${parless} step has no par, so it is only for chains. Choose from ${series(MOVES, "and")}.`,
    );
  }
  for (const move of moves) checkChoice("move", move, MOVES);
  if (moves.length === 0) {
    throw new WordLadderError("invalid-option", `No move is allowed. Choose from ${series(MOVES, "and")}.`);
  }
  return MOVES.filter((move) => moves.includes(move));
}
