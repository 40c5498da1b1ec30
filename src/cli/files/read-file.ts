// Opens the user's files: within the size limit, and unpacked if need be.

import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { badList, MAX_BYTES, tooManyBytes } from "../../jobs/input.js";
import { readLines, type UserFile } from "../../jobs/read-file.js";
import { describeListNote } from "../../messages/list-advice.js";
import { printable } from "../../messages/text.js";
import { flagName } from "../args/flag-names.js";
import { note } from "../terminal/output.js";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check its name.",
  ENOTDIR: "There is no such file. Check its name.",
  EISDIR: "This is a folder. Name a file inside it.",
  EACCES: "You may not read this file. Check its permissions.",
};

let stdinRead = false;

/** "-" is standard input. */
export function fileAt(path: string): UserFile {
  return { name: path === "-" ? "Standard input" : printable(path) || '""', read: () => readBytes(path) };
}

/** The lines of a text file. A guess at its encoding is noted. */
export async function linesOf(file: UserFile): Promise<string[]> {
  const { lines, guess } = await readLines(file, flagName);
  if (guess) note(`${file.name}: ${describeListNote(guess, flagName)}`);
  return lines;
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const bytes = await readAll(path === "-" ? openStdin() : await openFile(path));
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    throw syscall ? badList(PROBLEMS[code] ?? `The system cannot read it (${code}). Check the file.`) : error;
  }
}

async function openFile(path: string): Promise<Readable> {
  if ((await stat(path)).size > MAX_BYTES) throw tooManyBytes();
  return createReadStream(path, { highWaterMark: 2 ** 20 });
}

function openStdin(): Readable {
  if (stdinRead) throw badList("It can be read only once. Give - once, and a file for the rest.");
  stdinRead = true;
  if (fstatSync(0).isDirectory()) throw badList(PROBLEMS.EISDIR!);
  if (process.stdin.isTTY) {
    note(
      `Type or paste the lines, then press ${process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D"}.`,
    );
  }
  return process.stdin;
}

/** A pipe or a device does not tell its size, and may never end, so the limit is checked while reading. */
async function readAll(stream: Readable): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_BYTES) throw tooManyBytes();
  }
  return Buffer.concat(chunks);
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
