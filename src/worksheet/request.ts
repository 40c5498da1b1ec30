// What a sheet remembers of how it was made: each ladder's request, and why a spelling word found no rung.

import { CHAIN_MOVES, type ChainMove } from "../core/words/leaps.js";
import type { Vocabulary } from "../languages/codes.js";
import { VOCABULARIES } from "../languages/language.js";
import { UNPLACED, type Unplaced } from "../puzzle/chains/options.js";
import { DIFFICULTIES, type Difficulty } from "../puzzle/difficulty.js";
import {
  type Checks,
  fieldsOf,
  isFlag,
  isListOf,
  isOneOf,
  isText,
  isTexts,
  isUpTo,
  itemsOf,
} from "./fields.js";

/** The kind of ladder that was asked for. Its moves stand beside it, and its spelling words on the sheet. */
export interface PuzzleRequest {
  /** The maker gave the ladder itself. */
  typed?: boolean;
  vocabulary?: Vocabulary;
  /** What the front end calls the maker's own word list, which takes the vocabulary's place. */
  list?: string;
  chain?: boolean;
  theme?: string;
  phonics?: string;
  /** The letters taught so far. Commas and spaces between them are ignored. */
  letters?: string;
  from?: string;
  to?: string;
  length?: number;
  minSteps?: number;
  maxSteps?: number;
  difficulty?: Difficulty;
  unique?: boolean;
  avoid?: readonly string[];
}

/** A change to a request that has been tried, and gives what the request did not. */
export interface Remedy
  extends Pick<PuzzleRequest, "vocabulary" | "chain" | "length" | "minSteps" | "maxSteps" | "difficulty"> {
  moves?: readonly ChainMove[];
  without?: (typeof DROPPABLE)[number];
}

const DROPPABLE = [
  "unique",
  "difficulty",
  "avoid",
  "length",
  "letters",
  "phonics",
  "theme",
  "from",
  "to",
] as const;

export interface LeftOut extends Unplaced {
  remedy?: Remedy;
}

const isCount = isUpTo(999);
export const isMoves = (value: unknown): boolean =>
  isListOf(isOneOf(CHAIN_MOVES))(value) && `${value}` !== "";

const SHARED = {
  vocabulary: isOneOf(VOCABULARIES),
  chain: isFlag,
  length: isCount,
  minSteps: isCount,
  maxSteps: isCount,
  difficulty: isOneOf(DIFFICULTIES),
};
const REMEDY: Checks<Remedy> = { ...SHARED, moves: isMoves, without: isOneOf(DROPPABLE) };
const REQUEST: Checks<PuzzleRequest> = {
  ...SHARED,
  typed: isFlag,
  list: isText,
  theme: isText,
  phonics: isText,
  letters: isText,
  from: isText,
  to: isText,
  unique: isFlag,
  avoid: isTexts,
};

/** Only the fields that say something. A ladder that has no request was typed. */
export function readRequest(data: unknown): PuzzleRequest {
  const fields = Object.entries(fieldsOf(data ?? { typed: true }, REQUEST));
  return Object.fromEntries(fields.filter(([, value]) => value !== false && `${value}` !== ""));
}

export function readLeftOut(data: unknown): LeftOut[] {
  const fits = (item: unknown): boolean =>
    isText(Object(item).word) && UNPLACED.includes(Object(item).reason);
  return itemsOf<LeftOut>(data, fits).map(({ word, reason, remedy }) => ({
    word,
    reason,
    remedy: remedy && fieldsOf(remedy, REMEDY),
  }));
}

export function withRemedy<Request>(request: Request, { without, ...changes }: Remedy): Request {
  return { ...request, ...changes, ...(without && { [without]: undefined }) };
}
