// A sheet is one plain document, the same in the command, the worker, storage and a file. Every output
// and Make's preview ask the functions here what it shows, so they cannot differ.

import { WordLadderError } from "../core/errors.js";
import { type Move, type Step, stepBetween } from "../core/words/moves.js";
import { compareWords, fold, wordsInText } from "../core/words/word.js";
import { LANGUAGES, type LanguageCode } from "../languages/codes.js";
import type { Difficulty } from "../puzzle/difficulty.js";
import { readOptions, type SheetOptions } from "./options.js";
import type { LeftOut, PuzzleRequest } from "./request.js";
import { type Spellings, withSpelling } from "./spellings.js";

export const MAX_PUZZLES = 500;
/** A ladder this long fits either paper in the smallest boxes, given short clues and a short title. */
export const MAX_STEPS = 26;
export const CLUE_SOURCES = ["written", "wordnet", "file", "edit"] as const;

export interface Clue {
  /** As the ladder spells it. */
  word: string;
  text: string;
  source: (typeof CLUE_SOURCES)[number];
}

export interface SheetPuzzle {
  /** It stays the same through edits and rerolls. */
  id: string;
  /** The answer, both ends included, in the case in which it prints. */
  ladder: string[];
  moves: Move[];
  request: PuzzleRequest;
  /** As they came. `clueOf` gives the one that prints. */
  clues: Clue[];
  spellings?: Spellings;
  caption?: string;
  difficulty?: Difficulty;
  /** The ladder's steps, if it is known that no ladder has fewer. */
  par?: number;
  /** Whether another ladder is as short or shorter. Missing if no word list can tell. */
  otherAnswers?: boolean;
  /** Its words that no list knows, and the others that lie beyond its request's vocabulary. */
  unknown: string[];
  rare: string[];
}

export interface Sheet extends SheetOptions {
  /** Missing for English. */
  language?: LanguageCode;
  /** Missing once a ladder has been changed, since the seed then no longer makes this sheet. */
  seed?: string;
  /** The maker's spelling words, each of which should be a blank. */
  words: string[];
  /** Why some of them found no rung, when that was last tried. */
  unplaced: LeftOut[];
  puzzles: SheetPuzzle[];
  /** The maker's own clues. Each applies wherever its word has a clue to print. */
  edits: Clue[];
  /** Ladders that were rerolled, and so are not dealt again. */
  rejected: string[][];
}

export function newSheet(fields: Partial<Sheet> = {}): Sheet {
  return { ...readOptions({}), words: [], unplaced: [], puzzles: [], edits: [], rejected: [], ...fields };
}

/** It is typed and has no clues, unless `fields` say otherwise. */
export function newPuzzle(
  ladder: string[],
  moves: readonly Move[],
  fields: Partial<SheetPuzzle> = {},
): SheetPuzzle {
  return {
    id: "",
    ladder,
    moves: [...moves],
    request: { typed: true },
    clues: [],
    unknown: [],
    rare: [],
    ...fields,
  };
}

/** A word as the sheet's tiles spell it, whatever its case. */
export function tilesOf({ language = "en" }: Sheet, word: string): string {
  return LANGUAGES[language].letters.fold(word);
}

/** The words that the solver fills in. */
export function blanksOf({ hideLast }: Sheet, { ladder }: SheetPuzzle): string[] {
  return ladder.slice(1, hideLast ? undefined : -1);
}

export function isBlank(sheet: Sheet, puzzle: SheetPuzzle, at: number): boolean {
  return at > 0 && at <= blanksOf(sheet, puzzle).length;
}

/** The spelling words that are blanks of these ladders. */
export function wordsHeld(sheet: Sheet, puzzles: readonly SheetPuzzle[] = sheet.puzzles): string[] {
  const blanks = new Set(puzzles.flatMap((puzzle) => blanksOf(sheet, puzzle)).map(fold));
  return sheet.words.filter((word) => blanks.has(tilesOf(sheet, word)));
}

export function missingWords(sheet: Sheet): string[] {
  const held = wordsHeld(sheet);
  return sheet.words.filter((word) => !held.includes(word));
}

/** The clue that stands beside a word. An end has one only if a file gave it one. */
export function clueOf(sheet: Sheet, puzzle: SheetPuzzle, word: string): Clue | undefined {
  const own = puzzle.clues.find((clue) => clue.word === word);
  if (own?.source !== "file" && !blanksOf(sheet, puzzle).includes(word)) return undefined;
  return sheet.edits.find((clue) => clue.word === word) ?? own;
}

/** Empty if nothing prints. */
export function printedClue(sheet: Sheet, puzzle: SheetPuzzle, word: string): string {
  return (sheet.showClues && clueOf(sheet, puzzle, word)?.text.trim()) || "";
}

export function isShuffled({ shuffle, showClues }: Sheet): boolean {
  return shuffle && showClues;
}

/** In the order of their own text, which tells nothing of the ladder's. */
export function shuffledClues(sheet: Sheet, puzzle: SheetPuzzle): string[] {
  const clues = blanksOf(sheet, puzzle).flatMap((word) => printedClue(sheet, puzzle, word) || []);
  return unlike([...clues].sort(compareWords), clues);
}

/** The missing words, alphabetically. A ladder that could not be solved without them has them unasked. */
export function wordBankOf(sheet: Sheet, puzzle: SheetPuzzle): string[] {
  const blanks = blanksOf(sheet, puzzle);
  // With no clues, any real words will do, unless the last is hidden or some are there to be practised.
  const needed = sheet.showClues
    ? blanks.some((word) => !printedClue(sheet, puzzle, word))
    : sheet.hideLast || sheet.words.length > 0;
  if (!sheet.wordBank && !needed) return [];
  const sorted = [...blanks].sort((a, b) => compareWords(fold(a), fold(b)));
  return unlike(sorted, blanks).map((word) => withSpelling(puzzle.spellings, word));
}

/** The items as they are listed, unless that is the answer's own order or its reverse. Two have no third order. */
function unlike(listed: string[], answer: readonly string[]): string[] {
  const tells = answer.length > 2 && [`${answer}`, `${[...answer].reverse()}`].includes(`${listed}`);
  return tells ? [...listed.slice(1), ...listed.slice(0, 1)] : listed;
}

/** A caption that names the hidden word is left out. */
export function captionOf({ hideLast }: Sheet, { caption = "", ladder }: SheetPuzzle): string {
  return hideLast && wordsInText(caption).includes(fold(ladder[ladder.length - 1]!)) ? "" : caption;
}

export function sharesMoves({ puzzles }: Sheet): boolean {
  return puzzles.every(({ moves }) => `${moves}` === `${puzzles[0]!.moves}`);
}

/** The allowed move between two words as a teacher typed them, whatever their case. */
export function typedStep(from: string, to: string, moves: readonly Move[]): Step | undefined {
  const step = stepBetween(fold(from), fold(to), moves);
  if (step || !`${from}${to}`.includes("İ")) return step;
  // Whoever writes İ writes I for the dotless ı, so KIR and KİR are two words.
  const dotless = (word: string): string => fold(word.replaceAll("I", "ı"));
  return stepBetween(dotless(from), dotless(to), moves);
}

export function hasLegalSteps({ ladder, moves }: SheetPuzzle): boolean {
  return ladder.slice(1).every((word, i) => typedStep(ladder[i]!, word, moves));
}

/** Refuses, before any work is done on it, a ladder that is far beyond mending. */
export function checkLadderSize({ length }: readonly string[]): void {
  if (length <= 4 * MAX_STEPS) return;
  throw new WordLadderError(
    "too-large",
    `The ladder has ${length - 1} steps, and a page holds at most ${MAX_STEPS}. Split it.`,
  );
}
