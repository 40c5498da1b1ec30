// What a maker starts from, as the form holds it, and the request that it comes to.

import { type ChainMove, checkChainMoves, hasPar, plainMoves } from "../../../src/core/words/leaps.js";
import { typedRungs } from "../../../src/core/words/slots.js";
import { typedRungsIn } from "../../../src/core/words/typed-ladders.js";
import { fold } from "../../../src/core/words/word.js";
import type { Vocabulary } from "../../../src/english.js";
import type { Difficulty, Move } from "../../../src/index.js";
import { readSpellingWords } from "../../../src/jobs/files/spelling-words.js";
import type { BatchRequest } from "../../../src/jobs/make/request.js";
import { LANGUAGES, type LanguageCode } from "../../../src/languages/codes.js";
import { DIFFICULTIES } from "../../../src/puzzle/difficulty.js";
import { fieldsOf, isFlag, isOneOf, isText, isTexts, isUpTo } from "../../../src/worksheet/fields.js";
import { isMoves } from "../../../src/worksheet/request.js";
import { MAX_PUZZLES, type Sheet } from "../../../src/worksheet/sheet.js";
import { LENGTH_CHOICES, valuesOf, vocabulariesOf } from "../choices.js";

/** A book takes more than a class does. */
export const mostPuzzles = ({ start }: Recipe): number => (start === "book" ? MAX_PUZZLES : 100);

const START_CHOICES = [
  ["spelling", "My spelling words"],
  ["phonics", "A phonics lesson"],
  ["theme", "A theme"],
  ["surprise", "A surprise"],
  ["ends", "Two words"],
  ["list", "My own word list"],
  ["typed", "Design one myself"],
  ["book", "A book or a series"],
] as const;

export function startsOf(code: LanguageCode = "en"): (typeof START_CHOICES)[number][] {
  return START_CHOICES.filter(
    ([start]) => LANGUAGES[code].hasLessons || (start !== "phonics" && start !== "theme"),
  );
}

const STEPS = "2 3 4 5 6 7 8 9 10 12 15 20 3-4 4-6 6-8 8-10 2-12".split(" ");

export const STEP_CHOICES: [string | undefined, string][] = [
  [undefined, "Usual"],
  ...STEPS.map((steps): [string, string] => [steps, steps.replace("-", " to ")]),
];

/** Those of a remedy that the form has a field for. */
export const SETTINGS = [
  "vocabulary",
  "moves",
  "minSteps",
  "maxSteps",
  "length",
  "difficulty",
  "chain",
] as const;

export interface Recipe {
  start: (typeof START_CHOICES)[number][0];
  count: number;
  length: number;
  difficulty?: Difficulty | "rising";
  /** The ids of the sheets whose puzzles a series is not to repeat. */
  exclude?: string[];
  vocabulary: Vocabulary;
  words: string;
  /** Those of the words that the maker has struck out, in small letters. */
  struck: string[];
  /** Spelling words leap, whatever `moves` says. */
  leaps: boolean;
  /** Set once the maker has chosen for or against sound steps. */
  sounds?: boolean;
  phonics: string;
  theme: string;
  from: string;
  to: string;
  ladder: string;
  /** The id of the maker's own list. */
  list?: string;
  steps?: string;
  moves: Move[];
  chain: boolean;
}

/** Whatever is missing or damaged takes its default. */
export function readRecipe(data: unknown, language: LanguageCode | undefined): Recipe {
  const vocabularies = valuesOf(vocabulariesOf(language));
  const texts = { words: "", phonics: "short-a", theme: "animals", from: "", to: "", ladder: "" };
  const given = fieldsOf<Recipe>(data, {
    start: isOneOf(valuesOf(startsOf(language))),
    count: isUpTo(MAX_PUZZLES),
    length: isOneOf(valuesOf(LENGTH_CHOICES)),
    difficulty: isOneOf([...DIFFICULTIES, "rising"]),
    exclude: isTexts,
    vocabulary: isOneOf(vocabularies),
    words: isText,
    struck: isTexts,
    leaps: isFlag,
    sounds: isFlag,
    phonics: isText,
    theme: isText,
    from: isText,
    to: isText,
    ladder: isText,
    list: isText,
    steps: isOneOf(STEPS),
    moves: isMoves,
    chain: isFlag,
  });
  const usual = { count: 6, length: 4, vocabulary: vocabularies[0]!, chain: false };
  const moves = plainMoves(given.moves ?? ["change"]);
  return {
    start: "surprise",
    struck: [],
    leaps: `${moves}` === "change",
    ...usual,
    ...texts,
    ...given,
    moves,
  };
}

/** What changes in the form with its start. A series has other defaults than a class, and leaving it restores those. */
export function turnedTo(
  start: Recipe["start"],
  recipe: Recipe,
  language: LanguageCode | undefined,
): Partial<Recipe> {
  const turned = { start, sounds: undefined };
  if (start === "book")
    return { ...turned, count: 30, difficulty: "rising", vocabulary: "common", chain: false };
  const { count, difficulty, vocabulary } = readRecipe({}, language);
  return recipe.start === "book" ? { ...turned, count, difficulty, vocabulary } : turned;
}

/** The form that comes nearest to making a sheet. */
export function recipeFor({ puzzles, words, language, book }: Sheet): Recipe {
  const { request = {}, moves } = puzzles.find(({ request }) => !request.typed) ?? puzzles[0] ?? {};
  const rises = new Set(puzzles.flatMap((puzzle) => puzzle.request.difficulty ?? [])).size > 1;
  const { typed, list, phonics, theme, from, to, minSteps, maxSteps } = request;
  const [start] =
    Object.entries({
      spelling: words[0],
      typed,
      list,
      phonics,
      theme,
      ends: from && to,
      book: book || rises,
    }).find(([, given]) => given) ?? [];
  const steps = minSteps === maxSteps ? `${minSteps}` : `${minSteps}-${maxSteps}`;
  const fields = {
    start,
    moves: moves && hasPar(moves) ? moves : undefined,
    sounds: moves?.includes("sound"),
    leaps: words.length === 0 || !moves || moves.includes("leap"),
    steps,
    difficulty: rises ? "rising" : request.difficulty,
    words: words.join(" "),
    count: puzzles.length,
    chain: !words[0] && request.chain,
  };
  return readRecipe({ ...request, ...fields }, language);
}

/** The choices that mean something for this start. The form shows only these, and the request takes only these. */
export function choicesOf({
  start,
  chain,
}: Recipe): Record<"count" | "length" | "difficulty" | "chain" | "steps", boolean> {
  const fair = !["spelling", "phonics", "typed"].includes(start);
  return {
    count: !["spelling", "ends", "typed"].includes(start),
    length: start === "surprise" || start === "book",
    difficulty: fair && !chain && start !== "ends",
    chain: fair,
    steps: start !== "typed",
  };
}

export function maySound({ start }: Recipe): boolean {
  return start === "phonics" || start === "typed";
}

/** Phonics goes by sound and spelling words leap, unless the maker has chosen other moves. */
export function movesOf(recipe: Recipe): ChainMove[] {
  const { start, leaps, moves, sounds = start === "phonics" && `${moves}` === "change" } = recipe;
  if (maySound(recipe) && sounds) return ["sound"];
  return start === "spelling" && leaps ? checkChainMoves(["leap"]) : moves;
}

/** All but the words, which may be half typed. */
export function kindOf(recipe: Recipe): Omit<BatchRequest, "seed"> {
  const { start } = recipe;
  const moves = movesOf(recipe);
  const has = choicesOf(recipe);
  const [minSteps, maxSteps = minSteps] = (has.steps && recipe.steps?.split("-").map(Number)) || [];
  return {
    moves,
    minSteps,
    maxSteps,
    typed: start === "typed",
    count: has.count ? recipe.count : undefined,
    length: has.length ? recipe.length : undefined,
    difficulty: has.difficulty ? recipe.difficulty : undefined,
    chain: has.chain && recipe.chain,
    phonics: start === "phonics" ? recipe.phonics : undefined,
    theme: start === "theme" ? recipe.theme : undefined,
    ...(start === "list" ? { list: recipe.list } : { vocabulary: recipe.vocabulary }),
    ...(start === "ends" && { from: fold(recipe.from), to: fold(recipe.to) }),
  };
}

function spellingWordsOf({ words, struck }: Recipe): string[] {
  return readSpellingWords(words).words.filter((word) => !struck.includes(fold(word)));
}

/** Throws if the form lacks something. */
export function requestOf(recipe: Recipe, seed: string): BatchRequest {
  const request = { ...kindOf(recipe), seed };
  const { start } = recipe;
  const include = start === "spelling" ? spellingWordsOf(recipe) : undefined;
  if (include?.length === 0) throw new Error("Type or paste your spelling words first.");
  if (start === "ends" && !(request.from && request.to))
    throw new Error("Type both a first word and a last.");
  if (start === "ends" && request.from === request.to) throw new Error("Type two different words.");
  if (start === "list" && !recipe.list)
    throw new Error("Paste your list and press “Use these words”, or choose its file.");
  if (start === "typed" && typedRungs(typedRungsIn(recipe.ladder)).length < 2)
    throw new Error("Type at least the first word and the last.");
  return { ...request, include };
}

/** Whether the form asks for other ladders than it last made. */
export function hasNewChoices({ recipe, madeBy }: { recipe: Recipe; madeBy: Recipe }): boolean {
  const asked = (form: Recipe): string =>
    JSON.stringify([form.start, kindOf(form), form.start === "spelling" && spellingWordsOf(form).map(fold)]);
  return recipe.start !== "typed" && asked(recipe) !== asked(madeBy);
}
