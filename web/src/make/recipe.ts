// What a maker starts from, as the form holds it, and the request that it comes to.

import { WordLadderError } from "../../../src/core/errors.js";
import { MOVES } from "../../../src/core/words/moves.js";
import { toWord } from "../../../src/core/words/word.js";
import type { Vocabulary } from "../../../src/english.js";
import type { Difficulty, Move } from "../../../src/index.js";
import { typedWords } from "../../../src/jobs/files/typed-words.js";
import type { PuzzleRequest } from "../../../src/jobs/make/request.js";
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode, unlessEnglish } from "../../../src/languages/codes.js";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES, valuesOf, vocabulariesOf } from "../choices.js";
import { isStrings, oneOf, textOf } from "../storage.js";

export const MOST_PUZZLES = 100;

export type Start = "surprise" | "spelling" | "phonics" | "theme" | "ends" | "list";

const START_CHOICES: [Start, string][] = [
  ["surprise", "A surprise"],
  ["spelling", "My spelling words"],
  ["phonics", "A phonics lesson"],
  ["theme", "A theme"],
  ["ends", "Two words"],
  ["list", "My own word list"],
];

export function startsOf(code: LanguageCode = "en"): [Start, string][] {
  return START_CHOICES.filter(
    ([start]) => LANGUAGES[code].hasLessons || (start !== "phonics" && start !== "theme"),
  );
}

const STEPS = [
  "2",
  "3",
  "4",
  "5",
  "6",
  "7",
  "8",
  "9",
  "10",
  "12",
  "15",
  "20",
  "3-4",
  "4-6",
  "6-8",
  "8-10",
  "2-12",
];

export const STEP_CHOICES: [string | undefined, string][] = [
  [undefined, "Usual"],
  ...STEPS.map((steps): [string, string] => [steps, steps.replace("-", " to ")]),
];

export interface Recipe {
  /** That of the whole sheet. Missing for English. */
  language: LanguageCode | undefined;
  count: number;
  length: number;
  difficulty: Difficulty | undefined;
  vocabulary: Vocabulary;
  start: Start;
  words: string;
  phonics: string;
  theme: string;
  from: string;
  to: string;
  /** The id of the maker's own list. */
  list: string | undefined;
  steps: string | undefined;
  moves: Move[];
  chain: boolean;
}

export function readMoves(value: unknown): Move[] {
  const moves = MOVES.filter((move) => isStrings(value) && value.includes(move));
  return moves.length > 0 ? moves : ["change"];
}

/** Whatever is missing or damaged takes its default. */
export function readRecipe(data: Record<string, unknown>): Recipe {
  const counts = Array.from({ length: MOST_PUZZLES }, (_, i) => i + 1);
  const language = unlessEnglish(oneOf(data.language, LANGUAGE_CODES, "en"));
  const vocabularies = valuesOf(vocabulariesOf(language));
  return {
    language,
    count: oneOf(data.count, counts, 6),
    length: oneOf(data.length, valuesOf(LENGTH_CHOICES), 4),
    difficulty: oneOf(data.difficulty, valuesOf(DIFFICULTY_CHOICES), undefined),
    vocabulary: oneOf(data.vocabulary, vocabularies, vocabularies[0]!),
    start: oneOf(data.start, valuesOf(startsOf(language)), "surprise"),
    words: textOf(data.words) ?? "",
    phonics: textOf(data.phonics) ?? "short-a",
    theme: textOf(data.theme) ?? "animals",
    from: textOf(data.from) ?? "",
    to: textOf(data.to) ?? "",
    list: textOf(data.list),
    steps: oneOf(data.steps, valuesOf(STEP_CHOICES), undefined),
    moves: readMoves(data.moves),
    chain: data.chain === true,
  };
}

/** The choices that mean something for this start. The form shows only these, and the request takes only these. */
export function choicesOf({
  start,
  chain,
}: Recipe): Record<"count" | "length" | "difficulty" | "chain", boolean> {
  const fair = start !== "spelling" && start !== "phonics";
  return {
    count: start !== "spelling" && start !== "ends",
    length: start === "surprise",
    difficulty: fair && !chain && start !== "ends",
    chain: fair,
  };
}

/** Throws if the form lacks something. */
export function requestOf(recipe: Recipe, seed: string): PuzzleRequest {
  const { start, moves } = recipe;
  const has = choicesOf(recipe);
  const [minSteps, maxSteps = minSteps] = recipe.steps?.split("-").map(Number) ?? [];
  const include = start === "spelling" ? typedWords(recipe.words).map(toWord) : undefined;
  if (include?.length === 0) throw lacking("Type or paste your spelling words first.");
  if (start === "ends" && !(recipe.from.trim() && recipe.to.trim()))
    throw lacking("Type both a first word and a last.");
  if (start === "list" && !recipe.list) throw lacking("Paste your list or choose its file first.");
  return {
    seed,
    moves,
    minSteps,
    maxSteps,
    include,
    count: has.count ? recipe.count : undefined,
    length: has.length ? recipe.length : undefined,
    difficulty: has.difficulty ? recipe.difficulty : undefined,
    chain: has.chain && recipe.chain,
    phonics: start === "phonics" ? recipe.phonics : undefined,
    theme: start === "theme" ? recipe.theme : undefined,
    ...(start === "ends" && { from: toWord(recipe.from), to: toWord(recipe.to) }),
  };
}

function lacking(message: string): WordLadderError {
  return new WordLadderError("invalid-option", message);
}
