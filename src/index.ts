export { type ErrorCode, WordLadderError } from "./core/errors.js";
export { edges } from "./core/graph/edges.js";
export { distances } from "./core/search/distances.js";
export { fill } from "./core/search/fill.js";
export { order } from "./core/search/order.js";
export {
  countLadders,
  type LaddersOptions,
  ladders,
  neighbors,
  type Preference,
  type Solution,
  type SolveOptions,
  solve,
} from "./core/search/solve.js";
export { type GraphStats, type Stats, type StatsOptions, stats } from "./core/stats/stats.js";
export { createLexicon, type Entry, type Lexicon } from "./core/words/lexicon.js";
export type { Move } from "./core/words/moves.js";
export type { Rules } from "./core/words/rules.js";
export type { Chain } from "./puzzle/chains/chain-maker.js";
export { chains } from "./puzzle/chains/chains.js";
export type { ChainOptions } from "./puzzle/chains/options.js";
export { check, type Verdict } from "./puzzle/check.js";
export type { Difficulty } from "./puzzle/difficulty.js";
export { generate } from "./puzzle/generate.js";
export type { GenerateOptions } from "./puzzle/generate-options.js";
export { type Hint, hint } from "./puzzle/hint.js";
export type { Puzzle } from "./puzzle/puzzle.js";
