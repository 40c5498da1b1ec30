// Every search is over the words between the two ends: from the words next to one end, to the words
// next to the other. So it makes no difference whether an end is listed.

import { graphOf, type WordGraph, type WordId } from "../graph/word-graph.js";
import { type Lexicon, storeOf } from "../words/lexicon.js";
import { needsResizing, stepBetween } from "../words/moves.js";
import { checkRules, type Rules } from "../words/rules.js";
import { lengthOf, toWord } from "../words/word.js";

export interface Ends {
  graph: WordGraph;
  from: string;
  to: string;
  unlisted: string[];
  /** The ends differ in length, and no allowed move changes a length. */
  differentLengths: boolean;
  /** The ends are one move apart. */
  adjacent: boolean;
  /** The neighbours of `from`, and of `to`. */
  firsts: WordId[];
  lasts: WordId[];
  /** What may not stand between the ends: the avoided words, and the ends themselves. */
  blocked: WordId[];
}

export function placeEnds(lexicon: Lexicon, fromText: string, toText: string, rules?: Rules): Ends {
  const store = storeOf(lexicon);
  const from = toWord(fromText);
  const to = toWord(toText);
  const { moves, avoid } = checkRules(rules);
  const ends = endsOn(graphOf(store, lengthOf(from), moves), from, to, avoid);
  // The graph holds one length only, so it cannot tell whether a word of another is listed.
  if (ends.differentLengths) ends.unlisted = ends.unlisted.filter((word) => !store.has(word));
  return ends;
}

export function endsOn(graph: WordGraph, from: string, to: string, avoid: readonly string[]): Ends {
  const differentLengths = needsResizing(from, to, graph.moves);
  const fromId = graph.idOf(from);
  const toId = graph.idOf(to);
  const unlisted: string[] = [];
  const blocked = avoid.length > 0 ? graph.idsOf(avoid) : [];
  if (fromId >= 0) blocked.push(fromId);
  else unlisted.push(from);
  if (toId >= 0) blocked.push(toId);
  else if (to !== from) unlisted.push(to);
  const searchable = !differentLengths && from !== to;
  const firsts = searchable ? graph.neighborsOf(from, fromId) : [];
  const lasts = searchable ? graph.neighborsOf(to, toId) : [];
  const adjacent = toId >= 0 ? firsts.includes(toId) : stepBetween(from, to, graph.moves) !== undefined;
  return { graph, from, to, unlisted, differentLengths, adjacent, firsts, lasts, blocked };
}
