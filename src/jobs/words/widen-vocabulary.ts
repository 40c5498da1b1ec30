// When the vocabulary widens: only if the user chose none, and only as far as an answer needs.

import { type Ends, placeEnds } from "../../core/search/ends.js";
import { type ShortestGraph, shortestGraph } from "../../core/search/shortest-graph.js";
import type { Lexicon } from "../../core/words/lexicon.js";
import type { LadderRequest } from "../../core/words/rules.js";
import type { Vocabulary } from "../../languages/codes.js";
import { fromCommon, type Lengths } from "../../languages/language.js";
import { searchShortWordsFirst } from "./word-lengths.js";
import type { WordSource } from "./word-source.js";

/** One search of one lexicon. */
export interface Searched {
  /** Missing for a user's own list. */
  vocabulary: Vocabulary | undefined;
  ends: Ends;
  /** Missing if there is no ladder. */
  shortest: ShortestGraph | undefined;
}

/** One choice of words to try. */
interface Tier {
  vocabulary: Vocabulary | undefined;
  load(lengths: Lengths): Promise<Lexicon>;
}

/** What to search, in turn, until there is an answer. */
export function tiersOf(source: WordSource): Tier[] {
  if (!source.automatic)
    return [{ vocabulary: source.vocabulary, load: (lengths) => source.chosen(lengths) }];
  return fromCommon(source.language.vocabularies).map((vocabulary) => ({
    vocabulary,
    load: (lengths) => source.shown(lengths, vocabulary),
  }));
}

/** The vocabulary that gave an answer, if it is wider than the user would expect. */
export function widenedTo(source: WordSource, vocabulary: Vocabulary | undefined): Vocabulary | undefined {
  return source.automatic && vocabulary !== "common" ? vocabulary : undefined;
}

interface Wanted {
  /** Whether a vocabulary's ladders will do. Default: any will. */
  enough?(ends: Ends, shortest: ShortestGraph): boolean;
  /** The most steps that are of interest, if the shortest ladders are not all that is. */
  mostSteps?: number;
}

/** Searches the narrowest vocabulary whose ladders are enough, or failing that the widest. */
export async function searchWidening(
  source: WordSource,
  request: LadderRequest,
  { enough = () => true, mostSteps = 0 }: Wanted = {},
): Promise<Searched> {
  let searched: Searched | undefined;
  for (const { vocabulary, load } of tiersOf(source)) {
    async function search(lengths: Lengths): Promise<Searched> {
      const ends = placeEnds(await load(lengths), request.from, request.to, request);
      return { vocabulary, ends, shortest: shortestGraph(ends) };
    }
    searched = await searchShortWordsFirst(source, request, search, ({ shortest }) =>
      Math.max(shortest?.steps ?? Infinity, mostSteps),
    );
    const { ends, shortest } = searched;
    if (shortest ? enough(ends, shortest) : ends.differentLengths) break;
  }
  return searched!;
}
