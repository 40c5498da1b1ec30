// Reads a teacher's puzzles; docs/worksheets.md has the format. Only `ladder`, `moves` and `clues`
// are read, since the other fields that `generate` writes go stale when a ladder is edited.

import { WordLadderError } from "../core/errors.js";
import { checkArray, checkMoves } from "../core/options.js";
import { grouped, printable, quote } from "../core/text.js";
import { MOVES, type Move } from "../core/words/moves.js";
import { fold, toWord } from "../core/words/word.js";
import { addClues } from "../jobs/clues.js";
import { lengthsFor, WordSource } from "../jobs/word-source.js";
import { whyIllegal } from "../messages/game.js";
import { jsonObjects } from "./json-objects.js";
import { judgeLadder } from "./par.js";
import { MAX_PUZZLES, MAX_STEPS, moveBetween, type SheetPuzzle } from "./sheet.js";

const MAX_FILE_CHARACTERS = 2_000_000;

export interface PuzzleFile {
  puzzles: SheetPuzzle[];
  /** What was passed over, a sentence each. */
  notes: string[];
}

/** With clues, it fills in those that the file leaves out. Without, it works out par. */
export async function readPuzzles(text: string, withClues: boolean): Promise<PuzzleFile> {
  if (text.length > MAX_FILE_CHARACTERS) throw tooMany(`${grouped(MAX_FILE_CHARACTERS)} characters`);
  const puzzles: SheetPuzzle[] = [];
  const notes: string[] = [];
  for (const { line, fields } of jsonObjects(text)) {
    if (puzzles.length === MAX_PUZZLES) throw tooMany(`${MAX_PUZZLES} puzzles`);
    const place = `Line ${line}`;
    try {
      puzzles.push({ ...puzzleOf(fields, (note) => notes.push(`${place} ${note}`)), place });
    } catch (error) {
      throw error instanceof WordLadderError
        ? new WordLadderError(error.code, `${place}: ${error.message}`)
        : error;
    }
  }
  if (puzzles.length === 0) throw invalid("The file holds no puzzle. Make some with generate --json.");
  return withClues
    ? { puzzles: await addClues(puzzles), notes }
    : { puzzles: await addPar(puzzles), notes: [] };
}

function puzzleOf(fields: Record<string, unknown>, note: (text: string) => void): SheetPuzzle {
  const ladder = ladderOf(fields.ladder);
  const moves = checkMoves((fields.moves ?? ["change"]) as unknown[]);
  for (let at = 1; at < ladder.length; at++) checkStep(ladder[at - 1]!, ladder[at]!, moves);
  const clues = cluesOf(fields.clues ?? {}, ladder, note);
  return { ladder, moves, clues, fromWordNet: [], par: undefined, otherAnswers: undefined };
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

function checkStep(from: string, to: string, moves: readonly Move[]): void {
  if (moveBetween(from, to, moves)) return;
  if (fold(from) === fold(to)) throw invalid(`${quote(to)} comes twice in a row. Remove one.`);
  const needed = moveBetween(from, to, MOVES);
  const fix = needed
    ? ` To allow this one, give the puzzle "moves": ${JSON.stringify([...moves, needed])}.`
    : "";
  throw invalid(printable(whyIllegal(fold(from), fold(to), moves)) + fix);
}

function cluesOf(
  value: unknown,
  ladder: readonly string[],
  note: (text: string) => void,
): Map<string, string> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalid(`"clues" must be an object such as {"cot": "A small bed"}, not ${quote(value)}.`);
  }
  const clues = new Map<string, string>();
  for (const [key, clue] of Object.entries(value)) {
    if (clue === null) continue;
    if (typeof clue !== "string") {
      throw invalid(`The clue for ${quote(key)} must be text in double quotes, not ${quote(clue)}.`);
    }
    const words = ladder.filter((word) => fold(word) === fold(key));
    if (words.length === 0) note(`has a clue for ${quote(key)}, which is not in its ladder.`);
    for (const word of words) clues.set(word, clue);
  }
  return clues;
}

async function addPar(puzzles: readonly SheetPuzzle[]): Promise<SheetPuzzle[]> {
  const lengths = lengthsFor(
    puzzles.flatMap((puzzle) => puzzle.ladder.map(fold)),
    puzzles.flatMap((puzzle) => puzzle.moves),
  );
  const english = await new WordSource().accepted(lengths);
  return puzzles.map((puzzle) => ({ ...puzzle, ...judgeLadder(english, puzzle.ladder, puzzle.moves) }));
}

function invalid(message: string): WordLadderError {
  return new WordLadderError("invalid-list", message);
}

function tooMany(limit: string): WordLadderError {
  return new WordLadderError("too-large", `The file holds more than ${limit}, which is the limit. Split it.`);
}
