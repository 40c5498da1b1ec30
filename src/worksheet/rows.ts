// What a pupil sees of each word: its boxes, what to do, and its clue. Paper and the pupils' page draw these.

import { runBetween } from "../core/words/leaps.js";
import { compareWords, fold, lettersOf, withoutMarks, writtenLetters } from "../core/words/word.js";
import { capital } from "../languages/sentences.js";
import { sheetSentences } from "../languages/sheet-sentences.js";
import { orderAt } from "./orders.js";
import {
  isBlank,
  isShuffled,
  missingWords,
  practiceClue,
  printedClue,
  type Sheet,
  type SheetPuzzle,
  tilesOf,
  typedStep,
} from "./sheet.js";
import { spelt } from "./spellings.js";

export interface Box {
  letter: string;
  /** An apostrophe, a hyphen or a full stop, which is printed after the box. */
  mark: string;
  /** The step brings this letter. The others stay from the word above. */
  fresh: boolean;
}

export interface Row {
  word: string;
  spelling: string;
  boxes: Box[];
  blank: boolean;
  order: string;
  clue: string;
}

export function rowsOf(sheet: Sheet, puzzle: SheetPuzzle): Row[] {
  const { ladder, moves } = puzzle;
  const say = sheetSentences(sheet.language);
  return ladder.map((word, at) => {
    const [blank, spelling] = [isBlank(sheet, puzzle, at), spelt(puzzle, word)];
    const fresh = blank && marksSteps(sheet, puzzle) ? freshLetters(ladder[at - 1]!, word, moves) : [];
    return {
      word,
      spelling,
      boxes: boxesOf(sheet, word, spelling, fresh),
      blank,
      order: at > 0 && isShuffled(sheet) ? "" : orderAt(puzzle, at, say),
      clue: printedClue(sheet, puzzle, word),
    };
  });
}

/** Not where the rungs are to be put in order, or any real word will do, unless it is for beginners. */
export function marksSteps(sheet: Sheet, { moves }: SheetPuzzle): boolean {
  return sheet.large || (sheet.showClues ? !sheet.shuffle : moves.includes("leap"));
}

/** The places of the letters that a step brings. */
export function freshLetters(from: string, to: string, moves: SheetPuzzle["moves"]): number[] {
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
export function boxesOf(sheet: Sheet, word: string, spelling: string, fresh: readonly number[]): Box[] {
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
export function unshownSpelling({ word, spelling }: Pick<Row, "word" | "spelling">): string {
  return fold(withoutMarks(spelling)) === fold(withoutMarks(word)) ? "" : spelling;
}

/** Beside a word that is printed or found. */
export function besideKnown(row: Row, clue = row.clue): string {
  return [unshownSpelling(row), clue].filter(Boolean).join(": ");
}

/** The gap that a mark stands in, as a share of a box. */
export const MARK_WIDTH = 0.36;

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
