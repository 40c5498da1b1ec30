// Opens the user's files: within the size limit, unpacked if need be, and named in every error.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { WordLadderError } from "../../core/errors.js";
import { printable } from "../../core/text.js";
import { decode } from "../../lists/decode.js";
import { badList, MAX_BYTES, MAX_ENTRIES, tooManyBytes, tooManyEntries } from "../../lists/refusals.js";
import { note } from "../terminal/output.js";

const STDIN = 0;
const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check its name.",
  ENOTDIR: "There is no such file. Check its name.",
  EISDIR: "This is a folder. Name a file inside it.",
  EACCES: "You may not read this file. Check its permissions.",
};

let stdinRead = false;

export function nameOf(path: string): string {
  return path === "-" ? "Standard input" : printable(path) || '""';
}

/** Does some work on a file, and puts the file's name before any complaint. */
export async function naming<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof WordLadderError)
      throw new WordLadderError(error.code, `${nameOf(path)}: ${error.message}`);
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw badList(
      `${nameOf(path)}: ${PROBLEMS[code] ?? `The system cannot read it (${code}). Check the file.`}`,
    );
  }
}

/** The lines of a text file; "-" is standard input. */
export function readLines(path: string): Promise<string[]> {
  return naming(path, async () => {
    const { text, note: guess } = decode(await readBytes(path));
    if (guess) note(`${nameOf(path)}: ${guess}`);
    const lines = text.split("\n", MAX_ENTRIES + 2);
    if (lines.length > MAX_ENTRIES + 1) throw tooManyEntries();
    return lines;
  });
}

/** A file's bytes, unpacked if it is gzip; "-" is standard input. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const bytes = path === "-" ? await readStdin() : readFile(path);
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
}

function readFile(path: string): Uint8Array {
  const file = openSync(path, "r");
  try {
    return readAll(file);
  } finally {
    closeSync(file);
  }
}

async function readStdin(): Promise<Uint8Array> {
  if (stdinRead) throw badList("It can be read only once. Give - once, and a file for the rest.");
  stdinRead = true;
  if (fstatSync(STDIN).isCharacterDevice() && (await import("node:tty")).isatty(STDIN)) {
    note(
      `Type or paste the lines, then press ${process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D"}.`,
    );
  }
  return readAll(STDIN);
}

/** A pipe or a device does not tell its size, and may never end, so the limit is checked while reading. */
function readAll(file: number): Uint8Array {
  const { size } = fstatSync(file);
  if (size > MAX_BYTES) throw tooManyBytes();
  let bytes = Buffer.allocUnsafe(Math.max(size, 2 ** 16) + 1);
  for (let length = 0; ; ) {
    if (length > MAX_BYTES) throw tooManyBytes();
    if (length === bytes.length) {
      const larger = Buffer.allocUnsafe(Math.min(8 * length, MAX_BYTES + 1));
      bytes.copy(larger);
      bytes = larger;
    }
    const count = readSome(file, bytes.subarray(length));
    if (count === 0) return bytes.subarray(0, length);
    length += count;
  }
}

function readSome(file: number, into: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, into);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error, and a pipe that does not block has nothing yet.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooManyBytes();
    throw badList("The gzip file is cut short or damaged. Download or pack it again.");
  }
}
