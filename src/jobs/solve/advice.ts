// Which spelling or setting would give a better answer.

import { fewestSteps } from "../../core/search/solve.js";
import { likelySpellings } from "../../core/words/likely-spellings.js";
import { type Move, needsResizing, withResizing } from "../../core/words/moves.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { hasLength } from "../../languages/language.js";
import { searchWidening } from "../words/widen-vocabulary.js";
import { lengthsWithin } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

/** A word that no list knows, or a `rare` one that only the widest does, and up to four that may have been meant. */
export interface Misspelling {
  word: string;
  rare?: boolean;
  /** Those of the list's shortest and longest words, if this one lies outside them. */
  lengths?: readonly number[];
  guesses: string[];
}

/** Another setting that would give a better answer. */
export type Advice =
  | { try: "moves"; moves: Move[] }
  /** The rarer words of `vocabulary` need `steps`: `shorter` than the ladder found, if any, and `instead` of a chosen vocabulary. */
  | { try: "rarer-words"; vocabulary: Vocabulary; steps: number; shorter: boolean; instead: boolean };

/** Those of the words that no list knows or, unless the user chose it, only the widest; with their likely spellings. */
export async function misspellings(source: WordSource, words: readonly string[]): Promise<Misspelling[]> {
  const misspelt: Misspelling[] = [];
  for (const word of new Set(words)) {
    const length = lengthOf(word);
    const isIn = async (vocabulary?: Vocabulary): Promise<boolean> =>
      (await source.shown([length], vocabulary)).has(word);
    if ((await isIn()) || (await isIn(source.language.vocabularies.at(-2)))) continue;
    const rare = await isIn("all");
    if (!rare && (await source.accepted([length])).has(word)) continue;
    const near = [length - 1, length, length + 1].filter((letters) => letters > 0);
    const slips = likelySpellings(await source.shown(near), word);
    const guesses = [...new Set([...(await withUmlauts(source, word)), ...slips])].slice(0, 4);
    const lengths = source.list || hasLength(source.language, length) ? undefined : source.language.lengths;
    if (!rare) misspelt.push({ word, guesses, lengths });
    else if (guesses.length > 0) misspelt.push({ word, rare, guesses });
  }
  return misspelt;
}

/** A keyboard without ä, ö and ü writes them ae, oe and ue. Not every such pair is one: "Feuertuer". */
async function withUmlauts(source: WordSource, word: string): Promise<string[]> {
  let spellings = [""];
  for (const [i, part] of word.split(/([aou]e)/, 9).entries()) {
    const ways = i % 2 === 0 ? [part] : [`${part[0]}\u0308`.normalize(), part];
    spellings = spellings.flatMap((start) => ways.map((way) => start + way));
  }
  const others = spellings.filter((spelling) => spelling !== word);
  if (others.length === 0) return [];
  const words = await source.shown(others.map(lengthOf), source.list ? undefined : "all");
  return others.filter((spelling) => words.has(spelling));
}

/** To allow `add-remove`, if the ends differ in length and that gives them a ladder. */
export async function resizingAdvice(
  source: WordSource,
  request: LadderRequest,
): Promise<Advice | undefined> {
  if (!needsResizing(request.from, request.to, request.moves)) return undefined;
  const moves = withResizing(request.moves);
  const { shortest } = await searchWidening(source, { ...request, moves });
  return shortest && { try: "moves", moves };
}

/**
 * `steps` is the best that was found, if anything was, and `searched` the vocabulary that gave it.
 * It never points a user towards a sensitive word.
 */
export async function adviceOn(
  source: WordSource,
  request: LadderRequest,
  steps: number | undefined,
  searched: Vocabulary | undefined,
): Promise<Advice | undefined> {
  if (needsResizing(request.from, request.to, request.moves)) return resizingAdvice(source, request);
  const best = steps ?? Infinity;
  if (source.list || searched === "all" || best <= 1) return undefined;
  const fewest = fewestSteps(await source.shown(lengthsWithin(request, best - 1), "all"), request);
  if (fewest === undefined || fewest >= best) return undefined;
  return {
    try: "rarer-words",
    vocabulary: "all",
    steps: fewest,
    shorter: steps !== undefined,
    instead: !source.automatic,
  };
}
