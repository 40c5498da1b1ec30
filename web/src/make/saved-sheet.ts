// Worksheets in the making, as they are stored.

import { sheetSentences } from "../../../src/messages/in-language.js";
import { DIFFICULTIES } from "../../../src/puzzle/difficulty.js";
import { PAPERS, type Paper, type SheetPuzzle, type SheetStyle } from "../../../src/worksheet/sheet.js";
import { readSpellings } from "../../../src/worksheet/spellings.js";
import { isRecord, isStrings, keysLike, load, oneOf, remove, save, textOf } from "../storage.js";
import { type Recipe, readMoves, readRecipe } from "./recipe.js";

/** The first release had one sheet, under this key. It opens as the sheet of this id until that is saved. */
const ONLY_SHEET = { key: "sheet", id: "first" };
const PREFIX = "sheet:";

/** Pairs rather than an object, since "constructor" is a word. */
export type Clues = [word: string, clue: string][];

export interface DraftPuzzle extends Omit<SheetPuzzle, "clues" | "place"> {
  id: string;
  /** As they came: built in, or from a file. Each prints only while its word is a blank. */
  clues: Clues;
  /** Those that a file gave to the ends, which print beside them. */
  endClues: Clues;
  unknown: string[];
}

export interface Draft extends Required<SheetStyle> {
  /** The form, and the form as it was when it last made puzzles. */
  recipe: Recipe;
  madeBy: Recipe;
  title: string;
  paper: Paper;
  /** Whether the PDF has a QR code, where the app is hosted. */
  code: boolean;
  /** Missing once a puzzle has been changed, since the seed then no longer makes this sheet. */
  seed: string | undefined;
  puzzles: DraftPuzzle[];
  /** The maker's own clues. Each applies wherever its word is a blank on this sheet. */
  edits: Clues;
  /** Ladders that were rerolled, and so are not dealt again. */
  rejected: string[][];
  changedAt: number;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const stringsOf = (value: unknown): string[] => (isStrings(value) ? value : []);

function readClues(value: unknown): Clues {
  return listOf(value).filter((pair): pair is Clues[0] => isStrings(pair) && pair.length === 2);
}

function readPuzzle(value: unknown, index: number): DraftPuzzle[] {
  if (!isRecord(value) || !isStrings(value.ladder) || value.ladder.length < 2) return [];
  return [
    {
      id: textOf(value.id) ?? String(index),
      ladder: value.ladder,
      moves: readMoves(value.moves),
      par: typeof value.par === "number" ? value.par : undefined,
      otherAnswers: oneOf(value.otherAnswers, [true, false], undefined),
      caption: textOf(value.caption),
      difficulty: oneOf(value.difficulty, DIFFICULTIES, undefined),
      fromWordNet: stringsOf(value.fromWordNet),
      unknown: stringsOf(value.unknown),
      clues: readClues(value.clues),
      endClues: readClues(value.endClues),
      spellings: readSpellings(value.spellings),
    },
  ];
}

/** Whatever is missing or damaged takes its default. */
export function readDraft(data: Partial<Record<keyof Draft, unknown>>): Draft {
  const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
  const recipe = readRecipe(Object(data.recipe));
  return {
    recipe,
    madeBy: readRecipe(Object(data.madeBy ?? data.recipe)),
    title: textOf(data.title) ?? defaultTitle(recipe),
    paper: oneOf(data.paper, PAPERS, usesLetter ? "letter" : "a4"),
    showClues: data.showClues !== false,
    wordBank: data.wordBank === true,
    hideLast: data.hideLast === true,
    shuffle: data.shuffle === true,
    large: data.large === true,
    code: data.code === true,
    seed: textOf(data.seed),
    puzzles: listOf(data.puzzles).flatMap(readPuzzle),
    edits: readClues(data.edits),
    rejected: listOf(data.rejected).filter(isStrings),
    changedAt: typeof data.changedAt === "number" ? data.changedAt : 0,
  };
}

export const defaultTitle = ({ language }: Recipe): string => sheetSentences(language).title;

export function loadDraft(id: string): Draft | undefined {
  return load(PREFIX + id, readDraft) ?? (id === ONLY_SHEET.id ? load(ONLY_SHEET.key, readDraft) : undefined);
}

/** With no draft, it deletes. Returns whether that will survive a reload. */
export function saveDraft(id: string, draft: Draft | undefined): boolean {
  if (draft) return save(PREFIX + id, readDraft(draft), readDraft);
  remove(PREFIX + id);
  if (id === ONLY_SHEET.id) remove(ONLY_SHEET.key);
  return true;
}

/** The latest first. */
export function allDrafts(): { id: string; draft: Draft }[] {
  const ids = new Set([...keysLike(PREFIX).map((key) => key.slice(PREFIX.length)), ONLY_SHEET.id]);
  const drafts = [...ids].flatMap((id) => {
    const draft = loadDraft(id);
    return draft ? [{ id, draft }] : [];
  });
  return drafts.sort((a, b) => b.draft.changedAt - a.draft.changedAt);
}

/** The id of the sheet that a storage event is about, if it is about one. */
export function sheetIn({ key }: StorageEvent): string | undefined {
  return key?.split(`:${PREFIX}`)[1];
}
