// Deals ladders onto a sheet, beside those that it has.

import { WordLadderError } from "../../core/errors.js";
import { checkChainMoves, hasPar } from "../../core/words/leaps.js";
import { needsResizing, withResizing } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import { checkIncludedCount, MAX_CHAIN_STEPS } from "../../puzzle/chains/options.js";
import { FEWEST_STEPS } from "../../puzzle/generate-options.js";
import { printedAnswers } from "../../worksheet/faults.js";
import { inBookOrder } from "../../worksheet/grades.js";
import { type LeftOut, readRequest } from "../../worksheet/request.js";
import type { Clue } from "../../worksheet/sheet.js";
import {
  MAX_RUNG_LETTERS,
  MAX_STEPS,
  missingWords,
  newPuzzle,
  type Sheet,
  type SheetPuzzle,
  tilesOf,
  wordsHeld,
} from "../../worksheet/sheet.js";
import { spellingOf } from "../../worksheet/spellings.js";
import { type Batch, makePuzzles } from "../make/make-puzzles.js";
import { type BatchRequest, type Preferences, plainRules, wantsChains } from "../make/request.js";
import type { LanguageGuess } from "../words/guess-language.js";
import { movesForLesson, sourceForLesson } from "../words/lessons.js";
import { ownSpellings } from "../words/own-spellings.js";
import type { WordSource } from "../words/word-source.js";
import { meantSpellings, withWordClues } from "./built-in-clues.js";
import { completePuzzles } from "./complete.js";
import { withPuzzle } from "./edit.js";

export const USUAL_COUNT = 6;
const MOST_REJECTED = 200;

export interface Added {
  sheet: Sheet;
  batch: Batch;
  languageGuess?: LanguageGuess;
}

interface Dealing {
  batch: Batch;
  puzzles: SheetPuzzle[];
}

export interface Manner extends Pick<Preferences, "settings" | "clued" | "together" | "onProgress"> {
  /** Two ends that make no fair puzzle, or no new one, get a chain, in wider words if need be. */
  anyWay?: boolean;
}

/** Of the spelling words that it is given, it places those that are not blanks yet. */
export async function addLadders(
  chosen: WordSource,
  before: Sheet,
  typed: BatchRequest,
  manner: Manner = {},
): Promise<Added> {
  if ((typed.minSteps ?? 0) > MAX_STEPS)
    throw new WordLadderError("too-large", `A page holds at most ${MAX_STEPS} steps. Ask for fewer.`);
  const asked = withSpellingDefaults(chosen, { ...typed, moves: await movesForLesson(chosen, typed, true) });
  const source = asked.vocabulary ? chosen.withVocabulary(asked.vocabulary) : chosen;
  checkIncludedCount(asked.include ?? []);
  const isOld = asked.include?.every((word) => before.words.includes(word));
  const words = isOld ? asked.include! : await ownSpellings(source, asked.include ?? []);
  const start = await withWordClues(source, { ...before, words: [...new Set([...before.words, ...words])] });
  const wanted = missingWords(start).filter((word) => words.includes(word));
  const tooLong = wanted.filter((word) => lengthOf(word) > MAX_RUNG_LETTERS);
  const include = asked.include && wanted.filter((word) => !tooLong.includes(word));
  const { batch, puzzles } = await dealTwinsApart(source, start, { ...asked, include }, manner);
  const unplaced = [
    ...start.unplaced.filter(({ word }) => !wanted.includes(word)),
    ...batch.unplaced,
    ...tooLong.map((word) => ({ word, reason: "too-long" as const })),
  ];
  const seed = start.puzzles.length === 0 ? asked.seed : puzzles.length === 0 ? start.seed : undefined;
  const sheet = inBookOrder({ ...puzzles.reduce(withPuzzle, start), unplaced, seed });
  const isNamed = (word: string): boolean =>
    puzzles.some(({ unknown }) => unknown.includes(word)) || unplaced.some((other) => other.word === word);
  // The sheet's faults name a word that is unknown or has no rung, so only a likely spelling is news.
  // A list cannot judge a word that is longer than any of its own.
  const misspelt = batch.misspelt.filter(
    ({ word, guesses, lengths }) => !lengths && (guesses.length > 0 || !isNamed(word)),
  );
  return {
    sheet,
    batch: { ...batch, misspelt },
    languageGuess: sheet.showClues && puzzles.length > 0 ? await source.languageGuess() : undefined,
  };
}

/** Spelling words leap unless moves are given, and leap through the narrowest vocabulary unless one is. */
function withSpellingDefaults(source: WordSource, request: BatchRequest): BatchRequest {
  const { include, phonics, letters, vocabulary } = request;
  if (!include || (phonics ?? letters) !== undefined) return request;
  const moves = checkChainMoves(request.moves ?? ["leap"]);
  const narrowest = source.automatic && moves.includes("leap") ? source.language.vocabularies[0] : undefined;
  return { ...request, moves, vocabulary: vocabulary ?? narrowest };
}

/** Words with the same letters, such as "its" and "it's", take turns, and so stand on different ladders. */
async function dealTwinsApart(
  source: WordSource,
  sheet: Sheet,
  request: BatchRequest,
  manner: Manner,
): Promise<Dealing> {
  const first = await dealFor(source, sheet, request, manner);
  const isTwin = ({ reason }: LeftOut): boolean => reason === "same-letters";
  const include = first.batch.unplaced.filter(isTwin).map(({ word }) => word);
  if (include.length === 0 || request.count !== undefined) return first;
  const more = await dealTwinsApart(
    source,
    first.puzzles.reduce(withPuzzle, sheet),
    { ...request, include },
    manner,
  );
  const unplaced = [...first.batch.unplaced.filter((word) => !isTwin(word)), ...more.batch.unplaced];
  return { batch: { ...first.batch, unplaced }, puzzles: [...first.puzzles, ...more.puzzles] };
}

/** Another ladder of its kind, with its spelling words. Nothing if there is none. */
export async function rerollLadder(
  source: WordSource,
  sheet: Sheet,
  id: string,
  seed: string,
  exclude?: BatchRequest["exclude"],
): Promise<Sheet | undefined> {
  const old = sheet.puzzles.find((puzzle) => puzzle.id === id)!;
  const rejected = [...sheet.rejected, old.ladder].slice(-MOST_REJECTED);
  const others = { ...sheet, rejected, puzzles: sheet.puzzles.filter((puzzle) => puzzle !== old) };
  const request = { ...requestForAnother(sheet, old), seed, exclude };
  const manner = { anyWay: true, clued: true, together: true, settings: [] };
  const { batch, puzzles } = await dealFor(source, others, request, manner);
  const [puzzle] = puzzles;
  if (!puzzle || batch.unplaced.length > 0) return undefined;
  const caption = old.request.theme ? puzzle.caption : old.caption;
  const isRung = ({ ladder }: SheetPuzzle, word: string): boolean => ladder.slice(1, -1).includes(word);
  const stays = ({ word }: Clue): boolean =>
    puzzle.ladder.includes(word) && isRung(old, word) === isRung(puzzle, word);
  const own = old.clues.filter((clue) => clue.source === "file" && stays(clue));
  const clues = [...own, ...puzzle.clues.filter(({ word }) => !own.some((clue) => clue.word === word))];
  const hideLast =
    puzzle.hideLast || (puzzle.ladder.at(-1) === old.ladder.at(-1) && old.hideLast) || undefined;
  const rerolled = withPuzzle(
    { ...sheet, rejected },
    { ...puzzle, id, request: old.request, caption, clues, hideLast },
  );
  // A dealer's last resort is a giveaway, but here the old ladder is a better one.
  return printedAnswers(rerolled) > printedAnswers(sheet) ? undefined : rerolled;
}

function requestForAnother(sheet: Sheet, puzzle: SheetPuzzle): Omit<BatchRequest, "seed"> {
  const { ladder, moves, request, spellings } = puzzle;
  // An end that the maker fixed stays as it now is, which may be as they edited it.
  const end = (word: string, fixed: string | undefined): string | undefined =>
    request.typed || fixed ? (spellingOf(spellings, word) ?? word) : undefined;
  const [from, to] = [end(ladder[0]!, request.from), end(ladder.at(-1)!, request.to)];
  const isEnd = (word: string): boolean =>
    [from, to].some((fixed) => fixed && tilesOf(sheet, fixed) === tilesOf(sheet, word));
  const include = wordsHeld(sheet, [puzzle]).filter((word) => !isEnd(word));
  const steps = Math.max(FEWEST_STEPS, Math.min(ladder.length - 1, MAX_CHAIN_STEPS));
  const asTyped = request.typed && { chain: true, minSteps: steps, maxSteps: steps };
  const parless = !hasPar(moves) && { chain: true, difficulty: undefined, unique: undefined };
  const another = { ...request, ...asTyped, ...parless, moves, from, to };
  if (include.length === 0) return { ...another, count: 1 };
  const avoid = request.avoid?.filter((word) => !include.includes(word));
  return { ...another, include, avoid, theme: undefined };
}

async function dealFor(
  chosen: WordSource,
  sheet: Sheet,
  asked: BatchRequest,
  { anyWay, ...manner }: Manner,
): Promise<Dealing> {
  const source = chosen.withClues(sheet.clueKind);
  const { from, to } = asked;
  const { moves } = plainRules(asked);
  const preferences = { usualCount: USUAL_COUNT, sheet, clued: sheet.showClues, ...manner };
  const batch =
    anyWay && from && to
      ? await joinAnyWay(
          source,
          needsResizing(from, to, moves) ? { ...asked, moves: withResizing(moves) } : asked,
          preferences,
        )
      : await makePuzzles(source, asked, preferences);
  const vocabulary = asked.vocabulary ?? sourceForLesson(source, asked).vocabulary;
  const request = readRequest({ ...asked, vocabulary, chain: asked.chain || asked.include !== undefined });
  const meant = meantSpellings(sheet);
  const plain =
    (sheet.language && asked.include?.filter((word) => meant.get(word) === tilesOf(sheet, word))) || [];
  const puzzles = batch.puzzles.map((made) =>
    newPuzzle(made.ladder, made.moves, {
      // A reroll keeps its place in a rising series.
      request:
        asked.difficulty === "rising" && "difficulty" in made
          ? { ...request, difficulty: made.difficulty }
          : request,
      caption: made.caption,
      difficulty: "difficulty" in made ? made.difficulty : undefined,
      hideLast: "hideLast" in made || undefined,
      spellings: [
        ...new Map([...plain.map((word) => [word, word] as const), ...Object.entries(made.spellings ?? {})]),
      ],
    }),
  );
  return { batch, puzzles: await completePuzzles(source, puzzles) };
}

async function joinAnyWay(
  source: WordSource,
  request: BatchRequest,
  preferences: Preferences,
): Promise<Batch> {
  const unadvised = { ...preferences, settings: [] };
  const fair = wantsChains(request) ? undefined : await makePuzzles(source, request, unadvised);
  if (fair?.puzzles.length) return fair;
  const chain = await makePuzzles(source, { ...request, chain: true }, unadvised);
  if (!chain.shortfall?.refusal) return chain;
  const widening = { ...request, chain: true, vocabulary: undefined };
  return makePuzzles(source.withVocabulary(undefined), widening, preferences);
}
