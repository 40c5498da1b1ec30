// All the shortest ladders as one picture: a row of words per step.

import { countWords, type Node, type ShortestGraph } from "../core/search/shortest-graph.js";
import { nextWords } from "../core/search/shortest-ladders.js";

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
  const kept = new Set<string | undefined>(keep);
  const below = new Map<Node, Node[]>();
  const rows: Node[][] = [[shortest.nodes.at(-1)!]];
  while (rows.length <= shortest.steps) {
    for (const node of rows.at(-1)!) below.set(node, nextWords(node));
    const row = [...new Set(rows.at(-1)!.flatMap((node) => below.get(node)!))];
    const best = new Set(
      row
        .toSorted((a, b) => Number(kept.has(b.word)) - Number(kept.has(a.word)) || a.rarity - b.rarity)
        .slice(0, WIDEST_ROW),
    );
    rows.push(row.filter((node) => best.has(node)));
  }

  // From the bottom up, drop the words that the cut has left with nowhere to go.
  const links = new Map<string, string[]>([[shortest.nodes[0]!.word!, []]]);
  for (const node of rows.slice(0, -1).flat().reverse()) {
    const next = below
      .get(node)!
      .map(({ word }) => word!)
      .filter((word) => links.has(word));
    if (next.length > 0) links.set(node.word!, next);
  }
  const shown = rows.map((row) => row.map(({ word }) => word!).filter((word) => links.has(word)));
  untangle(shown, links);
  return { rows: shown, links, words: countWords(shortest) };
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
