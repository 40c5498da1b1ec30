// The solvers compared. Each takes a word list, does all its indexing, and then answers in words.

import { createRequire } from "node:module";
import { UndirectedGraph } from "graphology";
import { bidirectional } from "graphology-shortest-path";
import createGraph from "ngraph.graph";
import { createLexicon, neighbors, solve } from "word-ladder";

const { nba } = createRequire(import.meta.url)("ngraph.path") as typeof import("ngraph.path");

export type Solver = (from: string, to: string) => readonly string[] | undefined;
export type Indexer = (words: readonly string[]) => Solver;

function wordLadder(words: readonly string[]): Solver {
  const lexicon = createLexicon(words);
  // A length is indexed when first asked about, so ask about each.
  const samples: string[] = [];
  for (const word of words) samples[word.length] = word;
  for (const word of samples.filter(Boolean)) neighbors(lexicon, word);
  return (from, to) => {
    const solution = solve(lexicon, from, to);
    return solution.found ? solution.ladder : undefined;
  };
}

/** The usual way to find the edges for a graph library: bucket the words by patterns such as c_ld. */
function eachEdge(words: readonly string[], visit: (a: string, b: string) => void): void {
  const buckets = new Map<string, string[]>();
  for (const word of words) {
    for (let i = 0; i < word.length; i++) {
      const pattern = `${word.slice(0, i)}_${word.slice(i + 1)}`;
      const bucket = buckets.get(pattern);
      if (!bucket) buckets.set(pattern, [word]);
      else {
        for (const other of bucket) visit(word, other);
        bucket.push(word);
      }
    }
  }
}

function graphology(words: readonly string[]): Solver {
  const graph = new UndirectedGraph();
  for (const word of words) graph.addNode(word);
  // It keys plain objects by node, so it takes an edge to "constructor" for one that it already has.
  eachEdge(words, (a, b) => a !== "constructor" && b !== "constructor" && graph.addEdge(a, b));
  return (from, to) => bidirectional(graph, from, to) ?? undefined;
}

function ngraph(words: readonly string[]): Solver {
  const graph = createGraph();
  for (const word of words) graph.addNode(word);
  eachEdge(words, (a, b) => graph.addLink(a, b));
  const finder = nba(graph, {
    heuristic(a, b): number {
      const [x, y] = [a.id as string, b.id as string];
      let differing = 0;
      for (let i = 0; i < x.length; i++) if (x[i] !== y[i]) differing++;
      return differing;
    },
  });
  return (from, to) => {
    const path = finder.find(to, from);
    return path.length > 0 ? path.map((node) => node.id as string) : undefined;
  };
}

/** The textbook search from both ends, trying every letter in every place. */
function textbook(words: readonly string[]): Solver {
  const listed = new Set(words);
  type Side = { front: string[]; parents: Map<string, string | undefined> };
  const trail = (side: Side, word: string | undefined): string[] =>
    word === undefined ? [] : [word, ...trail(side, side.parents.get(word))];
  return (from, to) => {
    const [top, bottom] = [from, to].map(
      (end): Side => ({ front: [end], parents: new Map([[end, undefined]]) }),
    ) as [Side, Side];
    while (top.front.length > 0 && bottom.front.length > 0) {
      const [near, far] = top.front.length <= bottom.front.length ? [top, bottom] : [bottom, top];
      for (const word of near.front.splice(0)) {
        for (let i = 0; i < word.length; i++) {
          for (const letter of "abcdefghijklmnopqrstuvwxyz") {
            const next = word.slice(0, i) + letter + word.slice(i + 1);
            if (!listed.has(next) || near.parents.has(next)) continue;
            near.parents.set(next, word);
            if (far.parents.has(next))
              return [...trail(top, next).reverse(), ...trail(bottom, next).slice(1)];
            near.front.push(next);
          }
        }
      }
    }
    return undefined;
  };
}

/** Ours comes first. */
export const SOLVERS: [name: string, index: Indexer][] = [
  ["word-ladder", wordLadder],
  ["graphology", graphology],
  ["ngraph.path", ngraph],
  ["Search over a `Set`", textbook],
];
