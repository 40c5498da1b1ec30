// A chain is a ladder that is solved from its clues. It need not be shortest, so it has no par.

import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import { type Chain, ChainMaker } from "./chain-maker.js";
import { type ChainOptions, checkChainOptions } from "./options.js";

/**
 * Makes chains lazily, until there are no more. None repeats a word, and no two share one while that can
 * be avoided. With `include` it makes just the chains that place those words; one that is in none did not fit.
 *
 * @example
 * const [chain] = chains(kids, { seed: "monday", include: ["ship", "shop"] });
 */
export function chains(lexicon: Lexicon, options: ChainOptions): Iterable<Chain> {
  const store = storeOf(lexicon);
  const checked = checkChainOptions(store, options);
  function* deal(): Generator<Chain> {
    const maker = new ChainMaker(store, checked, {});
    yield* checked.include.length > 0 ? maker.place().chains : maker.deal();
  }
  return deal();
}
