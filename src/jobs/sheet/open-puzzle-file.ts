// A maker's own puzzles, made ready to print.

import { WordLadderError } from "../../core/errors.js";
import { fold } from "../../core/words/word.js";
import { checkLanguage, LANGUAGES, type LanguageCode } from "../../languages/codes.js";
import { describeBadStep } from "../../messages/puzzle-file.js";
import { languageIn, puzzlesIn } from "../../worksheet/file/read.js";
import { judgeLadder } from "../../worksheet/par.js";
import { blanksOf, type SheetPuzzle, type SheetStyle } from "../../worksheet/sheet.js";
import { addClues, addSpellings } from "../words/clues.js";
import { looksLike, withoutNames } from "../words/guess-language.js";
import { lengthsFor } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

/** What there is to tell about a maker's file of puzzles. A place is such as "Line 3". */
export interface FileFindings {
  /** The places of results that hold no ladder, which are passed over. */
  unsolved: string[];
  /** Clues for words that are not in their ladder. */
  strayClues: { place: string; word: string }[];
  /** That of the built-in clues and of par. */
  language: string;
  /** The places of the ladders that lack clues, and do not look to be in that language. */
  foreign: string[];
  /** Set if others were taken to be in it, on little evidence: the words that got its clues, if any did. */
  assumed: string[] | undefined;
}

export interface OpenedPuzzles extends FileFindings {
  puzzles: SheetPuzzle[];
}

/** The language that a file names, or else the one that its user chose. */
export function languageOfFile(text: string, chosen?: LanguageCode): LanguageCode | undefined {
  const found = languageIn(text);
  const named = found === undefined ? chosen : checkLanguage(found);
  if (!chosen || named === chosen) return named;
  throw new WordLadderError(
    "invalid-option",
    `The file says that it is in ${LANGUAGES[named!].name}, not ${LANGUAGES[chosen].name}. Choose no language, or correct the file.`,
  );
}

/** A file of this many words, all of them built in, is beyond doubt in their language. */
const TELLING_WORDS = 12;

/**
 * With clues, it fills in those that the file leaves out. Without, it works out par. A file that names
 * no language may mix several, so there either is done only for a ladder that looks English.
 */
export async function openPuzzleFile(
  source: WordSource,
  text: string,
  style: SheetStyle,
): Promise<OpenedPuzzles> {
  const { showClues } = style;
  const unsolved: string[] = [];
  const puzzles: SheetPuzzle[] = [];
  const strayClues: FileFindings["strayClues"] = [];
  for (const read of puzzlesIn(text, source.toLetters)) {
    if ("unsolved" in read) {
      unsolved.push(read.unsolved);
      continue;
    }
    const { puzzle, badStep, strayClues: words } = read;
    const { place } = puzzle;
    if (badStep) throw new WordLadderError("invalid-list", describeBadStep(place, badStep));
    puzzles.push(puzzle);
    for (const word of words) strayClues.push({ place, word });
  }

  const words = [...new Set(puzzles.flatMap(({ ladder }) => ladder.map(fold)))];
  const moves = showClues ? [] : puzzles.flatMap((puzzle) => puzzle.moves);
  const accepted = await source.accepted(lengthsFor(words, moves));
  const known = puzzles.filter(({ ladder }) => source.named || looksLike(accepted, withoutNames(ladder)));
  const completed = showClues
    ? await addClues(source, known, style)
    : known.map((puzzle) => ({ ...puzzle, ...judgeLadder(accepted, puzzle.ladder, puzzle.moves) }));

  const filled = completed.flatMap(({ clues }, i) =>
    [...clues.keys()].filter((word) => !known[i]!.clues.has(word)),
  );
  const guessed = showClues ? filled.length > 0 : known.length > 0;
  const certain =
    source.named || (words.length >= TELLING_WORDS && words.every((word) => accepted.has(word)));
  const wantsClues = ({ ladder, clues }: SheetPuzzle): boolean =>
    blanksOf(ladder, style).some((word) => !clues.has(word));
  return {
    puzzles: await addSpellings(
      source,
      puzzles.map((puzzle) => completed[known.indexOf(puzzle)] ?? puzzle),
    ),
    unsolved,
    strayClues: showClues ? strayClues : [],
    foreign: puzzles
      .filter((puzzle) => showClues && !known.includes(puzzle) && wantsClues(puzzle))
      .map(({ place }) => place!),
    assumed: guessed && !certain ? [...new Set(filled)] : undefined,
    language: source.language.name,
  };
}
