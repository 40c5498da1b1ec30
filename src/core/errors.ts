export type ErrorCode = "invalid-word" | "invalid-option" | "invalid-list" | "too-large";

/** Thrown on misuse. `code` is stable; the message names the cause and the fix. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
