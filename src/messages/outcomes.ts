// What jobs report beside their results. Each has its sentence in this folder.

import type { NoLadder } from "../core/search/no-ladder.js";
import type { Move } from "../core/words/moves.js";
import type { Refusal } from "../game/play-or-refuse-move.js";
import type { Vocabulary } from "../languages/language.js";
import type { Hint } from "../puzzle/hint.js";

/** A word that no list knows, and up to four that it may have been meant for. */
export interface Misspelling {
  word: string;
  guesses: string[];
}

/** Another setting that would give a better answer. */
export type Advice =
  | { try: "moves"; moves: Move[] }
  /** Rarer words need `steps`: `shorter` than the ladder found, if any, and `instead` of a chosen vocabulary. */
  | { try: "rarer-words"; steps: number; shorter: boolean; instead: boolean };

/** Whether a user's list seems to be in the language of the clues. It is told wherever a clue was wanted. */
export interface LanguageGuess {
  language: string;
  matches: boolean;
}

/** What a search has to tell. */
export interface Findings {
  noLadder?: NoLadder;
  /** Set if a ladder needed more than the common words. */
  widenedTo?: Vocabulary;
  misspelt: Misspelling[];
  advice?: Advice;
  languageGuess?: LanguageGuess;
}

/** A hint as a player gets it. */
export interface GivenHint {
  from: string;
  hint: Hint;
  level: number;
  clue: string | undefined;
  languageGuess?: LanguageGuess;
}

/** A hint in a game; or that there is none, and whether undoing would lead to one. */
export type GameHint = (GivenHint & { abovePar: boolean }) | { stuck: true; undo: boolean };

/** Why two ends make no game, though they have a ladder. */
export interface TooClose {
  par: number;
}

/** The first fault of a ladder that was checked. */
export type Fault = Refusal | { reason: "other-vocabulary"; word: string; vocabulary: Vocabulary };

/** There were too few puzzles. `loosen` has the settings that may give more. */
export interface Shortfall {
  made: number;
  asked: number;
  loosen: Loosening[];
}

/** `default-steps` is the range of steps when the request set none. */
export type Loosening =
  | "unique"
  | "difficulty"
  | "steps"
  | "default-steps"
  | "moves"
  | "from"
  | "to"
  | "avoid"
  | "length"
  | "list"
  | "vocabulary";

/** A clue in a puzzle file for a word that is not in its ladder. */
export interface StrayClue {
  place: string;
  word: string;
}

/** The rungs of a puzzle file that had no clue of their own, and were given the language's. */
export interface FilledClues {
  language: string;
  words: string[];
}
