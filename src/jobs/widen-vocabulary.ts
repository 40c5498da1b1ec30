// When the vocabulary widens: only if the user chose none, and only as far as an answer needs.

import { type Ends, placeEnds } from "../core/search/ends.js";
import { type ShortestGraph, shortestGraph } from "../core/search/shortest-graph.js";
import type { LadderRequest } from "../core/words/rules.js";
import type { Vocabulary } from "../languages/language.js";
import { lengthsFor, type WordSource } from "./word-source.js";

/** One search of one lexicon. */
export interface Searched {
  /** Missing for a user's own list. */
  vocabulary: Vocabulary | undefined;
  ends: Ends;
  /** Missing if there is no ladder. */
  shortest: ShortestGraph | undefined;
}

/** Searches the narrowest vocabulary whose ladders are `enough`, or failing that the widest. */
export async function searchWidening(
  source: WordSource,
  request: LadderRequest,
  enough: (ends: Ends, shortest: ShortestGraph) => boolean = () => true,
): Promise<Searched> {
  const lengths = lengthsFor([request.from, request.to], request.moves);
  const { vocabularies } = source.language;
  let searched: Searched | undefined;
  for (const vocabulary of source.automatic
    ? vocabularies.slice(vocabularies.indexOf("common"))
    : [source.vocabulary]) {
    const lexicon = await (source.automatic ? source.shown(lengths, vocabulary) : source.chosen(lengths));
    const ends = placeEnds(lexicon, request.from, request.to, request);
    const shortest = shortestGraph(ends);
    searched = { vocabulary, ends, shortest };
    if (shortest ? enough(ends, shortest) : ends.differentLengths) break;
  }
  return searched!;
}
