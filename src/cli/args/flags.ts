// The flags that many commands share: which words, and which moves.

import { existsSync, readFileSync } from "node:fs";
import { checkChoice } from "../../core/options.js";
import { type ChainMove, checkChainMoves } from "../../core/words/leaps.js";
import { MOVES } from "../../core/words/moves.js";
import { type CheckedRules, checkMoves, checkRules } from "../../core/words/rules.js";
import { toWord } from "../../core/words/word.js";
import { fetchLanguage } from "../../jobs/words/fetch-language.js";
import { withStoredIndexes } from "../../jobs/words/stored-indexes.js";
import { WordSource } from "../../jobs/words/word-source.js";
import { LANGUAGE_CODES, unlessEnglish } from "../../languages/codes.js";
import { VOCABULARIES } from "../../languages/language.js";
import type { Detail } from "../files/dict.js";
import { packageFile } from "../files/package-file.js";
import { type Args, badInput, type Flag } from "./command.js";

/** How to read a word list. */
const LIST_FLAGS: Record<string, Flag> = {
  format: { value: "NAME", help: "the list's shape: lines, words, definitions, csv, json, knuth" },
  column: {
    value: "NAME,...",
    repeatable: true,
    help: "the list's columns of words and counts, by heading or number",
  },
  encoding: { value: "NAME", help: "the list's encoding, such as utf-8 or windows-1250" },
  "skip-capitalized": { help: "leave out the list's capitalized entries, such as names" },
};

export const LANGUAGE_FLAG: Record<string, Flag> = {
  language: {
    value: "CODE",
    help: `${LANGUAGE_CODES.join(", ")} (default: en); with your own words, the language that they are in`,
  },
};

export const WORD_FLAGS: Record<string, Flag> = {
  ...LANGUAGE_FLAG,
  vocabulary: {
    value: "NAME",
    help: `built-in words: ${VOCABULARIES.join(", ")} (kids and standard in English only)`,
  },
  dict: {
    value: "FILE",
    repeatable: true,
    help: "your own word list (- is standard input); repeat to merge",
  },
  ...LIST_FLAGS,
};

export const MOVES_FLAG: Record<string, Flag> = {
  moves: { value: "MOVE,...", repeatable: true, help: `any of ${MOVES.join(", ")} (default: change)` },
};

export const RULE_FLAGS: Record<string, Flag> = {
  ...MOVES_FLAG,
  avoid: { value: "WORD,...", repeatable: true, help: "words to keep out of the ladder" },
};

/** For the commands that take chains. */
export const CHAIN_RULE_FLAGS: Record<string, Flag> = {
  ...RULE_FLAGS,
  moves: {
    ...MOVES_FLAG.moves!,
    help: `any of ${MOVES.join(", ")} (default: change), leap (talk, chalk), or sound alone (ship, chip, lip)`,
  },
};

export const JSON_FLAG: Record<string, Flag> = { json: { help: "print JSON" } };

export const LIMIT_FLAG: Record<string, Flag> = { limit: { value: "N", help: "list at most N ladders" } };

export function rulesOf(args: Args): CheckedRules {
  return checkRules({
    moves: args.has("moves") ? checkMoves(args.items("moves")) : undefined,
    avoid: avoidedBy(args),
  });
}

/** It has no moves unless they were given. */
export function chainRulesOf(args: Args): { moves: ChainMove[] | undefined; avoid: string[] } {
  return {
    moves: args.has("moves") ? checkChainMoves(args.items("moves")) : undefined,
    avoid: avoidedBy(args),
  };
}

function avoidedBy(args: Args): string[] {
  return args.items("avoid").map((word) => toWord(args.inLetters(word)));
}

/** `detail` is how much to say about the way a --dict file was read. */
export async function sourceOf(
  args: Args,
  detail: Detail = "brief",
  code = args.language,
): Promise<WordSource> {
  args.exclusive("dict", ["vocabulary"]);
  const other = unlessEnglish(code);
  const language = other ? await fetchLanguage(other) : withStoredIndexes(readIndex);
  const named = code !== undefined;
  if (args.has("dict")) {
    const { listOptionsOf, readListFiles } = await import("../files/dict.js");
    const read = await readListFiles(
      args.all("dict"),
      listOptionsOf(args),
      detail,
      other && language.letters.fold,
    );
    return new WordSource({ ...read, named }, language);
  }
  const stray = Object.keys(LIST_FLAGS).find((flag) => args.has(flag));
  if (stray && !args.has("include-file"))
    throw badInput(`--${stray} says how to read a word list. Add --dict FILE, or drop it.`);
  const name = args.text("vocabulary");
  const vocabulary = name === undefined ? name : checkChoice("vocabulary", name, VOCABULARIES);
  return new WordSource({ vocabulary, named }, language);
}

/** Without its stored index a length is indexed as any other, so a missing file only costs time. */
function readIndex(name: string): Uint8Array | undefined {
  const file = packageFile(`dist/cli/${name}`);
  return existsSync(file) ? readFileSync(file) : undefined;
}
