// Everything that the Solve view shows about a pair of words.

import { placeEnds } from "../../../src/core/search/ends.js";
import { shortestGraph } from "../../../src/core/search/shortest-graph.js";
import { bestLadder, countShortest } from "../../../src/core/search/shortest-ladders.js";
import { answer, type LadderRequest, notesOn, stepsWithRarerWords, whyNot } from "../../../src/jobs/solve.js";
import type { Vocabulary } from "../../../src/languages/english/words.js";
import { type LadderMap, mapRoutes, routesThrough } from "./ladder-map.js";
import { english, type OwnList, ownWords } from "./sources.js";

export interface SolveRequest extends LadderRequest {
  vocabulary: Vocabulary | undefined;
  /** A word that the ladder should pass through, if a shortest one does. */
  via: string | undefined;
}

export interface Solved {
  request: SolveRequest;
  /** Empty if there is none. */
  ladder: string[];
  count: bigint;
  map: LadderMap | undefined;
  /** Why there is no ladder, or what to know about this one. */
  notes: string[];
  differentLengths: boolean;
  /** The steps that rarer words need, if they do better. */
  rarer: number | undefined;
  listReport: string[];
}

export async function solveForPage(request: SolveRequest, list: OwnList | undefined): Promise<Solved> {
  const { source, report = [] } = list ? await ownWords(list) : { source: english(request.vocabulary) };
  const found = await answer(source, request);
  const { solution, lexicon } = found;
  const rarer = await stepsWithRarerWords(source, request, solution.found ? solution.steps : undefined);
  const common = { request, rarer, listReport: report };
  if (!solution.found) {
    const notes = await whyNot(source, request, found);
    const differentLengths = solution.reason === "different-lengths";
    return { ...common, ladder: [], count: 0n, map: undefined, notes, differentLengths };
  }

  const routes = shortestGraph(placeEnds(lexicon, request.from, request.to, request))!;
  const ladder = bestLadder(routesThrough(routes, request.via), true);
  const notes = await notesOn(source, found);
  const map = mapRoutes(routes, [...solution.ladder, ...ladder]);
  return { ...common, ladder, count: countShortest(routes), map, notes, differentLengths: false };
}
