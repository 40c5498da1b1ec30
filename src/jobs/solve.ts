// The full answer to "how do I get from this word to that?", as both front ends give it.

import type { CheckedRules } from "../core/options.js";
import { type Preference, type Solution, solve } from "../core/search/solve.js";
import type { Lexicon } from "../core/words/lexicon.js";
import { lengthOf } from "../core/words/word.js";
import { explainNoLadder, explainUnlisted } from "../messages/no-ladder.js";
import { lengthsFor, type NamedLexicon, type WordSource } from "./word-source.js";

export interface LadderRequest extends CheckedRules {
  from: string;
  to: string;
  prefer?: Preference;
}

export interface Answer extends NamedLexicon {
  solution: Solution;
}

/** Searches the narrowest lexicon that has a ladder of at most `maxSteps`, or failing that the widest. */
export async function answer(
  source: WordSource,
  request: LadderRequest,
  maxSteps = Infinity,
): Promise<Answer> {
  const { from, to, moves } = request;
  let last: Answer | undefined;
  for await (const named of source.widening(lengthsFor([from, to], moves))) {
    const solution = solve(named.lexicon, from, to, request);
    last = { ...named, solution };
    if (solution.found ? solution.steps <= maxSteps : solution.reason === "different-lengths") break;
  }
  return last!;
}

function fewestSteps(lexicon: Lexicon, { from, to, moves, avoid }: LadderRequest): number | undefined {
  const solution = solve(lexicon, from, to, { moves, avoid });
  return solution.found ? solution.steps : undefined;
}

/** The fewest steps over every accepted word. */
export async function parOf(source: WordSource, request: LadderRequest): Promise<number | undefined> {
  return fewestSteps(await source.accepted(lengthsFor([request.from], request.moves)), request);
}

/** The steps that rarer words need, if that beats `steps`. It never points a user towards a sensitive word. */
export async function stepsWithRarerWords(
  source: WordSource,
  request: LadderRequest,
  steps = Infinity,
): Promise<number | undefined> {
  if (source.list || steps <= 1) return undefined;
  const fewest = fewestSteps(await source.widest(lengthsFor([request.from], request.moves)), request);
  return fewest !== undefined && fewest < steps ? fewest : undefined;
}

/** For each of these words that no list knows, a sentence that names it, with likely spellings. */
export async function misspellings(source: WordSource, words: readonly string[]): Promise<string[]> {
  const sentences: string[] = [];
  for (const word of words) {
    const length = lengthOf(word);
    if ((await source.accepted([length])).has(word)) continue;
    const near = [length - 1, length, length + 1].filter((letters) => letters > 0);
    sentences.push(explainUnlisted(await source.shown(near), word));
  }
  return sentences;
}

/** What the user should know about a ladder that was found. */
export async function notesOn(source: WordSource, { solution, vocabulary }: Answer): Promise<string[]> {
  const widened = `Common words are not enough here, so the search widened to the "${vocabulary}" vocabulary.`;
  const unknown = await misspellings(source, solution.unlisted);
  return source.automatic && vocabulary !== "common" ? [widened, ...unknown] : unknown;
}

/** Sentences that say why a search found nothing. */
export async function whyNot(source: WordSource, request: LadderRequest, failed: Answer): Promise<string[]> {
  return [
    explainNoLadder(failed.lexicon, request.from, request.to, request),
    ...(await misspellings(source, failed.solution.unlisted)),
  ];
}
