// All the shortest ladders as one picture: a row of words per step.

import type { Routes, Rung } from "../../../src/core/routes.js";
import { nextWords } from "../../../src/core/shortest.js";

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
export function mapRoutes(routes: Routes, keep: readonly string[]): LadderMap | undefined {
  if (routes.steps >= MOST_ROWS) return undefined;
  const kept = new Set<string | undefined>(keep);
  const below = new Map<Rung, Rung[]>();
  const rows: Rung[][] = [[routes.rungs.at(-1)!]];
  while (rows.length <= routes.steps) {
    for (const rung of rows.at(-1)!) below.set(rung, nextWords(rung));
    const row = [...new Set(rows.at(-1)!.flatMap((rung) => below.get(rung)!))];
    const best = new Set(
      row
        .toSorted((a, b) => Number(kept.has(b.word)) - Number(kept.has(a.word)) || a.rarity - b.rarity)
        .slice(0, WIDEST_ROW),
    );
    rows.push(row.filter((rung) => best.has(rung)));
  }

  // From the bottom up, drop the words that the cut has left with nowhere to go.
  const links = new Map<string, string[]>([[routes.rungs[0]!.word!, []]]);
  for (const rung of rows.slice(0, -1).flat().reverse()) {
    const next = below
      .get(rung)!
      .map(({ word }) => word!)
      .filter((word) => links.has(word));
    if (next.length > 0) links.set(rung.word!, next);
  }
  const shown = rows.map((row) => row.map(({ word }) => word!).filter((word) => links.has(word)));
  untangle(shown, links);
  return { rows: shown, links, words: routes.rungs.filter(({ word }) => word !== undefined).length };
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

/** The routes that pass through a word; all of them if none does. */
export function routesThrough(routes: Routes, via: string | undefined): Routes {
  const stop = via === undefined ? undefined : routes.rungs.find(({ word }) => word === via);
  if (!stop) return routes;
  const leadsThere = new Set([stop]);
  const rungs: Rung[] = [];
  for (const rung of routes.rungs) {
    const onward = rung.next.filter((option) => leadsThere.has(option));
    if (onward.length > 0) leadsThere.add(rung);
    rungs.push({ ...rung, next: (onward.length > 0 ? onward : rung.next).map(({ index }) => rungs[index]!) });
  }
  return { steps: routes.steps, rungs };
}
