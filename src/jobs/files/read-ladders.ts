// Ladders as we print them, back to their words.

import { WordLadderError } from "../../core/errors.js";
import { type ChainMove, checkChainMoves } from "../../core/words/leaps.js";
import { toWords } from "../../core/words/word.js";
import { checkLanguage, type LanguageCode } from "../../languages/codes.js";
import { entriesIn } from "../../worksheet/file/entries.js";

export interface ReadLadder {
  ladder: string[];
  /** If it came with them. */
  moves?: ChainMove[];
  language?: LanguageCode;
}

/** As a terminal draws them, or as a file of puzzles holds them. */
export function readLadders(text: string): ReadLadder[] {
  // A terminal puts notes under a drawn ladder, and its ends and steps before a generated one.
  const drawn = text.split("\n").flatMap((row) => (row.trim() === "" ? "" : (drawnWordOf(row) ?? [])));
  const plain = drawn.some(Boolean)
    ? drawn.join("\n")
    : text.replace(/^\S+ → \S+ +\d+ steps?(, \w+)? +(.*?)( {2}\(.*\))?$/gm, "$2");
  const found = [...entriesIn(plain, 1)].filter(({ fields }) => fields.found !== false);
  if (found.length === 0) {
    throw new WordLadderError("invalid-list", "There is no ladder in it. Give one such as: cold cord card");
  }
  return found.map(({ fields: { ladder, moves, language } }) => ({
    ladder: wordsOf(ladder),
    moves: moves === undefined ? moves : checkChainMoves(moves as unknown[]),
    language: language === undefined ? language : checkLanguage(language),
  }));
}

function drawnWordOf(row: string): string | undefined {
  if (!/^[ [\]]*(\P{M}\p{M}*( {2}|\] | \[)){2}/u.test(`${row}  `)) return undefined;
  // With the brackets blanked, tiles are two spaces apart, and a remark is farther off.
  const tiles = row.replace(/[[\]]/g, " ").trim().split("   ")[0]!.split("  ");
  return tiles.every((tile) => /^\p{L}\p{M}*$/u.test(tile)) ? tiles.join("") : undefined;
}

function wordsOf(ladder: unknown): string[] {
  return toWords(ladder as string[], "the ladder", '["cold", "cord"]');
}
