export { type ErrorCode, WordLadderError } from "./core/errors.js";
export { createLexicon, type Entry, type Lexicon } from "./core/lexicon.js";
export type { Move } from "./core/moves.js";
export type { Rules } from "./core/options.js";
export {
  countLadders,
  type LaddersOptions,
  ladders,
  neighbors,
  type Preference,
  type Solution,
  type SolveOptions,
  solve,
} from "./core/solve.js";
export { type GraphStats, type Stats, type StatsOptions, stats } from "./core/stats.js";
