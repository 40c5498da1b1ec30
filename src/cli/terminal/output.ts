// Results go to standard output; notes, progress and errors go to standard error.

import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import { WordLadderError } from "../../core/errors.js";

const STDOUT = 1;
export const STDERR = 2;
type Stream = typeof STDOUT | typeof STDERR;

const terminals: (boolean | undefined)[] = [];

export function isTerminal(stream: Stream = STDOUT): boolean {
  // Opening `process.stdout` on a pipe takes several milliseconds, so rule pipes out first.
  terminals[stream] ??= fstatSync(stream).isCharacterDevice() && nodeStream(stream).isTTY === true;
  return terminals[stream];
}

function nodeStream(stream: Stream): NodeJS.WriteStream {
  return stream === STDOUT ? process.stdout : process.stderr;
}

/** Writes at once and waits for a slow reader, so an endless listing holds no memory and stops with its pipe. */
export function write(stream: Stream, text: string): void {
  if (isTerminal(stream)) {
    nodeStream(stream).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(stream, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      else if (code === "ENOSPC" && stream === STDOUT)
        throw new WordLadderError(
          "too-large",
          "The disk is full, so the output is cut short. Make room, or send it to another disk.",
        );
      else if (code === "ENOSPC") return;
      else if (code !== "EPIPE" && code !== "ECONNRESET") throw error;
      else if (stream === STDOUT) process.exit(0);
      else return;
    }
  }
}

export function print(line = ""): void {
  write(STDOUT, `${line}\n`);
}

/** Many to a write, and never more than that in memory. */
export function printLines(lines: Iterable<string>): void {
  const batch: string[] = [];
  for (const line of lines) if (batch.push(line) === 4096) print(batch.splice(0).join("\n"));
  if (batch.length > 0) print(batch.join("\n"));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function note(line: string): void {
  write(STDERR, `${line}\n`);
}

/** Styles text for a terminal. Colour only ever repeats what the text already shows. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const coloured = isTerminal() && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return coloured ? styleText(style, text, { validateStream: false }) : text;
}
