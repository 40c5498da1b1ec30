import type { WordLadderError } from "../core/errors.js";
import { FileProblem } from "../jobs/files/read-file.js";
import { ListRefusal } from "../lists/advice.js";
import type { NameControl } from "./controls.js";
import { describeListNote } from "./list-advice.js";

/** A reader's refusal gets its sentence, after the name of its file. */
export function describeError(error: WordLadderError, control: NameControl): string {
  if (error instanceof FileProblem) return `${error.message}: ${describeError(error.problem, control)}`;
  return error instanceof ListRefusal ? describeListNote(error.advice, control) : error.message;
}
