// The built-in clue for a word as it is spelt. That for "its" would mislead where a teacher asks for "it's".

import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import { type Clue, type Sheet, tilesOf } from "../../worksheet/sheet.js";
import { spellingOf } from "../../worksheet/spellings.js";
import { cluesFor } from "../words/clues.js";
import type { WordSource } from "../words/word-source.js";

/** `spelling` is missing where the maker gave none. */
export type ClueFinder = (word: string, spelling: string | undefined) => Omit<Clue, "word"> | undefined;

/** For these words, each with its spelling. WordNet's clues are large, so they load only if a word needs one. */
export async function builtInClues(
  source: WordSource,
  words: readonly (readonly [word: string, spelling: string | undefined])[],
): Promise<ClueFinder> {
  const isMarked = words.some(([word, spelling = word]) => spelling !== fold(withoutMarks(spelling)));
  const marked = isMarked ? (await source.schoolWords()).marked : undefined;
  const markedClue = (spelling: string): string | undefined => marked?.get(spelling.replace(/\.$/, ""));
  const plain = words.filter(([word, spelling = word]) => !markedClue(spelling)).map(([word]) => fold(word));
  const written = await source.writtenClues(plain.map(lengthOf));
  const others = await cluesFor(
    source,
    plain.filter((word) => !written.has(word)),
  );
  const clued = await source.language.loadSpellings(plain.map(lengthOf));
  return (word, spelling) => {
    const text = markedClue(spelling ?? word);
    if (text) return { text, source: "written" };
    const key = fold(word);
    // A capital alone makes no other word.
    const fits =
      !spelling ||
      fold(spelling) === fold(clued.get(key) ?? key) ||
      (spelling !== word && fold(spelling) === key);
    const found = fits ? (written.get(key) ?? others.get(key)) : undefined;
    return found ? { text: found, source: written.has(key) ? "written" : "wordnet" } : undefined;
  };
}

/** A maker who types accents means the plain word where there is none. Another may just have left them out. */
export function meantSpellings(sheet: Sheet): Map<string, string | undefined> {
  const typesAccents = sheet.words.some((word) => fold(withoutMarks(word)) !== tilesOf(sheet, word));
  return new Map(
    sheet.words.map((word) => [word, typesAccents || word !== tilesOf(sheet, word) ? word : undefined]),
  );
}

/** With a clue for each spelling word that has a built-in one, and had none. */
export async function withWordClues(source: WordSource, sheet: Sheet): Promise<Sheet> {
  const had = new Map(sheet.wordClues.map((clue) => [clue.word, clue]));
  const meant = meantSpellings(sheet);
  const keyOf = (word: string): [string, string | undefined] => [tilesOf(sheet, word), meant.get(word)];
  const find = await builtInClues(
    source.withClues(sheet.clueKind),
    sheet.words.filter((word) => !had.has(word)).map(keyOf),
  );
  const wordClues = sheet.words.flatMap((word) => {
    const clue = had.get(word) ?? find(...keyOf(word));
    return clue ? [{ ...clue, word }] : [];
  });
  return { ...sheet, wordClues };
}

/** With its built-in clues changed for those of another kind. A maker's own stay. */
export async function withClueKind(
  source: WordSource,
  sheet: Sheet,
  clueKind: Sheet["clueKind"],
): Promise<Sheet> {
  if ((clueKind === "adult") === (sheet.clueKind === "adult")) return { ...sheet, clueKind };
  const isOwn = ({ source }: Clue): boolean => source === "file" || source === "edit";
  const find = await builtInClues(
    source.withClues(clueKind),
    sheet.puzzles.flatMap(({ clues, spellings }) =>
      clues.map(({ word }) => [word, spellingOf(spellings, word)] as const),
    ),
  );
  const puzzles = sheet.puzzles.map((puzzle) => ({
    ...puzzle,
    clues: puzzle.clues.map((clue) =>
      isOwn(clue) ? clue : { ...clue, ...find(clue.word, spellingOf(puzzle.spellings, clue.word)) },
    ),
  }));
  return withWordClues(source, { ...sheet, clueKind, puzzles, wordClues: sheet.wordClues.filter(isOwn) });
}
