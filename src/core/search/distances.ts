import { graphOf } from "../graph/word-graph.js";
import { type Lexicon, storeOf } from "../words/lexicon.js";
import { checkOnlyRules, type Rules } from "../words/rules.js";
import { lengthOf, toWord } from "../words/word.js";
import { scratchOf } from "./breadth-first.js";

/**
 * The fewest steps from a word to every word within reach: nearest first, and then alphabetically.
 * The word itself is there, at 0, listed or not. Avoided words are not.
 *
 * @example
 * distances(createLexicon(["cot", "cog", "emu"]), "cat").get("cog"); // 2
 */
export function distances(lexicon: Lexicon, word: string, rules?: Rules): ReadonlyMap<string, number> {
  const store = storeOf(lexicon);
  const origin = toWord(word);
  const { moves, avoid } = checkOnlyRules(rules);
  const graph = graphOf(store, lengthOf(origin), moves);
  const search = scratchOf(graph).forward.start(graph.neighborsOf(origin), graph.idsOf([origin, ...avoid]));
  const steps = new Map([[origin, 0]]);
  do {
    const front = search.queue.slice(search.frontStart, search.reached).sort((a, b) => graph.compare(a, b));
    for (const id of front) steps.set(graph.words[id]!, search.depth + 1);
  } while (search.spread());
  return steps;
}
