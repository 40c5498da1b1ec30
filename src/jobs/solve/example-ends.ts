// Two words of a user's list that show what it can do.

import { distances } from "../../core/search/distances.js";
import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import type { Move } from "../../core/words/moves.js";
import { DEFAULT_LENGTH } from "../../puzzle/generate-options.js";

const WANTED_STEPS = 4;
/** Words reached in all the searches, after which the best so far will do. */
const PATIENCE = 50_000;

/** Nothing if no word is one move from another. */
export function exampleEnds(list: Lexicon, moves: readonly Move[]): { from: string; to: string } | undefined {
  const store = storeOf(list);
  const lengths = store.lengths().sort((a, b) => Math.abs(a - DEFAULT_LENGTH) - Math.abs(b - DEFAULT_LENGTH));
  let best: { from: string; to: string } | undefined;
  let [most, reached] = [0, 0];
  for (const length of lengths) {
    for (const from of store.ofLength(length).words) {
      for (const [to, steps] of distances(list, from, { moves })) {
        if (steps > most) [best, most] = [{ from, to }, steps];
        if (most === WANTED_STEPS || ++reached > PATIENCE) return best;
      }
    }
  }
  return best;
}
