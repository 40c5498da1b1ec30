// What a pupil sees of each word: its boxes, what to do, and its clue. Paper and the pupils' page draw these.

import { hasPar, runBetween } from "../core/words/leaps.js";
import { inBoxes, isSplit, soundStep } from "../core/words/sounds.js";
import { compareWords, fold, lettersOf, withoutMarks, writtenLetters } from "../core/words/word.js";
import { PICTURED } from "../languages/english/generated/pictures/index.js";
import { capital } from "../languages/sentences.js";
import { sheetSentences } from "../languages/sheet-sentences.js";
import { orderAt } from "./orders.js";
import { LISTEN } from "./pictures.js";
import {
  isBlank,
  isPictured,
  isShuffled,
  missingWords,
  practiceClue,
  printedClue,
  type Sheet,
  type SheetPuzzle,
  tilesOf,
} from "./sheet.js";
import { spelt } from "./spellings.js";
import { typedStep, unitsIn } from "./steps.js";

export interface Box {
  letter: string;
  /** An apostrophe, a hyphen or a full stop, which is printed after the box. */
  mark: string;
  /** The step brings this letter. The others stay from the word above. */
  fresh: boolean;
  /** It is the vowel of a split grapheme, whose e is in the next box but one. */
  linked?: boolean;
}

export interface Row {
  word: string;
  spelling: string;
  boxes: Box[];
  /** With sound steps. */
  graphemes?: string[];
  blank: boolean;
  /** It is a blank, shown with its answer. */
  solved?: boolean;
  order: string;
  clue: string;
  /** The name of what stands for the clue. */
  picture?: string;
}

export function rowsOf(sheet: Sheet, puzzle: SheetPuzzle): Row[] {
  const say = sheetSentences(sheet.language);
  const pictured = isPictured(sheet);
  return puzzle.ladder.map((word, at) => {
    const blank = isBlank(sheet, puzzle, at);
    return {
      word,
      spelling: spelt(puzzle, word),
      boxes: boxesAt(sheet, puzzle, at, blank && marksSteps(sheet, puzzle)),
      graphemes: unitsIn(puzzle, word)?.map(({ grapheme }) => grapheme),
      blank,
      order:
        pictured || isTerse(sheet, puzzle) || (at > 0 && isShuffled(sheet)) ? "" : orderAt(puzzle, at, say),
      clue: printedClue(sheet, puzzle, word),
      picture: pictured ? pictureOf(word, blank) : undefined,
    };
  });
}

export function pictureOf(word: string, blank: boolean): string | undefined {
  return PICTURED.has(fold(word)) ? fold(word) : blank ? LISTEN : undefined;
}

/** A box for each letter, or with sound steps for each grapheme. `marked` shows what the step brings. */
export function boxesAt(sheet: Sheet, puzzle: SheetPuzzle, at: number, marked: boolean): Box[] {
  const { ladder, moves } = puzzle;
  const [previous, word] = [marked ? ladder[at - 1] : undefined, ladder[at]!];
  const units = unitsIn(puzzle, word);
  if (!units)
    return boxesOf(sheet, word, spelt(puzzle, word), previous ? freshLetters(previous, word, moves) : []);
  const step = previous ? soundStep(unitsIn(puzzle, previous), units) : undefined;
  return inBoxes(units.map(({ grapheme }) => grapheme)).map(({ letters, of }, place) => ({
    letter: letters,
    mark: "",
    fresh: step?.at === of && step.come.length > 0,
    linked: place === of && isSplit(units[of]!.grapheme),
  }));
}

/** Not where the rungs are to be put in order, or any real word will do, unless it is for beginners. */
export function marksSteps(sheet: Sheet, puzzle: SheetPuzzle): boolean {
  if (isTerse(sheet, puzzle)) return false;
  return sheet.large || (sheet.showClues ? !isShuffled(sheet) : !hasPar(puzzle.moves));
}

/** Adults and a book's readers find for themselves which letter changes, unless a step may change several. */
export function isTerse({ book, clueKind, large }: Sheet, { moves }: SheetPuzzle): boolean {
  return (book === true || clueKind === "adult") && !large && hasPar(moves);
}

/** The places of the letters that a step brings. */
function freshLetters(from: string, to: string, moves: SheetPuzzle["moves"]): number[] {
  const step = typedStep(from, to, moves);
  if (step?.move !== "add-remove") return step?.positions ?? [];
  const { start, added } = runBetween(lettersOf(fold(from)), lettersOf(fold(to)));
  return added > 0 ? [start] : [];
}

/** The spelling words that are on no ladder. One that has no clue is there to be copied. */
export function practiceRows(sheet: Sheet): Row[] {
  return missingWords(sheet).map((spelling) => {
    const word = tilesOf(sheet, spelling);
    const clue = sheet.showClues && practiceClue(sheet, spelling)?.text.trim();
    const boxes = boxesOf(sheet, word, spelling, []);
    return {
      word,
      spelling,
      boxes,
      blank: true,
      order: "",
      clue: clue || sheetSentences(sheet.language).copy(spelling),
    };
  });
}

/** The word's tiles, with the capitals and marks of its spelling. */
function boxesOf(sheet: Sheet, word: string, spelling: string, fresh: readonly number[]): Box[] {
  const boxes: Box[] = [];
  const box = (letter: string, at: number): Box => ({ letter, mark: "", fresh: fresh.includes(at) });
  for (const written of spelling === word ? [] : writtenLetters(spelling)) {
    const tiles = tilesOf(sheet, written);
    if (tiles === "" && boxes.length > 0) boxes.at(-1)!.mark += written;
    const cased = written === fold(written) ? tiles : capital(tiles);
    for (const letter of writtenLetters(cased)) boxes.push(box(letter, boxes.length));
  }
  const isTrue = fold(boxes.map(({ letter }) => letter).join("")) === fold(word);
  return isTrue ? boxes : writtenLetters(word).map(box);
}

/** Its true spelling, if its boxes cannot show that: they may have no accents. */
function unshownSpelling({ word, spelling }: Pick<Row, "word" | "spelling">): string {
  return fold(withoutMarks(spelling)) === fold(withoutMarks(word)) ? "" : spelling;
}

/** Beside a word that is printed or found. */
export function besideKnown(row: Row, clue = row.clue): string {
  return [unshownSpelling(row), clue].filter(Boolean).join(": ");
}

/** The gap that a mark stands in, as a share of a box. */
export const MARK_WIDTH = 0.36;

/** A grapheme's box is this much wider than it is tall, to take two or three letters. */
export const SOUND_BOX = 1.2;

/** In boxes. */
export function widestRow(rows: readonly Row[]): number {
  const marksIn = ({ boxes }: Row): number => boxes.filter(({ mark }) => mark).length;
  return Math.max(...rows.map((row) => row.boxes.length + MARK_WIDTH * marksIn(row)));
}

/** For some of the words to practise, if the maker asked for word banks and they are not there to be copied. */
export function practiceBank({ wordBank, showClues }: Sheet, rows: readonly Row[]): string[] {
  const words = wordBank && showClues ? rows.map(({ spelling }) => spelling) : [];
  return words.sort((a, b) => compareWords(fold(a), fold(b)));
}

/** What a sheet needs beyond text: the names of its pictures, and whether any box is set in a beginner's type. */
export function artOf(sheet: Sheet): { names: string[]; needsFont: boolean } {
  const rows = isPictured(sheet) ? sheet.puzzles.flatMap((puzzle) => rowsOf(sheet, puzzle)) : [];
  return {
    names: [...new Set(rows.flatMap(({ picture }) => picture ?? []))],
    needsFont: sheet.puzzles.some(({ sounds }) => sounds),
  };
}
