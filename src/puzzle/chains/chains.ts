// A chain is a ladder that is solved from its clues. It need not be shortest, so it has no par.

import { checkChoice } from "../../core/options.js";
import { type ChainMove, LETTER_MOVES } from "../../core/words/leaps.js";
import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import { type Chain, ChainMaker } from "./chain-maker.js";
import { type ChainOptions, checkChainOptions } from "./options.js";

/**
 * Makes chains lazily, until there are no more. None repeats a word, and no two share one while that can
 * be avoided. With `include` it makes just the chains that place those words; one that is in none did not fit.
 *
 * @example
 * const [chain] = chains(kids, { seed: "monday", include: ["ship", "shop"] });
 */
export function chains(lexicon: Lexicon, options: ChainOptions): Iterable<Chain>;
/** With `moves: ["leap"]` nearly any word can be placed. */
export function chains(
  lexicon: Lexicon,
  options: ChainOptions<Move | "leap">,
): Iterable<Chain<Move | "leap">>;
// `ReturnType` and `Parameters` read the last signature, which must stay as it was released.
export function chains(lexicon: Lexicon, options: ChainOptions): Iterable<Chain>;
export function chains(lexicon: Lexicon, options: ChainOptions<ChainMove>): Iterable<Chain<ChainMove>> {
  const store = storeOf(lexicon);
  const checked = checkChainOptions(store, options);
  // Sound steps need English's tables, which this entry point does not load.
  for (const move of checked.moves) checkChoice("move", move, LETTER_MOVES);
  function* deal(): Generator<Chain<ChainMove>> {
    const maker = new ChainMaker(store, checked, {});
    yield* checked.include.length > 0 ? maker.place().chains : maker.deal();
  }
  return deal();
}
