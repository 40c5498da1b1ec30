// What a front end needs to turn typed text into a request: the choices, the limits and their checks.

export { WordLadderError } from "../core/errors.js";
export { checkChoice, checkStepRange, type StepRange } from "../core/options.js";
export { PREFERENCES } from "../core/search/solve.js";
export { MOVES } from "../core/words/moves.js";
export { type CheckedRules, checkMoves, checkRules, type LadderRequest } from "../core/words/rules.js";
export { typedRungs } from "../core/words/slots.js";
export { fold, lengthOf, toWord, wordsInText, writtenLetters } from "../core/words/word.js";
export { VOCABULARIES } from "../languages/language.js";
export type { ListNote } from "../lists/advice.js";
export { badList, MAX_BYTES, tooManyBytes } from "../lists/refusals.js";
export { FORMATS, type Report } from "../lists/types.js";
export { MAX_INCLUDED } from "../puzzle/chains/options.js";
export { DIFFICULTIES } from "../puzzle/difficulty.js";
export { FEWEST_STEPS } from "../puzzle/generate-options.js";
export { CLUE_LEVEL, HINT_LEVELS } from "../puzzle/hint.js";
export { seedFrom } from "../puzzle/seed.js";
export {
  besideWord,
  blanksOf,
  captionOf,
  MAX_PUZZLES,
  PAPERS,
  type Paper,
  type Sheet,
  type SheetPuzzle,
  type SheetStyle,
  typedStep,
  wordBankOf,
} from "../worksheet/sheet.js";
export { readSpellings, type Spellings, spellingOf, withSpelling } from "../worksheet/spellings.js";
export { settingsIn, writePuzzleFile } from "../worksheet/write-puzzle-file.js";
export { splitWords, typedWords } from "./typed-words.js";
