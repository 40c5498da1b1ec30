// Reads a teacher's puzzles; docs/worksheets.md has the format. Most fields that our commands write
// go stale when a ladder is edited, and so are not read.

import { WordLadderError } from "../../core/errors.js";
import { checkArray } from "../../core/options.js";
import { grouped, quote } from "../../core/text.js";
import { type ChainMove, checkChainMoves, hasPar, plainMoves } from "../../core/words/leaps.js";
import { inBoxes, writeUnits } from "../../core/words/sounds.js";
import { fold, lettersOf, plainMarks, toWord } from "../../core/words/word.js";
import { checkLanguage, LANGUAGES, type LanguageCode, unlessEnglish } from "../../languages/codes.js";
import { isGrapheme, usualUnit } from "../../languages/english/graphemes.js";
import { difficultyOf } from "../../puzzle/difficulty.js";
import { fieldsOf, isText, isTexts, itemsOf } from "../fields.js";
import { readOptions } from "../options.js";
import { CLAIMS, type Claims } from "../par.js";
import { readLeftOut, readRequest } from "../request.js";
import {
  checkLadderSize,
  inTilesIfLegal,
  LADDER_FLAGS,
  MAX_PUZZLES,
  MAX_WORDS,
  movesUsed,
  newPuzzle,
  newSheet,
  readClues,
  type Sheet,
  type SheetPuzzle,
  tilesOf,
} from "../sheet.js";
import { readSpellings, type Spellings, type ToLetters } from "../spellings.js";
import { EXAMPLE, entriesIn, type FileEntry } from "./entries.js";

const MAX_FILE_CHARACTERS = 2_000_000;

export interface FileLadder {
  line: number;
  /** It is only words, so it may be no ladder at all. */
  bare: boolean;
  puzzle: SheetPuzzle;
  /** The words that have a clue, but are not in the ladder. */
  strayClues: string[];
}

export interface SheetFile {
  /** With no ladders yet. */
  sheet: Sheet;
  heading: "read" | "missing" | "damaged";
  /** The fields of the heading that make no sense. */
  unread: string[];
  /** As the file names it, English too. */
  language: LanguageCode | undefined;
  ladders: FileLadder[];
  /** The lines of results that say there is no ladder. */
  unsolved: number[];
}

/**
 * Throws if it is not in the format. An illegal step is in the format, and is a fault of the sheet.
 * `moves` are for the ladders that name none.
 */
export function readSheetFile(text: string, chosen?: LanguageCode, moves?: readonly ChainMove[]): SheetFile {
  if (text.length > MAX_FILE_CHARACTERS) throw tooMany(`${grouped(MAX_FILE_CHARACTERS)} characters`);
  const all = [...entriesIn(text)];
  const isUnsolved = ({ fields }: FileEntry): boolean =>
    fields.found === false && fields.ladder === undefined;
  const entries = all.filter((entry) => !isUnsolved(entry));
  if (entries.length > MAX_PUZZLES) throw tooMany(`${MAX_PUZZLES} puzzles`);
  const { heading, fields } = headingOf(text);
  const language = languageOf([...all, { line: 1, bare: false, fields }], chosen);
  const given = {
    ...readOptions(fields),
    ...fieldsOf<Pick<Sheet, "seed" | "words">>(fields, { seed: isText, words: isTexts }),
  };
  const unread = Object.keys(fields).filter(
    (name) => !["unplaced", "practice", "language"].includes(name) && Object(given)[name] !== fields[name],
  );
  const sheet = newSheet({
    ...given,
    words: [...new Set(given.words?.map((word) => plainMarks(word.trim().normalize("NFC"))))].filter(Boolean),
    wordClues: readClues(fields.practice),
    unplaced: readLeftOut(fields.unplaced),
    language: unlessEnglish(language),
  });
  if (sheet.words.length > MAX_WORDS) throw tooMany(`${grouped(MAX_WORDS)} spelling words`);
  if (entries.length + sheet.words.length === 0)
    throw invalid(`The file holds no puzzle. Write one on each line, as in ${EXAMPLE}.`);
  const ladders = entries.map((entry) => {
    try {
      return ladderIn(entry, sheet, moves);
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
      throw new WordLadderError(error.code, `Line ${entry.line}: ${error.message}`);
    }
  });
  return {
    sheet,
    heading,
    unread,
    language,
    ladders,
    unsolved: all.filter(isUnsolved).map(({ line }) => line),
  };
}

function headingOf(text: string): { heading: SheetFile["heading"]; fields: Record<string, unknown> } {
  const json = /^[ \t]*# ?sheet: ?(\{.*)/m.exec(text)?.[1];
  try {
    return { heading: json ? "read" : "missing", fields: JSON.parse(json ?? "{}") };
  } catch {
    return { heading: "damaged", fields: {} };
  }
}

/** The one that the file names, or else the one that its user chose. */
function languageOf(
  entries: readonly FileEntry[],
  chosen: LanguageCode | undefined,
): LanguageCode | undefined {
  const [first, ...others] = entries.filter(({ fields }) => fields.language != null);
  if (!first) return chosen;
  const other = others.find(({ fields }) => fields.language !== first.fields.language);
  if (other)
    throw invalid(
      `Line ${other.line} names another language than line ${first.line}. A sheet has one, so split the file.`,
    );
  const named = checkLanguage(first.fields.language);
  if (!chosen || named === chosen) return named;
  throw invalid(
    `The file says that it is in ${LANGUAGES[named].name}, not ${LANGUAGES[chosen].name}. Choose no language, or correct the file.`,
  );
}

function ladderIn(
  { fields, bare, line }: FileEntry,
  sheet: Sheet,
  moves: readonly ChainMove[] | undefined,
): FileLadder {
  const toLetters = (word: string): string => tilesOf(sheet, word);
  const typed = ladderOf(fields.ladder);
  const { texts, strayClues } = cluesOf(fields.clues ?? {}, typed, toLetters);
  const edited = itemsOf(fields.edited);
  const named =
    bare && !moves ? undefined : checkChainMoves((fields.moves ?? moves ?? ["change"]) as unknown[]);
  const read = newPuzzle(typed, named ?? [], {
    ...fieldsOf(fields, LADDER_FLAGS),
    request: readRequest(fields.request),
    clues: [...texts].map(([word, text]) => ({
      word,
      text,
      source: edited.includes(word) ? "edit" : "file",
    })),
    caption: typeof fields.caption === "string" ? fields.caption : undefined,
    spellings: readSpellings(Object.entries(Object(fields.spellings))),
    sounds: soundsOf(fields.units, typed),
  });
  const puzzle = inTilesIfLegal(read, sheet.language && toLetters);
  const { ladder, request } = puzzle;
  const steps = ladder.length - 1;
  puzzle.moves = named ?? movesUsed(ladder);
  if (!named && puzzle.moves.includes("leap")) puzzle.leapsUnasked = true;
  // A grade stands only while it is true of the ladder.
  const [from, to] = [ladder[0]!, ladder.at(-1)!].map((end) => lettersOf(fold(end)));
  const grade = difficultyOf(from!, to!, steps, plainMoves(puzzle.moves));
  if (fields.difficulty === grade && hasPar(puzzle.moves)) puzzle.difficulty = grade;
  const claims = request.list !== undefined && (fields.par ?? steps) === steps ? fields : {};
  return { line, bare, strayClues, puzzle: { ...puzzle, ...fieldsOf<Claims>(claims, CLAIMS) } };
}

function ladderOf(value: unknown): string[] {
  const example = '["cat", "cot", "dot"]';
  if (value === undefined) throw invalid(`The puzzle has no "ladder". Add one, as in "ladder": ${example}.`);
  const words = checkArray('"ladder"', value as string[], example);
  if (words.length < 2) throw invalid(`A ladder needs at least its two ends, as in ${example}.`);
  checkLadderSize(words);
  words.forEach(toWord);
  return words.map((word) => word.trim().normalize("NFC"));
}

/** A split that does not spell its word is stale, as after an edit. The table has the sounds of the usual splits. */
function soundsOf(units: unknown, ladder: readonly string[]): Spellings | undefined {
  const splits = itemsOf<string[]>(units, isTexts).filter((graphemes) => graphemes.every(isGrapheme));
  const sounds = splits.flatMap((graphemes): Spellings => {
    const word = inBoxes(graphemes)
      .map(({ letters }) => letters)
      .join("");
    return ladder.map(fold).includes(word) ? [[word, writeUnits(graphemes.map(usualUnit))]] : [];
  });
  return sounds.length > 0 ? sounds : undefined;
}

function cluesOf(
  value: unknown,
  ladder: readonly string[],
  toLetters: ToLetters,
): { texts: Map<string, string>; strayClues: string[] } {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalid(`"clues" must be an object such as {"cot": "A small bed"}, not ${quote(value)}.`);
  }
  const texts = new Map<string, string>();
  const strayClues: string[] = [];
  for (const [key, clue] of Object.entries(value)) {
    if (clue === null) continue;
    if (typeof clue !== "string") {
      throw invalid(`The clue for ${quote(key)} must be text in double quotes, not ${quote(clue)}.`);
    }
    const words = ladder.filter((word) => toLetters(word) === toLetters(key));
    if (words.length === 0) strayClues.push(key);
    // A key that is spelt just as the word is outranks one that differs in case.
    for (const word of words) if (word === key || !Object.hasOwn(value, word)) texts.set(word, clue);
  }
  return { texts, strayClues };
}

function invalid(message: string): WordLadderError {
  return new WordLadderError("invalid-list", message);
}

function tooMany(limit: string): WordLadderError {
  return new WordLadderError("too-large", `The file holds more than ${limit}, which is the limit. Split it.`);
}
