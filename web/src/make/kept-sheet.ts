// Sheets as the browser keeps them, each with its form.

import { knownLanguage } from "../../../src/languages/codes.js";
import { DIFFICULTIES } from "../../../src/puzzle/difficulty.js";
import { fieldsOf, isOneOf, isText, isTexts, itemsOf } from "../../../src/worksheet/fields.js";
import { readOptions } from "../../../src/worksheet/options.js";
import { CLAIMS } from "../../../src/worksheet/par.js";
import { isMoves, readLeftOut, readRequest } from "../../../src/worksheet/request.js";
import {
  LADDER_FLAGS,
  newPuzzle,
  readClues,
  type Sheet,
  type SheetPuzzle,
} from "../../../src/worksheet/sheet.js";
import { readSpellings } from "../../../src/worksheet/spellings.js";
import { keysLike, load, readItem, remove, save } from "../storage.js";
import { type Recipe, readRecipe } from "./recipe.js";
import { fromVersion1 } from "./version-1.js";

/** The first release had one sheet, under this key. It opens as the sheet of this id until that is saved. */
const ONLY_SHEET = { key: "sheet", id: "first" };
const PREFIX = "sheet:";
const UPGRADES = [fromVersion1];

export interface KeptSheet extends Sheet {
  /** The form, and the form as it was when it last made ladders. */
  recipe: Recipe;
  madeBy: Recipe;
  changedAt: number;
}

export function usualPaper(): Sheet["paper"] {
  return /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
}

function readPuzzle(data: unknown, index: number): SheetPuzzle[] {
  const { request, clues, spellings, sounds }: Record<string, unknown> = Object(data);
  const {
    ladder = [],
    moves = ["change"],
    ...fields
  } = fieldsOf<Omit<SheetPuzzle, "request" | "clues" | "spellings" | "sounds">>(data, {
    ...CLAIMS,
    ...LADDER_FLAGS,
    id: isText,
    ladder: isTexts,
    moves: isMoves,
    caption: isText,
    difficulty: isOneOf(DIFFICULTIES),
    unknown: isTexts,
    rare: isTexts,
  });
  const parts = {
    request: readRequest(request),
    clues: readClues(clues),
    spellings: readSpellings(spellings),
    sounds: readSpellings(sounds),
  };
  return ladder.length < 2 ? [] : [newPuzzle(ladder, moves, { id: `${index}`, ...fields, ...parts })];
}

/** Whatever is missing or damaged takes its default. */
export function readKeptSheet(data: Partial<Record<keyof KeptSheet, unknown>>): KeptSheet {
  const language = knownLanguage(data.language);
  return {
    ...readOptions({ paper: usualPaper(), ...data }),
    language,
    seed: typeof data.seed === "string" ? data.seed : undefined,
    words: itemsOf(data.words, isText),
    wordClues: readClues(data.wordClues),
    unplaced: readLeftOut(data.unplaced),
    puzzles: itemsOf(data.puzzles).flatMap(readPuzzle),
    edits: readClues(data.edits),
    rejected: itemsOf(data.rejected, isTexts),
    recipe: readRecipe(data.recipe, language),
    madeBy: readRecipe(data.madeBy ?? data.recipe, language),
    changedAt: typeof data.changedAt === "number" ? data.changedAt : 0,
  };
}

export function loadSheet(id: string): KeptSheet | undefined {
  const under = (key: string): KeptSheet | undefined => load(key, readKeptSheet, UPGRADES);
  return under(PREFIX + id) ?? (id === ONLY_SHEET.id ? under(ONLY_SHEET.key) : undefined);
}

/** With no sheet, it deletes. Returns whether that will survive a reload. */
export function saveSheet(id: string, sheet: KeptSheet | undefined): boolean {
  if (sheet) return save(PREFIX + id, readKeptSheet(sheet), readKeptSheet, UPGRADES);
  remove(PREFIX + id);
  if (id === ONLY_SHEET.id) remove(ONLY_SHEET.key);
  return true;
}

/** The latest first. */
export function allSheets(): { id: string; sheet: KeptSheet }[] {
  const ids = new Set([...keysLike(PREFIX).map((key) => key.slice(PREFIX.length)), ONLY_SHEET.id]);
  const sheets = [...ids].flatMap((id) => {
    const sheet = loadSheet(id);
    return sheet ? [{ id, sheet }] : [];
  });
  return sheets.sort((a, b) => b.sheet.changedAt - a.sheet.changedAt);
}

export function sheetKey(id: string): string {
  return PREFIX + id;
}

/** As it is stored, and back. */
export const sheetItem = (data: KeptSheet): object => ({ version: UPGRADES.length + 1, data });
export const readSheetItem = (item: unknown): KeptSheet | undefined =>
  readItem(item, readKeptSheet, UPGRADES);

/** The ids of the word lists that it needs. */
export function listsOf({ recipe, puzzles }: KeptSheet): string[] {
  return [recipe, ...puzzles.map(({ request }) => request)].flatMap(({ list }) => list ?? []);
}

/** The id of the sheet that a storage event is about, if it is about one. */
export function sheetIn({ key }: StorageEvent): string | undefined {
  return key?.split(`:${PREFIX}`)[1];
}
