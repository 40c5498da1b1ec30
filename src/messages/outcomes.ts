// What jobs report beside their results. This folder has the sentences for them.

import type { Contradiction } from "../core/search/fill.js";
import type { NoLadder } from "../core/search/no-ladder.js";
import type { IllegalMove } from "../core/words/illegal-move.js";
import type { Move } from "../core/words/moves.js";
import type { End } from "../game/game.js";
import type { Refusal } from "../game/play-or-refuse-move.js";
import type { Vocabulary } from "../languages/language.js";
import type { Unplaced } from "../puzzle/chains/place-words.js";
import type { Unfit } from "../puzzle/fair-pairs.js";
import type { Hint } from "../puzzle/hint.js";

/** A word that no list knows, or a `rare` one that only the widest does, and up to four that may have been meant. */
export interface Misspelling {
  word: string;
  rare?: boolean;
  /** Those of the list's shortest and longest words, if this one lies outside them. */
  lengths?: readonly number[];
  guesses: string[];
}

/** Another setting that would give a better answer. */
export type Advice =
  | { try: "moves"; moves: Move[] }
  /** The rarer words of `vocabulary` need `steps`: `shorter` than the ladder found, if any, and `instead` of a chosen vocabulary. */
  | { try: "rarer-words"; vocabulary: Vocabulary; steps: number; shorter: boolean; instead: boolean };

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

/** Why nothing fits some rungs. */
export type NoFill =
  | Contradiction
  | { cause: "illegal-move"; move: IllegalMove }
  | { cause: "no-match"; pattern: string }
  | { cause: "few-neighbours"; word: string; neighbors: string[] }
  | { cause: "no-way" };

/** Why some words make no ladder. `ends` have one neighbour among them. */
export type NoOrder =
  { cause: "apart"; groups: string[][] } | { cause: "many-ends"; ends: string[] } | { cause: "no-way" };

/** A hint as a player gets it. */
export interface GivenHint {
  from: string;
  hint: Hint;
  level: number;
  clue: string | undefined;
  languageGuess?: LanguageGuess;
}

/** What a hint has told so far, about the way on from a word. */
export interface Told {
  from: string;
  level: number;
  stepsLeft: number;
  move?: Move;
  positions?: number[];
  /** For `add-remove`, from the level that names the move. */
  adding?: boolean;
  word?: string;
  clue?: string;
  languageGuess?: LanguageGuess;
}

/** A hint in a game. It is `hidden` if the only way on needs a word that hints never show. */
export type PlayersHint =
  (Told & { abovePar: boolean }) | { undo: End; word: string } | { hidden: true; stepsLeft: number };

/** Why two ends make no game, though they have a ladder. */
export interface TooClose {
  same: boolean;
}

/** Why a word was not played. `target` is the last word, typed too early. */
export type Refused =
  | { reason: "several-words" }
  | { reason: Exclude<Refusal, "illegal-move"> | "target"; word: string }
  | { reason: "illegal-move"; move: IllegalMove };

/** The first fault of a ladder that was checked. */
export type Fault = Refused | { reason: "other-vocabulary"; word: string; vocabulary: Vocabulary };

/** What there is to tell about a batch, however many it holds. */
export interface BatchFindings {
  /** Of the words that the maker named. */
  misspelt: Misspelling[];
  unplaced: LeftOut[];
  widenedTo: Vocabulary | undefined;
}

/** An included word that no chain holds, and the settings under which it would have a word on each side. */
export interface LeftOut extends Unplaced {
  moves?: Move[];
  vocabulary?: Vocabulary;
  /** Set if a lesson narrowed the words that could stand beside it. */
  lesson?: "phonics" | "letters";
}

/** Why two fixed ends give nothing. */
export type RefusedEnds = { from: string; to: string } & (Unfit | { reason: "too-far"; steps: number });

/** There were too few puzzles. `loosen` has the settings that may give more. */
export interface Shortfall {
  kind: "puzzle" | "chain";
  made: number;
  asked: number;
  loosen: Loosening[];
  refusal?: RefusedEnds;
  /** The fixed ends that its theme does not hold. */
  offTheme?: string[];
}

/** `default-steps` is the range of steps when the request set none. */
export type Loosening =
  | "unique"
  | "difficulty"
  | "steps"
  | "default-steps"
  | "chain"
  | "theme"
  | "phonics"
  | "letters"
  | "moves"
  | "resizing"
  | "from"
  | "to"
  | "avoid"
  | "length"
  | "list"
  | "vocabulary";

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
