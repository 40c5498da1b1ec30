// Whatever is wrong with a sheet, worked out from the sheet alone. It needs no word list and no font,
// so Make asks at every key, and a warning lasts just as long as its cause.

import type { IllegalMove } from "../core/words/illegal-move.js";
import { type ChainMove, LETTER_MOVES } from "../core/words/leaps.js";
import { MOVES } from "../core/words/moves.js";
import { fold } from "../core/words/word.js";
import { wordsToldBy } from "../languages/told-words.js";
import { hasOneOrder } from "../puzzle/one-order.js";
import { misfitInBook } from "./book/section.js";
import { type TextKind, type Unprintable, whyUnprintable } from "./characters.js";
import { roomOn } from "./pdf/layout.js";
import { type Misfit, puzzleBlock } from "./pdf/puzzle-block.js";
import type { LeftOut } from "./request.js";
import {
  blanksOf,
  captionOf,
  clueOf,
  hasWrittenClues,
  hidesLast,
  isBlank,
  isShuffled,
  MAX_STEPS,
  missingWords,
  practiceClue,
  printedClue,
  type Sheet,
  type SheetPuzzle,
  tilesOf,
} from "./sheet.js";
import { spellingOf, spelt } from "./spellings.js";
import { hasLegalSteps, illegalStepAt, linksOf, stepAt, typedStep } from "./steps.js";

export type Output = "pdf" | "page" | "file" | "csv" | "svg" | "answer" | "zip";

type Problem =
  | { kind: "missing-word"; word: string; leftOut: LeftOut | undefined; isEnd: boolean }
  | { kind: "unprintable"; text: TextKind; word?: string; why: Unprintable }
  /** `needed` is a move that would make the step. */
  | { kind: "illegal-step"; move: IllegalMove; needed: ChainMove | undefined }
  | { kind: "unasked-leap"; previous: string; word: string }
  | { kind: "too-many-steps" | "several-orders" | "no-rungs" }
  | Misfit
  | { kind: "no-clue"; words: string[] }
  /** `of` is the index of the ladder that asks for the word. */
  | { kind: "printed-answer"; word: string; of: number }
  | { kind: "telling-clue"; word: string; told: string }
  | { kind: "wordnet-clue" | "unknown-word" | "rare-word" | "repeated-word"; word: string };

/** Its place is the index of a ladder, and of a word in that. With neither, it is the whole sheet's. */
export type SheetFault = Problem & { puzzle?: number; at?: number };

const DRAWN: Output[] = ["pdf", "svg", "answer", "zip"];

/** The other kinds only warn. Nothing stops a file, which is for keeping work whether it is finished or not. */
const STOPS: Partial<Record<Problem["kind"], Output[]>> = {
  "illegal-step": [...DRAWN, "page", "csv"],
  "too-many-steps": [...DRAWN, "page"],
  "several-orders": [...DRAWN, "page"],
  unprintable: DRAWN,
  "too-tall": ["pdf"],
  "too-wide": ["pdf"],
};

export function stops({ kind }: SheetFault, output: Output): boolean {
  return STOPS[kind]?.includes(output) ?? false;
}

/** For an end of a ladder: the index of a ladder that has that word as a blank, if one does. */
type AskerOf = (puzzle: SheetPuzzle, at: number) => number | undefined;

function askersOn(sheet: Sheet): AskerOf {
  // Among a book's many pages, a word that is printed on one gives nothing away on another.
  if (sheet.book) return () => undefined;
  const askedIn = new Map(
    sheet.puzzles.flatMap((puzzle, index) =>
      blanksOf(sheet, puzzle).map((word) => [fold(word), index] as const),
    ),
  );
  return (puzzle, at) => (isBlank(sheet, puzzle, at) ? undefined : askedIn.get(fold(puzzle.ladder[at]!)));
}

/** The count of that one kind of fault, which takes no layout. */
export function printedAnswers(sheet: Sheet): number {
  const askerOf = askersOn(sheet);
  return sheet.puzzles.flatMap((puzzle) => puzzle.ladder.filter((_, at) => askerOf(puzzle, at) !== undefined))
    .length;
}

export function faultsOf(sheet: Sheet): SheetFault[] {
  const askerOf = askersOn(sheet);
  const heading = [...unprintable("title", sheet.title), ...unprintable("seed", sheet.seed)];
  const room = heading.length === 0 ? roomOn(sheet) : undefined;
  const ofLadders = sheet.puzzles.flatMap((puzzle, index) => {
    const faults: SheetFault[] = [
      ...ladderFaults(sheet, puzzle),
      ...puzzle.ladder.flatMap((_, at) =>
        [...wordFaults(sheet, puzzle, at, askerOf), ...clueFaults(sheet, puzzle, at)].map((fault) => ({
          ...fault,
          at,
        })),
      ),
    ];
    // Only what can be drawn can be measured.
    if (room && !faults.some((fault) => stops(fault, "pdf"))) {
      const drawn = sheet.book ? misfitInBook(sheet, puzzle) : puzzleBlock(sheet, index, room);
      if (drawn && "kind" in drawn) faults.push(drawn);
    }
    return faults.map((fault) => ({ ...fault, puzzle: index }));
  });
  return [...heading, ...spellingFaults(sheet), ...ofLadders];
}

function spellingFaults(sheet: Sheet): Problem[] {
  const printed = new Set(
    sheet.puzzles.flatMap((puzzle) => puzzle.ladder.filter((_, at) => !isBlank(sheet, puzzle, at)).map(fold)),
  );
  return missingWords(sheet).flatMap((word): Problem[] => {
    const leftOut = sheet.unplaced.find((other) => other.word === word);
    const clue = sheet.showClues ? practiceClue(sheet, word) : undefined;
    return [
      { kind: "missing-word", word, leftOut, isEnd: printed.has(tilesOf(sheet, word)) },
      ...unprintable("clue", clue?.text, word),
      ...(clue?.source === "wordnet" ? [{ kind: "wordnet-clue" as const, word }] : []),
    ];
  });
}

function ladderFaults(sheet: Sheet, puzzle: SheetPuzzle): Problem[] {
  const { ladder, moves, spellings } = puzzle;
  const faults = unprintable("caption", captionOf(sheet, puzzle));
  const blanks = blanksOf(sheet, puzzle);
  if (ladder.length > MAX_STEPS + 1) faults.push({ kind: "too-many-steps" });
  else if (
    isShuffled(sheet) &&
    hasLegalSteps(puzzle) &&
    !hasOneOrder(ladder.map(fold), moves, !hidesLast(sheet, puzzle), linksOf(puzzle))
  )
    faults.push({ kind: "several-orders" });
  if (blanks.length === 0 && hasLegalSteps(puzzle)) faults.push({ kind: "no-rungs" });
  const bare = hasWrittenClues(sheet) ? blanks.filter((word) => !printedClue(sheet, puzzle, word)) : [];
  if (bare.length > 0)
    faults.push({ kind: "no-clue", words: bare.map((word) => spellingOf(spellings, word) ?? word) });
  return faults;
}

function wordFaults(sheet: Sheet, puzzle: SheetPuzzle, at: number, askerOf: AskerOf): Problem[] {
  const { ladder, request } = puzzle;
  const [previous, word] = [ladder[at - 1], ladder[at]!];
  const spelling = spelt(puzzle, word);
  const faults = unprintable("word", word + spelling, word);
  if (previous !== undefined && !stepAt(puzzle, at)) {
    const needed = linksOf(puzzle) ? undefined : typedStep(previous, word, LETTER_MOVES)?.move;
    faults.push({ kind: "illegal-step", move: illegalStepAt(puzzle, at), needed });
  } else if (previous !== undefined && puzzle.leapsUnasked && !typedStep(previous, word, MOVES))
    faults.push({ kind: "unasked-leap", previous: spelt(puzzle, previous), word: spelling });
  const of = askerOf(puzzle, at);
  if (of !== undefined) faults.push({ kind: "printed-answer", word: spelling, of });
  // Twice in a row is an illegal step.
  if (ladder.map(fold).indexOf(fold(word)) < at - 1) faults.push({ kind: "repeated-word", word: spelling });
  if (puzzle.unknown.includes(word)) faults.push({ kind: "unknown-word", word: spelling });
  // A word that the maker asked for is wanted, however rare.
  const asked = (): string[] =>
    [...sheet.words, request.from ?? "", request.to ?? ""].map((own) => tilesOf(sheet, own));
  if (puzzle.rare.includes(word) && !asked().includes(fold(word)))
    faults.push({ kind: "rare-word", word: spelling });
  return faults;
}

function clueFaults(sheet: Sheet, puzzle: SheetPuzzle, at: number): Problem[] {
  const word = puzzle.ladder[at]!;
  const clue = printedClue(sheet, puzzle, word);
  if (!clue) return [];
  const faults = unprintable("clue", clue, word);
  const told = wordsToldBy(clue, sheet.language);
  const spelling = spelt(puzzle, word);
  for (const blank of new Set(blanksOf(sheet, puzzle)))
    if (told.has(fold(blank)))
      faults.push({ kind: "telling-clue", word: spelling, told: spelt(puzzle, blank) });
  if (clueOf(sheet, puzzle, word)!.source === "wordnet")
    faults.push({ kind: "wordnet-clue", word: spelling });
  return faults;
}

function unprintable(kind: TextKind, text = "", word?: string): Problem[] {
  const why = whyUnprintable(kind, text);
  return why ? [{ kind: "unprintable", text: kind, word, why }] : [];
}
