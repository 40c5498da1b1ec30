// A `--puzzles` file as a sheet.

import { fold } from "../../core/words/word.js";
import type { SheetFile } from "../../worksheet/file/read.js";
import type { SheetOptions } from "../../worksheet/options.js";
import { blanksOf, clueKey, clueOf, type Sheet, type SheetPuzzle, tilesOf } from "../../worksheet/sheet.js";
import { spelt } from "../../worksheet/spellings.js";
import type { WordSource } from "../words/word-source.js";
import { withClueKind, withWordClues } from "./built-in-clues.js";
import { completePuzzles, inLanguage } from "./complete.js";
import { withClue, withPuzzle } from "./edit.js";

/** What there is to tell about a file, beyond the faults of its sheet. Ladders go by their lines. */
export interface FileFindings {
  /** Ladders that lack clues, and do not look to be in the language of the built-in ones. */
  foreign: number[];
  /** Set if others were taken to be in it, on little evidence: the words that got its clues, if any did. */
  assumed: string[] | undefined;
}

/** A file of this many words, all of them built in, is beyond doubt in their language. */
const TELLING_WORDS = 12;

/** `source` is in the file's language. `options` override the file's. */
export async function openSheet(
  source: WordSource,
  file: SheetFile,
  options: Partial<SheetOptions> = {},
): Promise<FileFindings & { sheet: Sheet }> {
  // Only by the kind that it was saved with can its built-in clues be told from its maker's.
  const { clueKind = file.sheet.clueKind } = options;
  let sheet: Sheet = { ...file.sheet, ...options, clueKind: file.sheet.clueKind };
  const read = file.ladders.map(({ puzzle }) => puzzle);
  const puzzles = await completePuzzles(
    source.withClues(sheet.clueKind),
    read.map((puzzle) => ({ ...puzzle, clues: [] })),
  );
  const filled = new Set<string>();
  for (const [index, puzzle] of puzzles.entries()) {
    const blanks = blanksOf(sheet, puzzle);
    const given = read[index]!.clues;
    for (const { word } of puzzle.clues)
      if (blanks.includes(word) && !given.some((clue) => clue.word === word)) filled.add(word);
    for (const { word, text, source } of given) {
      const builtIn = puzzle.clues.find((clue) => clue.word === word);
      if (source === "edit") sheet = withClue(sheet, clueKey(sheet, word, spelt(puzzle, word)), text);
      // A built-in clue stays one, so that WordNet's is still pointed out and an edit can be reset.
      if (blanks.includes(word) && (source === "edit" || text === builtIn?.text)) continue;
      puzzle.clues = [...puzzle.clues.filter((clue) => clue !== builtIn), { word, text, source: "file" }];
    }
  }

  const known = await inLanguage(source, read);
  for (const { word, text, source } of file.sheet.wordClues)
    if (source === "edit") sheet = withClue(sheet, clueKey(sheet, tilesOf(sheet, word), word), text);
  sheet = { ...sheet, wordClues: sheet.wordClues.filter(({ source }) => source !== "edit") };
  if (known.length === read.length) sheet = await withWordClues(source, sheet);
  const words = new Set(read.flatMap(({ ladder }) => ladder.map(fold)));
  const allKnown = known.length === read.length && puzzles.every(({ unknown }) => unknown.length === 0);
  const certain = source.named || (words.size >= TELLING_WORDS && allKnown);
  const guessed = sheet.showClues ? filled.size > 0 : known.some(({ request }) => request.typed);
  const lacksClues = (puzzle: SheetPuzzle): boolean =>
    sheet.showClues && blanksOf(sheet, puzzle).some((word) => !clueOf(sheet, puzzle, word));
  return {
    sheet: await withClueKind(source, { ...puzzles.reduce(withPuzzle, sheet), seed: sheet.seed }, clueKind),
    foreign: file.ladders
      .filter(({ puzzle }) => !known.includes(puzzle) && lacksClues(puzzle))
      .map(({ line }) => line),
    assumed: guessed && !certain ? [...(sheet.showClues ? filled : [])] : undefined,
  };
}
