// Gives ladders what only the words can tell: their clues, true spellings, par, and unknown or rare words.

import { hasPar, plainMoves } from "../../core/words/leaps.js";
import { type Unit, writeUnits } from "../../core/words/sounds.js";
import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import { readingsOf } from "../../languages/english/graphemes.js";
import { hasLength } from "../../languages/language.js";
import { judgeLadder } from "../../worksheet/par.js";
import {
  checkLadderSize,
  inTilesIfLegal,
  missingWords,
  type Sheet,
  type SheetPuzzle,
  withTypedLeaps,
} from "../../worksheet/sheet.js";
import { type Spellings, spellingOf, spelt } from "../../worksheet/spellings.js";
import { hasLegalSteps, unitsIn } from "../../worksheet/steps.js";
import { looksLike, withoutNames } from "../words/guess-language.js";
import { isBySound, loadPhonics } from "../words/sounds.js";
import { lengthsWithin, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import { builtInClues } from "./built-in-clues.js";
import { withPuzzle } from "./edit.js";

export async function completePuzzles(
  source: WordSource,
  typed: readonly SheetPuzzle[],
): Promise<SheetPuzzle[]> {
  const { toLetters } = source;
  const puzzles: SheetPuzzle[] = [];
  for (const puzzle of typed) puzzles.push(await withSounds(source, inTilesIfLegal(puzzle, toLetters)));
  const known = await inLanguage(source, puzzles);
  const findClue = await builtInClues(
    source,
    known.flatMap(({ ladder, spellings }) =>
      ladder.slice(1).map((word) => [word, spellingOf(spellings, word)] as const),
    ),
  );
  const completed: SheetPuzzle[] = [];
  for (const puzzle of puzzles) {
    const { ladder, request } = puzzle;
    const usual = await source.spellings(ladder);
    // Spelling words come in small letters, which must not cost a German noun its capital.
    const own =
      puzzle.spellings?.filter(([word, typed]) => typed !== fold(spellingOf(usual, word) ?? "")) ?? [];
    const spellings = usual ? [...new Map([...usual, ...own])] : puzzle.spellings;
    const clues = puzzle.clues.filter(({ word }) => ladder.includes(word));
    const isKnown = known.includes(puzzle);
    for (const word of new Set(isKnown ? ladder.slice(1) : [])) {
      const clue = findClue(word, spellingOf(puzzle.spellings, word));
      if (clue && !clues.some((other) => other.word === word)) clues.push({ word, ...clue });
    }
    // The built-in words cannot judge a ladder from a list that is not at hand.
    const judged = isKnown && (request.list === undefined || source.list) ? await judge(source, puzzle) : {};
    completed.push({ ...puzzle, clues, spellings, ...judged });
  }
  return completed;
}

/** A word that is in no list, as in a chain of nonsense words, sounds as it is spelt. A maker's own split stays. */
async function withSounds(source: WordSource, puzzle: SheetPuzzle): Promise<SheetPuzzle> {
  if (!isBySound(puzzle.moves)) return puzzle.sounds ? { ...puzzle, sounds: undefined } : puzzle;
  const { unitsOf } = await loadPhonics(source);
  const words = puzzle.ladder.map(fold);
  const everyday = await source.shown(words.map(lengthOf), "common");
  const graphemes = (units: Unit[] | undefined): string => `${units?.map(({ grapheme }) => grapheme)}`;
  const sounds = [...new Set(words)].flatMap((word): Spellings => {
    const [known, own] = [unitsOf(word), unitsIn(puzzle, word)];
    const [guess] = known || own || (everyday.has(word) && !source.list) ? [] : readingsOf(word);
    const units = own && graphemes(own) !== graphemes(known) ? own : (known ?? guess);
    return units ? [[word, writeUnits(units)]] : [];
  });
  return { ...puzzle, sounds };
}

/** Those that are in the source's language. A typed ladder may be in any, unless its maker has said which. */
export async function inLanguage(
  source: WordSource,
  puzzles: readonly SheetPuzzle[],
): Promise<SheetPuzzle[]> {
  const doubted = puzzles.filter(({ request, moves }) => request.typed && !source.named && !isBySound(moves));
  const accepted = await source.accepted([...new Set(doubted.flatMap(({ ladder }) => ladder.map(lengthOf)))]);
  return puzzles.filter(
    (puzzle) =>
      !doubted.includes(puzzle) ||
      looksLike(accepted, withoutNames(puzzle.ladder.filter((word) => !hasMark(puzzle, word)))),
  );
}

function hasMark(puzzle: SheetPuzzle, word: string): boolean {
  return spelt(puzzle, word) !== withoutMarks(spelt(puzzle, word));
}

async function judge(source: WordSource, puzzle: SheetPuzzle): Promise<Partial<SheetPuzzle>> {
  const { ladder, request } = puzzle;
  const moves = plainMoves(puzzle.moves);
  const isJudged = hasLegalSteps(puzzle) && hasPar(puzzle.moves);
  const vocabulary = source.language.vocabularies.find((name) => name === request.vocabulary);
  const chosen = await source.shown(ladder.map(lengthOf), vocabulary);
  // No list holds a word with a mark, or a name that the maker gave. The widest list is large, and seldom needed.
  const isName = (word: string): boolean => !source.toLetters && spelt(puzzle, word) !== word;
  const doubted = ladder.filter((word) => !chosen.has(word) && !hasMark(puzzle, word) && !isName(word));
  const ends = { from: fold(ladder[0]!), to: fold(ladder.at(-1)!), moves, avoid: [] };
  const accepted = await source.accepted(
    isJudged ? lengthsWithin(ends, stepsOf(ladder)) : doubted.map(lengthOf),
  );
  const canKnow = (word: string): boolean =>
    request.typed || source.list !== undefined || hasLength(source.language, lengthOf(word));
  return {
    ...(isJudged && judgeLadder(accepted, ladder, moves)),
    unknown: doubted.filter((word) => !accepted.has(word) && canKnow(word)),
    rare: vocabulary ? doubted.filter((word) => accepted.has(word)) : [],
  };
}

/**
 * Completes a ladder that was typed or changed, and puts it in the place of the one with its id, or else last.
 * With `mayLeap`, a leap in it is allowed. A spelling word at its foot is a blank.
 */
export async function putLadder(
  source: WordSource,
  sheet: Sheet,
  typed: SheetPuzzle,
  mayLeap = false,
): Promise<Sheet> {
  checkLadderSize(typed.ladder);
  const tiled = inTilesIfLegal(typed, source.toLetters);
  const [puzzle] = (await completePuzzles(source.withClues(sheet.clueKind), [
    (mayLeap && !isBySound(tiled.moves)) || tiled.leapsUnasked ? withTypedLeaps(tiled) : tiled,
  ])) as [SheetPuzzle];
  const [shown, hidden] = [withPuzzle(sheet, puzzle), withPuzzle(sheet, { ...puzzle, hideLast: true })];
  return missingWords(hidden).length < missingWords(shown).length ? hidden : shown;
}
