// Opens the user's files, and unpacks them if need be.

import { createReadStream, fstatSync, readFileSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { printable } from "../../core/text.js";
import { naming, readText, streamLines, type UserFile } from "../../jobs/files/read-file.js";
import type { ListNote } from "../../lists/advice.js";
import { badList, MAX_BYTES, tooManyBytes } from "../../lists/refusals.js";
import { describeListNote } from "../../messages/list-advice.js";
import { flagName } from "../args/flag-names.js";
import { note } from "../terminal/output.js";

type Pieces = Readable | Uint8Array[];

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check its name.",
  ENOTDIR: "There is no such file. Check its name.",
  EISDIR: "This is a folder. Name a file inside it.",
  EACCES: "You may not read this file. Check its permissions.",
};

/** "-" is standard input. */
export function fileAt(path: string): UserFile {
  return { name: path === "-" ? "Standard input" : printable(path) || '""', read: () => readBytes(path) };
}

/** The text of a file. A guess at its encoding is noted. */
export async function textOf(file: UserFile): Promise<string> {
  const { text, note: guess } = await readText(file);
  if (guess) noteGuess(file, guess);
  return text;
}

/** Visits the lines of a file of any size, as they arrive. */
export function streamLinesOf(
  path: string,
  visit: (lines: string[], firstNumber: number) => Promise<void>,
): Promise<void> {
  const file = fileAt(path);
  return naming(file, () =>
    streamLines(piecesOf(path, createReadStream), (guess) => noteGuess(file, guess), visit),
  );
}

function noteGuess({ name }: UserFile, guess: ListNote): void {
  note(`${name}: ${describeListNote(guess, flagName)}`);
}

/** A pipe, a device or an archive does not tell its size, and may never end, so the limit is checked while reading. */
async function readBytes(path: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of piecesOf(path, openWhole)) {
    pieces.push(piece);
    length += piece.length;
    if (length > MAX_BYTES) throw tooManyBytes();
  }
  return pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces);
}

/** In one piece, since the memory of many small ones is not given back. */
function openWhole(path: string): Pieces {
  const found = statSync(path);
  if (found.size > MAX_BYTES) throw tooManyBytes();
  // A stream takes longer to set up than a dictionary takes to read.
  return found.isFile() && found.size > 0 ? [readFileSync(path)] : createReadStream(path);
}

async function* piecesOf(path: string, open: (path: string) => Pieces): AsyncGenerator<Uint8Array> {
  try {
    yield* unpacked(path === "-" ? openStdin() : open(path));
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    if (code.startsWith("Z_"))
      throw badList("The gzip file is cut short or damaged. Download or pack it again.");
    throw syscall ? badList(PROBLEMS[code] ?? `The system cannot read it (${code}). Check the file.`) : error;
  }
}

async function* unpacked(stream: Pieces): AsyncGenerator<Uint8Array> {
  const pieces: IterableIterator<Uint8Array> | AsyncIterableIterator<Uint8Array> = Array.isArray(stream)
    ? stream.values()
    : stream[Symbol.asyncIterator]();
  const { done, value: first } = await pieces.next();
  async function* all(): AsyncGenerator<Uint8Array> {
    if (!done) yield first;
    yield* pieces;
  }
  try {
    if (done || first[0] !== 0x1f || first[1] !== 0x8b) yield* all();
    else {
      const [{ pipeline }, { createGunzip }] = await Promise.all([
        import("node:stream"),
        import("node:zlib"),
      ]);
      yield* pipeline(all, createGunzip(), () => {});
    }
  } finally {
    if (!Array.isArray(stream)) stream.destroy();
  }
}

function openStdin(): Readable {
  if (process.stdin.destroyed)
    throw badList("It can be read only once. Give - once, and a file for the rest.");
  if (fstatSync(0).isDirectory()) throw badList(PROBLEMS.EISDIR!);
  if (process.stdin.isTTY) {
    note(
      `Type or paste the lines, then press ${process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D"}.`,
    );
  }
  return process.stdin;
}
