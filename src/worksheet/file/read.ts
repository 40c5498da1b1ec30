// Reads a teacher's puzzles; docs/worksheets.md has the format. Most fields that our commands write
// go stale when a ladder is edited, and so are not read.

import { WordLadderError } from "../../core/errors.js";
import { checkArray } from "../../core/options.js";
import { grouped, quote } from "../../core/text.js";
import { type IllegalMove, illegalMove } from "../../core/words/illegal-move.js";
import { MOVES, type Move } from "../../core/words/moves.js";
import { checkMoves } from "../../core/words/rules.js";
import { fold, lettersOf, toWord } from "../../core/words/word.js";
import { difficultyOf } from "../../puzzle/difficulty.js";
import { MAX_PUZZLES, MAX_STEPS, type SheetPuzzle, typedStep } from "../sheet.js";
import { inLetters, readSpellings, type ToLetters } from "../spellings.js";
import { EXAMPLE, entriesIn, type FileEntry } from "./entries.js";

const MAX_FILE_CHARACTERS = 2_000_000;

/** A step that none of a puzzle's moves makes. `needed` is a move that would. */
export interface BadStep {
  move: IllegalMove;
  /** The step's second word, as it was typed. */
  typed: string;
  needed: Move | undefined;
  /** It is the first step of a line of plain words, which may be no ladder at all. */
  mayBeTitle: boolean;
}

export interface FilePuzzle {
  puzzle: SheetPuzzle & { place: string };
  badStep: BadStep | undefined;
  /** The words that have a clue, but are not in the ladder. */
  strayClues: string[];
}

/** The language that a file's puzzles name, if any does. Throws if they name several. */
export function languageIn(text: string): unknown {
  checkSize(text);
  const [first, ...others] = [...entriesIn(text)].filter(({ fields }) => fields.language != null);
  const other = others.find(({ fields }) => fields.language !== first!.fields.language);
  if (!other) return first?.fields.language;
  throw invalid(
    `Line ${other.line} names another language than line ${first!.line}. A sheet has one, so split the file.`,
  );
}

function checkSize(text: string): void {
  if (text.length > MAX_FILE_CHARACTERS) throw tooMany(`${grouped(MAX_FILE_CHARACTERS)} characters`);
}

/** `toLetters` is for a language whose tiles have no accents. `unsolved` is the place of a result that says there is no ladder. Throws on reaching a puzzle that is not in the format. */
export function* puzzlesIn(
  text: string,
  toLetters?: ToLetters,
): Generator<FilePuzzle | { unsolved: string }> {
  checkSize(text);
  let count = 0;
  for (const entry of entriesIn(text)) {
    const place = `Line ${entry.line}`;
    if (entry.fields.found === false && entry.fields.ladder === undefined) {
      yield { unsolved: place };
      continue;
    }
    if (++count > MAX_PUZZLES) throw tooMany(`${MAX_PUZZLES} puzzles`);
    try {
      yield puzzleOf(entry, place, toLetters);
    } catch (error) {
      throw error instanceof WordLadderError
        ? new WordLadderError(error.code, `${place}: ${error.message}`)
        : error;
    }
  }
  if (count === 0) throw invalid(`The file holds no puzzle. Write one on each line, as in ${EXAMPLE}.`);
}

function puzzleOf({ fields, bare }: FileEntry, place: string, toLetters: ToLetters | undefined): FilePuzzle {
  const typed = ladderOf(fields.ladder);
  const { clues: given, strayClues } = cluesOf(fields.clues ?? {}, typed, toLetters ?? fold);
  const read = {
    ladder: typed,
    clues: given,
    spellings: toLetters && readSpellings(Object.entries(Object(fields.spellings))),
  };
  const { ladder, clues, spellings } = toLetters ? inLetters(read, toLetters) : read;
  const moves = bare ? movesUsed(ladder) : checkMoves((fields.moves ?? ["change"]) as unknown[]);
  const caption = typeof fields.caption === "string" ? fields.caption : undefined;
  // A grade stands only while it is true of the ladder.
  const [from, to] = [ladder[0]!, ladder.at(-1)!].map((end) => lettersOf(fold(end)));
  const grade = difficultyOf(from!, to!, ladder.length - 1, moves);
  const difficulty = fields.difficulty === grade ? grade : undefined;
  const puzzle = {
    ladder,
    moves,
    clues,
    spellings,
    fromWordNet: [],
    par: undefined,
    otherAnswers: undefined,
    place,
    caption,
    difficulty,
  };
  return { puzzle, badStep: badStepOf(ladder, moves, bare), strayClues };
}

function movesUsed(ladder: readonly string[]): Move[] {
  return checkMoves(ladder.slice(1).map((word, i) => typedStep(ladder[i]!, word, MOVES)?.move ?? "change"));
}

function badStepOf(ladder: readonly string[], moves: readonly Move[], bare: boolean): BadStep | undefined {
  const at = ladder.findIndex((word, i) => i > 0 && !typedStep(ladder[i - 1]!, word, moves));
  if (at < 0) return undefined;
  const [previous, typed] = [ladder[at - 1]!, ladder[at]!];
  return {
    move: illegalMove(fold(previous), fold(typed), moves),
    typed,
    mayBeTitle: bare && at === 1,
    needed: typedStep(previous, typed, MOVES)?.move,
  };
}

function ladderOf(value: unknown): string[] {
  const example = '["cat", "cot", "dot"]';
  if (value === undefined) throw invalid(`The puzzle has no "ladder". Add one, as in "ladder": ${example}.`);
  const words = checkArray('"ladder"', value as string[], example);
  if (words.length < 2) throw invalid(`A ladder needs at least its two ends, as in ${example}.`);
  if (words.length > MAX_STEPS + 1) {
    throw new WordLadderError(
      "too-large",
      `The ladder has ${words.length - 1} steps, and a page holds at most ${MAX_STEPS}. Split it in two.`,
    );
  }
  words.forEach(toWord);
  return words.map((word) => word.trim().normalize("NFC"));
}

function cluesOf(
  value: unknown,
  ladder: readonly string[],
  toLetters: ToLetters,
): { clues: Map<string, string>; strayClues: string[] } {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalid(`"clues" must be an object such as {"cot": "A small bed"}, not ${quote(value)}.`);
  }
  const clues = new Map<string, string>();
  const strayClues: string[] = [];
  for (const [key, clue] of Object.entries(value)) {
    if (clue === null) continue;
    if (typeof clue !== "string") {
      throw invalid(`The clue for ${quote(key)} must be text in double quotes, not ${quote(clue)}.`);
    }
    const words = ladder.filter((word) => toLetters(word) === toLetters(key));
    if (words.length === 0) strayClues.push(key);
    // A key that is spelt just as the word is outranks one that differs in case.
    for (const word of words) if (word === key || !Object.hasOwn(value, word)) clues.set(word, clue);
  }
  return { clues, strayClues };
}

function invalid(message: string): WordLadderError {
  return new WordLadderError("invalid-list", message);
}

function tooMany(limit: string): WordLadderError {
  return new WordLadderError("too-large", `The file holds more than ${limit}, which is the limit. Split it.`);
}
