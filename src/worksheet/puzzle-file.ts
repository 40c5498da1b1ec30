// Reads a teacher's puzzles; docs/worksheets.md has the format. Only `ladder`, `moves` and `clues`
// are read, since the other fields that `generate` writes go stale when a ladder is edited.

import { WordLadderError } from "../core/errors.js";
import { checkArray } from "../core/options.js";
import { grouped, quote } from "../core/text.js";
import { type IllegalMove, illegalMove } from "../core/words/illegal-move.js";
import { MOVES, type Move } from "../core/words/moves.js";
import { checkMoves } from "../core/words/rules.js";
import { fold, toWord } from "../core/words/word.js";
import { EXAMPLE, jsonObjects } from "./json-objects.js";
import { MAX_PUZZLES, MAX_STEPS, moveBetween, type SheetPuzzle } from "./sheet.js";

const MAX_FILE_CHARACTERS = 2_000_000;

/** A step that none of a puzzle's moves makes. `needed` is a move that would. */
export interface BadStep {
  move: IllegalMove;
  /** The step's second word, as it was typed. */
  typed: string;
  needed: Move | undefined;
}

export interface FilePuzzle {
  puzzle: SheetPuzzle & { place: string };
  badStep: BadStep | undefined;
  /** The words that have a clue, but are not in the ladder. */
  strayClues: string[];
}

/** Throws on reaching a puzzle that is not in the format. */
export function* puzzlesIn(text: string): Generator<FilePuzzle> {
  if (text.length > MAX_FILE_CHARACTERS) throw tooMany(`${grouped(MAX_FILE_CHARACTERS)} characters`);
  let count = 0;
  for (const { line, fields } of jsonObjects(text)) {
    if (++count > MAX_PUZZLES) throw tooMany(`${MAX_PUZZLES} puzzles`);
    const place = `Line ${line}`;
    try {
      yield puzzleOf(fields, place);
    } catch (error) {
      throw error instanceof WordLadderError
        ? new WordLadderError(error.code, `${place}: ${error.message}`)
        : error;
    }
  }
  if (count === 0) throw invalid(`The file holds no puzzle. Write one on each line, as in ${EXAMPLE}.`);
}

function puzzleOf(fields: Record<string, unknown>, place: string): FilePuzzle {
  const ladder = ladderOf(fields.ladder);
  const moves = checkMoves((fields.moves ?? ["change"]) as unknown[]);
  const { clues, strayClues } = cluesOf(fields.clues ?? {}, ladder);
  const puzzle = { ladder, moves, clues, fromWordNet: [], par: undefined, otherAnswers: undefined, place };
  return { puzzle, badStep: badStepOf(ladder, moves), strayClues };
}

function badStepOf(ladder: readonly string[], moves: readonly Move[]): BadStep | undefined {
  const at = ladder.findIndex((word, i) => i > 0 && !moveBetween(ladder[i - 1]!, word, moves));
  if (at < 0) return undefined;
  const [previous, typed] = [ladder[at - 1]!, ladder[at]!];
  return {
    move: illegalMove(fold(previous), fold(typed), moves),
    typed,
    needed: moveBetween(previous, typed, MOVES),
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
    const words = ladder.filter((word) => fold(word) === fold(key));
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
