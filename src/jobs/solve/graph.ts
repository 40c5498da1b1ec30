// "Give me the graph", of all the words or of the shortest ladders between two.

import { edges } from "../../core/graph/edges.js";
import { NextWords } from "../../core/search/shortest-graph.js";
import type { CheckedRules, LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import { searchWidening } from "../words/widen-vocabulary.js";
import type { WordSource } from "../words/word-source.js";
import { type Findings, findingsOf } from "./solve.js";

/** Each part is lazy, and can be read once. */
export interface Graph {
  /** Whether an edge leads only from its first word to its second. */
  directed: boolean;
  words: Iterable<string>;
  edges: Iterable<[string, string]>;
}

export async function wholeGraph(
  source: WordSource,
  rules: CheckedRules,
  length: number | undefined,
): Promise<Graph> {
  source.checkLength(length);
  const lexicon = await source.chosen(length === undefined ? undefined : [length]);
  function* words(): Generator<string> {
    for (const word of lexicon) {
      if ((length === undefined || lengthOf(word) === length) && !rules.avoid.includes(word)) yield word;
    }
  }
  return { directed: false, words: words(), edges: edges(lexicon, { ...rules, length }) };
}

/** It has no `graph` if there is no ladder. */
export async function ladderGraph(
  source: WordSource,
  request: LadderRequest,
): Promise<Findings & { graph?: Graph }> {
  const searched = await searchWidening(source, request);
  const findings = await findingsOf(source, request, searched, "if-stuck");
  if (!searched.shortest) return findings;
  const next = new NextWords(searched.shortest);
  function* steps(): Generator<[string, string]> {
    for (const word of next.words) for (const after of next.after(word)) yield [word, after];
  }
  return { ...findings, graph: { directed: true, words: next.words, edges: steps() } };
}
