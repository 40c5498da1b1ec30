// Ladders as we print them, back to their words.

import { WordLadderError } from "../../core/errors.js";
import { type ChainMove, checkChainMoves } from "../../core/words/leaps.js";
import { lengthOf, toWords } from "../../core/words/word.js";
import { checkLanguage, type LanguageCode } from "../../languages/codes.js";
import { entriesIn } from "../../worksheet/file/entries.js";

export interface ReadLadder {
  ladder: string[];
  /** If it came with them. */
  moves?: ChainMove[];
  language?: LanguageCode;
}

/** One ladder that runs downwards, or any number as a file of puzzles holds them. */
export function readLadders(text: string): ReadLadder[] {
  const filled = text.split("\n").filter((row) => row.trim() !== "");
  // A terminal puts notes under a drawn ladder, and its ends and steps before a generated one.
  const drawn = filled.filter(
    (row) => /^[ [\]]*(\P{M}\p{M}*( {2}|\] | \[)){2}/u.test(`${row}  `) && wordOfRow(row),
  );
  const rows = drawn.length > 0 ? drawn : filled;
  const downwards = rows.map(wordOfRow);
  if (rows.length > 0 && downwards.every((word) => word !== undefined))
    return [{ ladder: wordsOf(downwards) }];
  const found = [
    ...entriesIn(text.replace(/^\S+ → \S+ +\d+ steps?(, \w+)? +(.*?)( {2}\(.*\))?$/gm, "$2")),
  ].filter(({ fields }) => fields.found !== false);
  if (found.length === 0) {
    throw new WordLadderError("invalid-list", "There is no ladder in it. Give one such as: cold cord card");
  }
  return found.map(({ fields: { ladder, moves, language } }) => ({
    ladder: wordsOf(ladder),
    moves: moves === undefined ? moves : checkChainMoves(moves as unknown[]),
    language: language === undefined ? language : checkLanguage(language),
  }));
}

/** The word of a row that holds just one, plain or drawn as tiles. */
function wordOfRow(row: string): string | undefined {
  // With the brackets blanked, tiles are two spaces apart, and a remark is farther off.
  const tiles = row.replace(/[[\]]/g, " ").trim().split("   ")[0]!.split("  ");
  const word = tiles.every((tile) => lengthOf(tile) === 1) ? tiles.join("") : row.trim();
  return /^[\p{L}\p{M}]+$/u.test(word) ? word : undefined;
}

function wordsOf(ladder: unknown): string[] {
  return toWords(ladder as string[], "the ladder", '["cold", "cord"]');
}
