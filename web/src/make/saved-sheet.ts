// The worksheet in the making, as it is stored.

import type { Vocabulary } from "../../../src/english.js";
import type { Difficulty } from "../../../src/index.js";
import {
  DEFAULT_TITLE,
  MOVES,
  PAPERS,
  type Paper,
  type Sheet,
  type SheetPuzzle,
} from "../../../src/jobs/input.js";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES, VOCABULARY_CHOICES, valuesOf } from "../choices.js";
import { isRecord, isStrings, load, save } from "../storage.js";

const KEY = "sheet";
export const MOST_PUZZLES = 100;

export interface SheetRequest {
  count: number;
  length: number;
  difficulty: Difficulty | undefined;
  vocabulary: Vocabulary;
}

/** Pairs rather than an object, since "constructor" is a word. */
type Clues = [word: string, clue: string][];

export interface DraftPuzzle
  extends Pick<SheetPuzzle, "ladder" | "moves" | "par" | "otherAnswers" | "fromWordNet"> {
  clues: Clues;
}

export interface Draft {
  /** What the puzzles were made to. Version 1 of the storage gives it this name. */
  recipe: SheetRequest;
  title: string;
  paper: Paper;
  showClues: boolean;
  /** Missing once a puzzle has been replaced, since the seed then no longer makes this sheet. */
  seed: string | undefined;
  puzzles: DraftPuzzle[];
  /** The user's own clues. They outlast the puzzles, and return whenever their word does. */
  edits: Clues;
}

function oneOf<T>(value: unknown, choices: readonly T[], otherwise: T): T {
  return choices.includes(value as T) ? (value as T) : otherwise;
}

function readClues(value: unknown): Clues {
  return Array.isArray(value)
    ? value.filter((pair): pair is Clues[0] => isStrings(pair) && pair.length === 2)
    : [];
}

function readPuzzle(value: unknown): DraftPuzzle[] {
  if (!isRecord(value) || !isStrings(value.ladder) || value.ladder.length < 2) return [];
  const moves = MOVES.filter((move) => isStrings(value.moves) && value.moves.includes(move));
  return [
    {
      ladder: value.ladder,
      moves: moves.length > 0 ? moves : ["change"],
      par: typeof value.par === "number" ? value.par : undefined,
      otherAnswers: oneOf(value.otherAnswers, [true, false], undefined),
      fromWordNet: isStrings(value.fromWordNet) ? value.fromWordNet : [],
      clues: readClues(value.clues),
    },
  ];
}

/** Whatever is missing or damaged takes its default. */
function readDraft(data: Record<string, unknown>): Draft {
  const recipe = isRecord(data.recipe) ? data.recipe : {};
  const counts = Array.from({ length: MOST_PUZZLES }, (_, i) => i + 1);
  const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
  return {
    recipe: {
      count: oneOf(recipe.count, counts, 6),
      length: oneOf(recipe.length, valuesOf(LENGTH_CHOICES), 4),
      difficulty: oneOf(recipe.difficulty, valuesOf(DIFFICULTY_CHOICES), undefined),
      vocabulary: oneOf(recipe.vocabulary, valuesOf(VOCABULARY_CHOICES), "kids"),
    },
    title: typeof data.title === "string" ? data.title : DEFAULT_TITLE,
    paper: oneOf(data.paper, PAPERS, usesLetter ? "letter" : "a4"),
    showClues: data.showClues !== false,
    seed: typeof data.seed === "string" ? data.seed : undefined,
    puzzles: Array.isArray(data.puzzles) ? data.puzzles.flatMap(readPuzzle) : [],
    edits: readClues(data.edits),
  };
}

export function loadDraft(): Draft {
  return load(KEY, readDraft) ?? readDraft({});
}

export function saveDraft(draft: Draft): boolean {
  return save(KEY, draft, readDraft);
}

export function toDraftPuzzle({
  ladder,
  moves,
  par,
  otherAnswers,
  fromWordNet,
  clues,
}: SheetPuzzle): DraftPuzzle {
  return { ladder, moves, par, otherAnswers, fromWordNet, clues: [...clues] };
}

export function cluesOf(puzzle: DraftPuzzle, edits: Clues): Map<string, string> {
  return new Map([...puzzle.clues, ...edits.filter(([word]) => puzzle.ladder.includes(word))]);
}

export function toSheet({ title, paper, seed, showClues, puzzles, edits }: Draft): Sheet {
  const toPrint = (puzzle: DraftPuzzle): SheetPuzzle => ({
    ...puzzle,
    clues: new Map([...cluesOf(puzzle, edits)].filter(([, clue]) => clue.trim() !== "")),
    fromWordNet: puzzle.fromWordNet.filter((word) => !edits.some(([edited]) => edited === word)),
  });
  return { title: title.trim() || DEFAULT_TITLE, paper, seed, showClues, puzzles: puzzles.map(toPrint) };
}
