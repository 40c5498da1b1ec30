// What a worksheet holds. It is all plain data, so it can pass to and from a worker.

import { type Move, type Step, stepBetween } from "../core/words/moves.js";
import { compareWords, fold, wordsInText } from "../core/words/word.js";
import type { Difficulty } from "../puzzle/difficulty.js";
import { hasOneOrder } from "../puzzle/one-order.js";
import { type Spellings, spellingOf } from "./spellings.js";

export type Paper = "a4" | "letter";

export const PAPERS: readonly Paper[] = ["a4", "letter"];
export const MAX_PUZZLES = 500;
/** A ladder this long fits either paper in the smallest boxes, given short clues and a short title. */
export const MAX_STEPS = 26;

export interface SheetPuzzle {
  /** The answer, both ends included, in the case in which it prints. */
  ladder: string[];
  moves: Move[];
  /** By the word as `ladder` spells it. A rung may have none. */
  clues: ReadonlyMap<string, string>;
  spellings?: Spellings;
  /** The rungs whose clue is WordNet's, and so was not written for children. */
  fromWordNet: string[];
  /** The ladder's steps, if it is known that no ladder has fewer. */
  par: number | undefined;
  /** Whether another ladder is as short or shorter; `undefined` if no word list can tell. */
  otherAnswers: boolean | undefined;
  /** What the two ends have in common. */
  caption?: string;
  difficulty?: Difficulty;
  /** Where a teacher's file has it, such as "Line 3", for messages. */
  place?: string;
}

/** How the ladders are set. */
export interface SheetStyle {
  showClues: boolean;
  /** Each ladder's missing words, in alphabetical order. */
  wordBank?: boolean;
  /** The last word is missing too. */
  hideLast?: boolean;
  /** The clues stand apart from the ladder, out of order. */
  shuffle?: boolean;
  /** Big boxes and type, with the letter to change marked. */
  large?: boolean;
}

export interface Sheet extends SheetStyle {
  title: string;
  /** A code such as "es". Missing for English. */
  language?: string;
  paper: Paper;
  seed?: string;
  /** Without it the file has no date, and the same sheet is the same bytes. */
  date?: Date;
  /** Where it can be played, and that address as a QR code. */
  online?: { link: string; code: boolean[][] };
  puzzles: readonly SheetPuzzle[];
}

/** The words between the ends. */
export function rungsOf(ladder: readonly string[]): string[] {
  return ladder.slice(1, -1);
}

/** The words that the solver fills in. */
export function blanksOf(ladder: readonly string[], { hideLast }: SheetStyle): string[] {
  return hideLast ? ladder.slice(1) : rungsOf(ladder);
}

/** The allowed move between two words as a teacher typed them, whatever their case. */
export function typedStep(from: string, to: string, moves: readonly Move[]): Step | undefined {
  const step = stepBetween(fold(from), fold(to), moves);
  if (step || !`${from}${to}`.includes("İ")) return step;
  // Whoever writes İ writes I for the dotless ı, so KIR and KİR are two words.
  const dotless = (word: string): string => fold(word.replaceAll("I", "ı"));
  return stepBetween(dotless(from), dotless(to), moves);
}

export function hasLegalSteps(ladder: readonly string[], moves: readonly Move[]): boolean {
  return ladder.slice(1).every((word, i) => typedStep(ladder[i]!, word, moves));
}

/** A caption that names the hidden word is left out. */
export function captionOf(
  { caption = "", ladder }: Pick<SheetPuzzle, "caption" | "ladder">,
  { hideLast }: SheetStyle,
): string {
  return hideLast && wordsInText(caption).includes(fold(ladder[ladder.length - 1]!)) ? "" : caption;
}

/** Its clue and, once it is `known`, its true spelling. */
export function besideWord(
  { clues, spellings }: Pick<SheetPuzzle, "clues" | "spellings">,
  word: string,
  known: boolean,
): string {
  return [known && spellingOf(spellings, word), clues.get(word)].filter(Boolean).join(": ");
}

/** The missing words, alphabetically. */
export function wordBankOf(ladder: readonly string[], style: SheetStyle): readonly string[] {
  const blanks = blanksOf(ladder, style);
  return unlike(
    [...blanks].sort((a, b) => compareWords(fold(a), fold(b))),
    blanks,
  );
}

/** The words as they are listed, unless that is the answer's own order or its reverse. Two words have no third order. */
export function unlike(listed: readonly string[], answer: readonly string[]): readonly string[] {
  const tells = answer.length > 2 && [`${answer}`, `${[...answer].reverse()}`].includes(`${listed}`);
  return tells ? [...listed.slice(1), ...listed.slice(0, 1)] : listed;
}

/** What a message calls a puzzle. */
export function placeOf(puzzle: SheetPuzzle, index: number): string {
  return puzzle.place ?? `Puzzle ${index + 1}`;
}

export function sharesMoves({ puzzles }: Pick<Sheet, "puzzles">): boolean {
  return new Set(puzzles.map((puzzle) => puzzle.moves.join())).size === 1;
}

export function whyNotShuffled(
  { ladder, moves }: Pick<SheetPuzzle, "ladder" | "moves">,
  style: SheetStyle,
): string | undefined {
  const areNeighbors = (a: string, b: string): boolean => typedStep(a, b, moves) !== undefined;
  if (!style.shuffle || hasOneOrder(ladder, areNeighbors, !style.hideLast)) return undefined;
  return "The rungs fit together in more than one order, so their clues cannot be shuffled. Change a rung, or keep the clues in order.";
}
