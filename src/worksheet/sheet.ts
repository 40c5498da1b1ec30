// A sheet is one plain document, the same in the command, the worker, storage and a file. Every output
// and Make's preview ask the functions here what it shows, so they cannot differ.

import { WordLadderError } from "../core/errors.js";
import { type ChainMove, checkChainMoves, LETTER_MOVES } from "../core/words/leaps.js";
import { compareWords, fold, withoutMarks, wordsInText } from "../core/words/word.js";
import { LANGUAGES, type LanguageCode } from "../languages/codes.js";
import type { Difficulty } from "../puzzle/difficulty.js";
import { type Checks, fieldsOf, isFlag, isOneOf, isText, itemsOf } from "./fields.js";
import { readOptions, type SheetOptions } from "./options.js";
import type { LeftOut, PuzzleRequest } from "./request.js";
import { inLetters, type Spellings, spelt, type ToLetters, withSpelling } from "./spellings.js";
import { hasLegalSteps, typedStep } from "./steps.js";

export const MAX_PUZZLES = 500;
/** A ladder this long fits either paper in the smallest boxes, given short clues and a short title. */
export const MAX_STEPS = 26;
/** No sheet has more blanks. */
export const MAX_WORDS = MAX_PUZZLES * MAX_STEPS;
/** A word this long fits beside its clue. */
export const MAX_RUNG_LETTERS = 19;
const CLUE_SOURCES = ["written", "wordnet", "file", "edit"] as const;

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
  moves: ChainMove[];
  /** Its last word is a blank, whatever the sheet's option says. */
  hideLast?: boolean;
  /** It has leaps only because its maker typed one, which may have been a slip. */
  leapsUnasked?: boolean;
  request: PuzzleRequest;
  /** As they came. `clueOf` gives the one that prints. */
  clues: Clue[];
  spellings?: Spellings;
  /** With sound steps: each word's units, as `writeUnits` gives them. */
  sounds?: Spellings;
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
  /** The maker's spelling words, in their true spellings. One that is no blank prints under the ladders. */
  words: string[];
  /** Their built-in clues, for when they do. */
  wordClues: Clue[];
  /** Why some of them found no rung, when that was last tried. */
  unplaced: LeftOut[];
  puzzles: SheetPuzzle[];
  /** The maker's own clues. Each applies wherever its word has a clue to print. */
  edits: Clue[];
  /** Ladders that were rerolled, and so are not dealt again. */
  rejected: string[][];
}

export const LADDER_FLAGS: Checks<Pick<SheetPuzzle, "hideLast" | "leapsUnasked">> = {
  hideLast: isFlag,
  leapsUnasked: isFlag,
};

export function readClues(data: unknown): Clue[] {
  const checks: Checks<Clue> = { word: isText, text: isText, source: isOneOf(CLUE_SOURCES) };
  const clues = itemsOf(data).map((clue) => fieldsOf(clue, checks));
  return clues.filter(({ word, text, source }) => word && source && text !== undefined) as Clue[];
}

export function newSheet(fields: Partial<Sheet> = {}): Sheet {
  return {
    ...readOptions({}),
    words: [],
    wordClues: [],
    unplaced: [],
    puzzles: [],
    edits: [],
    rejected: [],
    ...fields,
  };
}

/** It is typed and has no clues, unless `fields` say otherwise. */
export function newPuzzle(
  ladder: string[],
  moves: readonly ChainMove[],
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

/** It has nothing to print. */
export function isEmpty({ puzzles, words }: Sheet): boolean {
  return puzzles.length + words.length === 0;
}

/** A word as the sheet's tiles spell it, whatever its case. */
export function tilesOf({ language = "en" }: Sheet, word: string): string {
  return LANGUAGES[language].letters.fold(withoutMarks(word));
}

/** The words that the solver fills in. */
export function blanksOf(sheet: Sheet, puzzle: SheetPuzzle): string[] {
  return puzzle.ladder.slice(1, hidesLast(sheet, puzzle) ? undefined : -1);
}

export function hidesLast(sheet: Sheet, puzzle: SheetPuzzle): boolean {
  return sheet.hideLast || puzzle.hideLast === true;
}

export function isBlank(sheet: Sheet, puzzle: SheetPuzzle, at: number): boolean {
  return at > 0 && at <= blanksOf(sheet, puzzle).length;
}

/** The spelling words that are blanks of these ladders. */
export function wordsHeld(sheet: Sheet, puzzles: readonly SheetPuzzle[] = sheet.puzzles): string[] {
  const blanks = new Set(
    puzzles.flatMap((puzzle) => blanksOf(sheet, puzzle).map((word) => spelt(puzzle, word))),
  );
  const words = new Set(sheet.words);
  // A maker may leave out an accent or a capital, unless they have the word both ways: papa, papá.
  const others = [...blanks].filter((blank) => !words.has(blank));
  const loosely = new Set(
    others.flatMap((blank) => [fold(blank), LANGUAGES[sheet.language ?? "en"].letters.fold(blank)]),
  );
  return sheet.words.filter((word) => blanks.has(word) || loosely.has(fold(word)));
}

export function missingWords(sheet: Sheet): string[] {
  const held = new Set(wordsHeld(sheet));
  return sheet.words.filter((word) => !held.has(word));
}

/** The word under which an edited clue is kept: the ladder's, unless two spelling words have those letters. */
export function clueKey(sheet: Sheet, word: string, spelling: string): string {
  const isTwin = (other: string): boolean => other !== spelling && tilesOf(sheet, other) === word;
  return sheet.words.includes(spelling) && sheet.words.some(isTwin) ? spelling : word;
}

/** The clue that stands beside a word. An end has one only if a file gave it one. */
export function clueOf(sheet: Sheet, puzzle: SheetPuzzle, word: string): Clue | undefined {
  const own = puzzle.clues.find((clue) => clue.word === word);
  if (own?.source !== "file" && !blanksOf(sheet, puzzle).includes(word)) return undefined;
  const edit = editOf(sheet, word, spelt(puzzle, word));
  return edit ? { ...edit, word } : own;
}

/** That of a spelling word which is on no ladder. */
export function practiceClue(sheet: Sheet, spelling: string): Clue | undefined {
  return (
    editOf(sheet, tilesOf(sheet, spelling), spelling) ?? sheet.wordClues.find(({ word }) => word === spelling)
  );
}

function editOf(sheet: Sheet, word: string, spelling: string): Clue | undefined {
  if (!sheet.edits.some((clue) => clue.word === word || clue.word === spelling)) return undefined;
  const key = clueKey(sheet, word, spelling);
  return sheet.edits.find((clue) => clue.word === key);
}

/** Empty if nothing prints. */
export function printedClue(sheet: Sheet, puzzle: SheetPuzzle, word: string): string {
  return (hasWrittenClues(sheet) && clueOf(sheet, puzzle, word)?.text.trim()) || "";
}

/** Only English words have pictures. */
export function isPictured({ showClues, clueKind, language }: Sheet): boolean {
  return showClues && clueKind === "pictures" && language === undefined;
}

export function hasWrittenClues(sheet: Sheet): boolean {
  return sheet.showClues && !isPictured(sheet);
}

export function isShuffled(sheet: Sheet): boolean {
  return sheet.shuffle && hasWrittenClues(sheet);
}

/** In the order of their own text, which tells nothing of the ladder's. */
export function shuffledClues(sheet: Sheet, puzzle: SheetPuzzle): string[] {
  const clues = blanksOf(sheet, puzzle).flatMap((word) => printedClue(sheet, puzzle, word) || []);
  return unlike([...clues].sort(compareWords), clues);
}

/** The missing words, alphabetically. A ladder that could not be solved without them has them unasked. */
export function wordBankOf(sheet: Sheet, puzzle: SheetPuzzle): string[] {
  const blanks = blanksOf(sheet, puzzle);
  // With no clues, any real words will do, unless the last is hidden, some are there to be practised, or it leaps.
  const needed = sheet.showClues
    ? !isPictured(sheet) && blanks.some((word) => !printedClue(sheet, puzzle, word))
    : hidesLast(sheet, puzzle) || sheet.words.length > 0 || puzzle.moves.includes("leap");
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
export function captionOf(sheet: Sheet, puzzle: SheetPuzzle): string {
  const { caption = "", ladder } = puzzle;
  return hidesLast(sheet, puzzle) && wordsInText(caption).includes(fold(ladder[ladder.length - 1]!))
    ? ""
    : caption;
}

export function sharesMoves({ puzzles }: Sheet): boolean {
  return puzzles.every(({ moves }) => `${moves}` === `${puzzles[0]!.moves}`);
}

/** The moves that a ladder makes, for one that names none. */
export function movesUsed(ladder: readonly string[]): ChainMove[] {
  return checkChainMoves(
    ladder.slice(1).map((word, i) => typedStep(ladder[i]!, word, LETTER_MOVES)?.move ?? "change"),
  );
}

/** Allows the leaps that a maker has typed, and stops allowing them once they are gone. */
export function withTypedLeaps(puzzle: SheetPuzzle): SheetPuzzle {
  const { ladder, moves, leapsUnasked } = puzzle;
  const used = movesUsed(ladder);
  if (!used.includes("leap"))
    return leapsUnasked ? { ...puzzle, moves: used, leapsUnasked: undefined } : puzzle;
  return moves.includes("leap")
    ? puzzle
    : { ...puzzle, moves: checkChainMoves([...moves, "leap"]), leapsUnasked: true };
}

/** In tiles, unless it is legal only with its marks counted as letters, as "its it's" is. */
export function inTilesIfLegal(puzzle: SheetPuzzle, toLetters: ToLetters | undefined): SheetPuzzle {
  const tiled = inLetters(puzzle, toLetters);
  return toLetters || hasLegalSteps(tiled) || !hasLegalSteps(puzzle) ? tiled : puzzle;
}

/** Refuses, before any work is done on it, a ladder that is far beyond mending. */
export function checkLadderSize({ length }: readonly string[]): void {
  if (length <= 4 * MAX_STEPS) return;
  throw new WordLadderError(
    "too-large",
    `The ladder has ${length - 1} steps, and a page holds at most ${MAX_STEPS}. Split it.`,
  );
}
