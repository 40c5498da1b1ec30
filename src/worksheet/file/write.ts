// A sheet as a `--puzzles` file. What belongs to no one ladder goes in a comment, which any release passes over.

import { strToU8 } from "fflate";
import { readOptions } from "../options.js";
import { blanksOf, clueOf, missingWords, practiceClue, type Sheet, type SheetPuzzle } from "../sheet.js";
import { unitsIn } from "../steps.js";

export async function writeFile(sheet: Sheet): Promise<Uint8Array> {
  const { seed, words, unplaced } = sheet;
  // A built-in clue is found again. A word that is left out would get one, so none is written as an empty one.
  const practice = missingWords(sheet)
    .map((word) => ({ text: "", source: "file", ...practiceClue(sheet, word), word }))
    .filter(({ source }) => source === "file" || source === "edit");
  const heading = {
    ...readOptions(sheet),
    seed,
    ...(words.length > 0 && { words, unplaced }),
    ...(practice.length > 0 && { practice }),
    // Each ladder names the language, if there is one.
    ...(sheet.puzzles.length === 0 && { language: sheet.language }),
  };
  const lines = sheet.puzzles.map((puzzle) => JSON.stringify(fieldsFor(sheet, puzzle)));
  const text = [`# sheet: ${JSON.stringify(heading)}`, ...lines, ""].join("\n");
  // JSON leaves these three line breaks as they are.
  return strToU8(text.replace(/[\u0085\u2028\u2029]/g, " "));
}

function fieldsFor(sheet: Sheet, puzzle: SheetPuzzle): object {
  const { ladder, moves, caption, difficulty, spellings, request, par, otherAnswers } = puzzle;
  const clues = ladder.flatMap((word) => clueOf(sheet, puzzle, word) ?? []);
  // A blank that is left out would get the built-in clue.
  const texts = [
    ...blanksOf(sheet, puzzle).map((word) => [word, ""]),
    ...clues.map(({ word, text }) => [word, text]),
  ];
  const edited = clues.filter(({ source }) => source === "edit").map(({ word }) => word);
  return {
    ladder,
    moves,
    units:
      puzzle.sounds && ladder.map((word) => unitsIn(puzzle, word)?.map(({ grapheme }) => grapheme) ?? []),
    hideLast: puzzle.hideLast,
    leapsUnasked: puzzle.leapsUnasked,
    clues: Object.fromEntries(texts),
    edited: edited.length > 0 ? edited : undefined,
    caption,
    difficulty,
    language: sheet.language,
    spellings: spellings && Object.fromEntries(spellings),
    request,
    // Without the maker's list, these could not be worked out again.
    ...(request.list !== undefined && { par, otherAnswers }),
  };
}
