// Gives ladders what only the words can tell: their clues, true spellings, par, and unknown or rare words.

import { fold, lengthOf } from "../../core/words/word.js";
import { judgeLadder } from "../../worksheet/par.js";
import {
  type Clue,
  checkLadderSize,
  hasLegalSteps,
  type Sheet,
  type SheetPuzzle,
} from "../../worksheet/sheet.js";
import { inLetters, spellingOf } from "../../worksheet/spellings.js";
import { cluesFor } from "../words/clues.js";
import { looksLike, withoutNames } from "../words/guess-language.js";
import { lengthsWithin, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import { withPuzzle } from "./edit.js";

export async function completePuzzles(
  source: WordSource,
  typed: readonly SheetPuzzle[],
): Promise<SheetPuzzle[]> {
  const { toLetters } = source;
  const puzzles = typed.map((puzzle) => (toLetters ? inLetters(puzzle, toLetters) : puzzle));
  const known = await inLanguage(source, puzzles);
  const builtIn = await builtInClues(
    source,
    known.flatMap(({ ladder }) => ladder.slice(1).map(fold)),
  );
  const completed: SheetPuzzle[] = [];
  for (const puzzle of puzzles) {
    const { ladder, request } = puzzle;
    const usual = await source.spellings(ladder);
    // Spelling words come in small letters, which must not cost a German noun its capital.
    const own =
      puzzle.spellings?.filter(([word, typed]) => typed !== fold(spellingOf(usual, word) ?? "")) ?? [];
    const spellings = usual && [...new Map([...usual, ...own])];
    const clues = puzzle.clues.filter(({ word }) => ladder.includes(word));
    const isKnown = known.includes(puzzle);
    for (const word of new Set(isKnown ? ladder.slice(1) : [])) {
      const clue = builtIn.get(fold(word));
      // The clue for "papa" would mislead where a teacher has asked for "papá".
      const meant = fold(spellingOf(puzzle.spellings, word) ?? word);
      const fits = clue && [fold(word), clue.spelling].includes(meant);
      if (fits && !clues.some((other) => other.word === word))
        clues.push({ word, text: clue.text, source: clue.source });
    }
    // The built-in words cannot judge a ladder from a list that is not at hand.
    const judged = isKnown && (request.list === undefined || source.list) ? await judge(source, puzzle) : {};
    completed.push({ ...puzzle, clues, spellings, ...judged });
  }
  return completed;
}

/** Those that are in the source's language. A typed ladder may be in any, unless its maker has said which. */
export async function inLanguage(
  source: WordSource,
  puzzles: readonly SheetPuzzle[],
): Promise<SheetPuzzle[]> {
  const doubted = puzzles.filter(({ request }) => request.typed && !source.named);
  const accepted = await source.accepted([...new Set(doubted.flatMap(({ ladder }) => ladder.map(lengthOf)))]);
  return puzzles.filter(
    (puzzle) => !doubted.includes(puzzle) || looksLike(accepted, withoutNames(puzzle.ladder)),
  );
}

/** WordNet's clues are large, so they load only if a word needs one. `spelling` is that of the word that is clued. */
async function builtInClues(
  source: WordSource,
  words: string[],
): Promise<Map<string, Omit<Clue, "word"> & { spelling: string }>> {
  const written = await source.writtenClues(words.map(lengthOf));
  const others = await cluesFor(
    source,
    words.filter((word) => !written.has(word)),
  );
  const spellings = await source.language.loadSpellings(words.map(lengthOf));
  return new Map(
    words.flatMap((word) => {
      const text = written.get(word) ?? others.get(word);
      const spelling = fold(spellings.get(word) ?? word);
      return text ? [[word, { text, source: written.has(word) ? "written" : "wordnet", spelling }]] : [];
    }),
  );
}

async function judge(source: WordSource, puzzle: SheetPuzzle): Promise<Partial<SheetPuzzle>> {
  const { ladder, moves, request } = puzzle;
  const legal = hasLegalSteps(puzzle);
  const ends = { from: fold(ladder[0]!), to: fold(ladder.at(-1)!), moves, avoid: [] };
  const lengths = [...new Set(ladder.map(lengthOf))];
  const accepted = await source.accepted(legal ? lengthsWithin(ends, stepsOf(ladder)) : lengths);
  const vocabulary = source.language.vocabularies.find((name) => name === request.vocabulary);
  const chosen = vocabulary ? await source.shown(lengths, vocabulary) : accepted;
  return {
    ...(legal && judgeLadder(accepted, ladder, moves)),
    unknown: ladder.filter((word) => !accepted.has(word)),
    rare: ladder.filter((word) => accepted.has(word) && !chosen.has(word)),
  };
}

/** Completes a ladder that was typed or changed, and puts it in the place of the one with its id, or else last. */
export async function putLadder(source: WordSource, sheet: Sheet, puzzle: SheetPuzzle): Promise<Sheet> {
  checkLadderSize(puzzle.ladder);
  return withPuzzle(sheet, (await completePuzzles(source, [puzzle]))[0]!);
}
