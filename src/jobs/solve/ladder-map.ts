// All the shortest ladders as one picture: a row of words per step.

import { NextWords, type ShortestGraph } from "../../core/search/shortest-graph.js";

const WIDEST_ROW = 10;
const MOST_ROWS = 70;

export interface LadderMap {
  rows: string[][];
  /** Each word, and those in the row below that it leads to. */
  links: Map<string, string[]>;
  /** The words on any shortest ladder, shown or not. */
  words: number;
}

/** A huge graph is cut down to its more familiar words, always with those to `keep`. */
export function mapLadders(shortest: ShortestGraph, keep: readonly string[]): LadderMap | undefined {
  if (shortest.steps >= MOST_ROWS) return undefined;
  const { graph, from, to } = shortest.ends;
  const next = new NextWords(shortest);
  const kept = new Set([...keep, to]);
  const rarity = (word: string): number => (kept.has(word) ? 0 : graph.rarity(graph.idOf(word)));
  const rows = [[from]];
  while (rows.length <= shortest.steps) {
    const row = [...new Set(rows.at(-1)!.flatMap((word) => next.after(word)))];
    const best = new Set([...row].sort((a, b) => rarity(a) - rarity(b)).slice(0, WIDEST_ROW));
    rows.push(row.filter((word) => best.has(word)));
  }

  // From the bottom up, drop the words that the cut has left with nowhere to go.
  const links = new Map<string, string[]>([[to, []]]);
  for (const word of rows.slice(0, -1).flat().reverse()) {
    const onward = next.after(word).filter((below) => links.has(below));
    if (onward.length > 0) links.set(word, onward);
  }
  const shown = rows.map((row) => row.filter((word) => links.has(word)));
  untangle(shown, links);
  return { rows: shown, links, words: next.words.length };
}

/** Puts each word under the middle of those that lead to it, so that fewer lines cross. */
function untangle(rows: string[][], links: LadderMap["links"]): void {
  for (let step = 1; step < rows.length; step++) {
    const centre = (word: string): number => {
      const places = rows[step - 1]!.flatMap((above, place) =>
        links.get(above)!.includes(word) ? [place] : [],
      );
      return places.reduce((sum, place) => sum + place, 0) / places.length;
    };
    rows[step]!.sort((a, b) => centre(a) - centre(b));
  }
}
