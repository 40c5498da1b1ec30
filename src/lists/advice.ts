// The refusals and guesses that one of the reader's settings would settle. They are data, since each
// front end has its own name for a setting; messages/list-advice.ts has their sentences.

import { type ErrorCode, WordLadderError } from "../core/errors.js";
import type { ListFormat, Skipped } from "./types.js";

/** Columns as a user could choose them: by heading, or by number from 1. */
export type ColumnChoice = readonly (string | number)[];

/** `columns` and `lists` are names as a sentence shows them. */
export type ListAdvice =
  | { reason: "unknown-encoding"; encoding: string }
  | { reason: "wrong-encoding"; encoding: string }
  | { reason: "not-text"; type: string }
  | { reason: "guessed-encoding"; encoding: string }
  | { reason: "no-words"; shape: string; skipped: Skipped[] }
  | { reason: "mostly-skipped" }
  | { reason: "ambiguous-line"; line: number; text: string }
  | { reason: "field-name"; key: string }
  | { reason: "row-too-long"; line: number }
  | { reason: "unclosed-bracket" }
  | { reason: "no-list" }
  | { reason: "several-lists"; lists: string }
  | { reason: "format-has-no-columns"; format: ListFormat }
  | { reason: "no-such-column"; name: string; columns: string }
  | { reason: "needless-column"; name: string; list: "array" | "keys" }
  | { reason: "no-word-column" }
  | { reason: "several-word-columns"; columns: string; choose: ColumnChoice }
  | { reason: "several-count-columns"; columns: string; choose: ColumnChoice }
  | { reason: "not-counts"; column: string; holds: "years" | "row numbers"; choose: ColumnChoice }
  | { reason: "maybe-ranks"; column: string }
  | { reason: "both-columns" };

/** A guess that the user should check. */
export type ListNote = string | ListAdvice;

export class ListRefusal extends WordLadderError {
  readonly advice: ListAdvice;

  constructor(advice: ListAdvice, code: ErrorCode = "invalid-list") {
    super(code, advice.reason);
    this.advice = advice;
  }
}
