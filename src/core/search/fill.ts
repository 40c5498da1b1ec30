// Ladders that fit what someone already knows. This picks the search that their slots call for.

import { graphOf, graphWith, type WordGraph } from "../graph/word-graph.js";
import { type Lexicon, storeOf, type WordStore } from "../words/lexicon.js";
import { type Move, needsResizing, resizes } from "../words/moves.js";
import { type CheckedRules, checkOnlyRules, type Rules } from "../words/rules.js";
import { type Slot, slotsOf, textsOf } from "../words/slots.js";
import { lengthOf } from "../words/word.js";
import { placeEnds } from "./ends.js";
import { fittingLadders } from "./fitting-ladders.js";
import { shortestGraph } from "./shortest-graph.js";
import { shortestLadders } from "./shortest-ladders.js";
import { laddersThrough } from "./through-word.js";

/**
 * Lists the ladders that fit some rungs and repeat no word, lazily and alphabetically. A rung is a word,
 * a pattern with `_` or `?` for any letter, or `...` for any number of words. With such a gap, it lists
 * only the ladders of the fewest steps. A word that is spelt out need not be listed.
 *
 * @example
 * [...fill(createLexicon(["cot", "cog"]), ["cat", "c__", "...", "dog"])]; // [["cat", "cot", "cog", "dog"]]
 */
export function fill(lexicon: Lexicon, rungs: readonly string[], rules?: Rules): Iterable<string[]> {
  return fillSlots(storeOf(lexicon), slotsOf(rungs), checkOnlyRules(rules));
}

export function* fillSlots(
  store: WordStore,
  slots: readonly Slot[],
  rules: CheckedRules,
): Generator<string[]> {
  if (contradictionIn(slots, rules)) return;
  const words = textsOf(slots, "word");
  const shape = slots.map(({ kind }) => kind).join(" ");
  if (shape === "word gap word") {
    const shortest = shortestGraph(placeEnds(store, words[0]!, words[1]!, rules));
    if (shortest) yield* shortestLadders(shortest);
    return;
  }
  const graph = graphHolding(store, lengthOf(slots[0]!.text), words, rules.moves);
  const avoid = rules.avoid.filter((word) => !words.includes(word));
  if (shape === "word gap word gap word")
    yield* laddersThrough(graph, words as [string, string, string], avoid);
  else yield* fittingLadders(graph, slots, avoid);
}

/** Why no list of words could fill some slots. */
export type Contradiction =
  { cause: "repeated" | "avoided"; word: string } | { cause: "different-lengths"; words: [string, string] };

export function contradictionIn(
  slots: readonly Slot[],
  { moves, avoid }: CheckedRules,
): Contradiction | undefined {
  const first = slots[0]!.text;
  const resized = textsOf(slots, "word", "pattern").find((text) => needsResizing(first, text, moves));
  if (resized) return { cause: "different-lengths", words: [first, resized] };
  const repeated = textsOf(slots, "word").find((word, i, words) => words.indexOf(word) < i);
  if (repeated) return { cause: "repeated", word: repeated };
  const avoided = textsOf(slots.slice(1, -1), "word").find((word) => avoid.includes(word));
  return avoided ? { cause: "avoided", word: avoided } : undefined;
}

function graphHolding(
  store: WordStore,
  length: number,
  words: readonly string[],
  moves: readonly Move[],
): WordGraph {
  if (words.every((word) => store.has(word))) return graphOf(store, length, moves);
  return graphWith(store, resizes(moves) ? store.lengths() : [length], words, moves);
}
