// A user's file, whichever way a front end comes by its bytes.

import { WordLadderError } from "../../core/errors.js";
import { grouped } from "../../core/text.js";
import type { ListNote } from "../../lists/advice.js";
import { emptyFile } from "../../lists/refusals.js";
import { type Decoded, withPlainLineEnds } from "../../lists/text.js";

export interface UserFile {
  /** As a message calls it. */
  name: string;
  /** Throws a `WordLadderError` if it cannot, or if there are more than `MAX_BYTES`. */
  read(): Promise<Uint8Array>;
}

/** A refusal, and the file that it is about. */
export class FileProblem extends WordLadderError {
  readonly problem: WordLadderError;

  constructor(name: string, problem: WordLadderError) {
    super(problem.code, name);
    this.problem = problem;
  }
}

/** Does some work on a file, and gives any complaint the file's name. */
export async function naming<T>({ name }: UserFile, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof WordLadderError ? new FileProblem(name, error) : error;
  }
}

/** A file's text, and any guess that was made about its encoding. */
export function readText(file: UserFile): Promise<Decoded> {
  return naming(file, async () => (await import("../../lists/decode.js")).decode(await file.read()));
}

const LONGEST_LINE = 100_000;

/** Visits the lines of a text file as they arrive, a piece at a time, and holds no more than that. */
export async function streamLines(
  pieces: AsyncIterable<Uint8Array>,
  onGuess: (guess: ListNote) => void,
  visit: (lines: string[], firstNumber: number) => Promise<void>,
): Promise<void> {
  const { decodePieces } = await import("../../lists/decode.js");
  let unfinished = "";
  let number = 0;
  let empty = true;
  for await (const piece of decodePieces(pieces, onGuess)) {
    // The rest of a line end that starts with a carriage return may be in the next piece.
    const returns = /\r{0,2}$/.exec(piece.slice(-2))![0];
    const lines = withPlainLineEnds(unfinished + piece.slice(0, piece.length - returns.length)).split("\n");
    unfinished = lines.pop() + returns;
    empty &&= !/\S/.test(piece);
    await visit(
      lines.map((line, i) => checkLength(line, number + i + 1)),
      number + 1,
    );
    number += lines.length;
    checkLength(unfinished, number + 1);
  }
  if (empty) throw emptyFile();
  await visit([unfinished], number + 1);
}

function checkLength(line: string, number: number): string {
  if (line.length <= LONGEST_LINE) return line;
  throw new WordLadderError(
    "too-large",
    `Line ${number} runs past ${grouped(LONGEST_LINE)} characters, which is the limit. Check that the file has line ends.`,
  );
}
