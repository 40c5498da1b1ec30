// A map of the word graph: how big, how connected and how wide it is.

import { lengthsAsked, passingGraph } from "../graph/edges.js";
import type { WordGraph } from "../graph/word-graph.js";
import { scratchOf } from "../search/breadth-first.js";
import { endsOn } from "../search/ends.js";
import { shortestGraph } from "../search/shortest-graph.js";
import { bestLadder } from "../search/shortest-ladders.js";
import { type Lexicon, storeOf } from "../words/lexicon.js";
import { resizes } from "../words/moves.js";
import { checkRules, type Rules } from "../words/rules.js";
import { compareWords } from "../words/word.js";
import { type Component, WORK_BUDGET, widestSpan } from "./diameter.js";

const BEST_CONNECTED = 10;

export interface GraphStats {
  words: number;
  /** Pairs of words one move apart. */
  edges: number;
  /** Groups of words that ladders join. An isolated word is a group of one. */
  components: number;
  isolated: number;
  largestComponent: number;
  /** `degrees[n]` words have exactly `n` neighbours. */
  degrees: number[];
  /** Up to ten words with the most neighbours; ties go alphabetically. */
  bestConnected: { word: string; degree: number }[];
  /** The longest shortest ladder. If not `exact`, the true length is from `steps` to `atMost`. */
  diameter: { steps: number; ladder: string[]; exact: boolean; atMost: number };
}

export interface Stats extends GraphStats {
  /** The words of each length, taken on their own. */
  byLength: (GraphStats & { length: number })[];
}

export interface StatsOptions extends Rules {
  /** Count only the words of this many letters. */
  length?: number;
}

/**
 * Measures the graph that the moves make of a lexicon, without the avoided words.
 *
 * @example
 * stats(createLexicon(["cat", "cot", "cog", "emu"])).diameter.steps; // 2
 */
export function stats(lexicon: Lexicon, options?: StatsOptions): Stats {
  return survey(lexicon, options, () => {});
}

/** `stats`, telling a front end now and then which length it is at (none: all of them together). */
export function survey(
  lexicon: Lexicon,
  options: StatsOptions | undefined,
  onProgress: (length: number | undefined) => void,
  budget = WORK_BUDGET,
): Stats {
  const store = storeOf(lexicon);
  const rules = checkRules(options);
  const lengths = lengthsAsked(store, options?.length);

  function measureLengths(some: number[]): GraphStats {
    const report = (): void => onProgress(some.length === 1 ? some[0] : undefined);
    report();
    return measure(passingGraph(store, some, rules), budget, report);
  }

  const byLength = lengths
    .map((length) => ({ length, ...measureLengths([length]) }))
    .filter(({ words }) => words > 0);
  const joined = resizes(rules.moves) && byLength.length > 1;
  return { ...(joined ? measureLengths(lengths) : total(byLength)), byLength };
}

function measure(graph: WordGraph, budget: number, onSearch: () => void): GraphStats {
  const degrees: number[] = [];
  let bestConnected: GraphStats["bestConnected"] = [];
  let degreeSum = 0;
  for (let id = 0; id < graph.size; id++) {
    const degree = graph.degree(id);
    degreeSum += degree;
    while (degrees.length <= degree) degrees.push(0);
    degrees[degree]!++;
    if (degree < (bestConnected[BEST_CONNECTED - 1]?.degree ?? 1)) continue;
    bestConnected = topWords([...bestConnected, { word: graph.words[id]!, degree }]);
  }
  const isolated = degrees[0] ?? 0;
  const components = linkedComponents(graph);
  const { ends, steps, atMost } = widestSpan(graph, components, budget, onSearch);
  const [from, to] = ends?.map((id) => graph.words[id]!).sort(compareWords) ?? [];
  const ladder = from && to ? bestLadder(shortestGraph(endsOn(graph, from, to, []))!, true) : [];
  return {
    words: graph.size,
    edges: degreeSum / 2,
    components: components.length + isolated,
    isolated,
    largestComponent: components.reduce((most, { size }) => Math.max(most, size), Math.min(isolated, 1)),
    degrees,
    bestConnected,
    diameter: { steps, ladder, exact: steps === atMost, atMost },
  };
}

/** The components of two words or more. */
function linkedComponents(graph: WordGraph): Component[] {
  const search = scratchOf(graph).forward;
  const placed = new Uint8Array(graph.size);
  const components: Component[] = [];
  for (let word = 0; word < graph.size; word++) {
    if (placed[word] || graph.linkCount(word) === 0) continue;
    search.start([word]).spreadTo(Infinity);
    for (let i = 0; i < search.reached; i++) placed[search.queue[i]!] = 1;
    components.push({ word, size: search.reached });
  }
  return components;
}

/** The figures of several graphs that no move joins. */
function total(parts: readonly GraphStats[]): GraphStats {
  const sum = (of: (part: GraphStats) => number): number => parts.reduce((all, part) => all + of(part), 0);
  const most = (of: (part: GraphStats) => number): number => Math.max(0, ...parts.map(of));
  const steps = most((part) => part.diameter.steps);
  const atMost = most((part) => part.diameter.atMost);
  const ladder = parts.find((part) => part.diameter.steps === steps)?.diameter.ladder ?? [];
  return {
    words: sum((part) => part.words),
    edges: sum((part) => part.edges),
    components: sum((part) => part.components),
    isolated: sum((part) => part.isolated),
    largestComponent: most((part) => part.largestComponent),
    degrees: Array.from({ length: most((part) => part.degrees.length) }, (_, degree) =>
      sum((part) => part.degrees[degree] ?? 0),
    ),
    bestConnected: topWords(parts.flatMap((part) => part.bestConnected)),
    diameter: { steps, ladder, exact: steps === atMost, atMost },
  };
}

function topWords(words: GraphStats["bestConnected"]): GraphStats["bestConnected"] {
  return words.sort((a, b) => b.degree - a.degree || compareWords(a.word, b.word)).slice(0, BEST_CONNECTED);
}
