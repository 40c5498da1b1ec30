// Text as the later steps expect it: within the limits, not empty, and with "\n" for every line end.

import { type ListNote, ListRefusal } from "./advice.js";
import { checkLineCount, emptyFile } from "./refusals.js";

export interface Decoded {
  text: string;
  encoding?: string;
  /** A guess that the user should hear of. */
  note?: ListNote;
}

/** "utf-16" names no byte order. */
export const isNamed = (encoding: string | undefined): encoding is string =>
  encoding !== undefined && !/^utf-?16$/i.test(encoding);

/** With `fatal`, bytes that are not in that encoding are refused. */
export function decodeAs(bytes: Uint8Array, name: string, fatal: boolean): Decoded {
  const encoding = checkEncoding(name);
  const decoder = new TextDecoder(encoding, { fatal });
  let text: string;
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses letters such as œ.
    text = decoder.decode(bytes, { stream: encoding !== "utf-8" }) + decoder.decode();
  } catch {
    throw new ListRefusal({ reason: "wrong-encoding", encoding: name });
  }
  return { text: plainText(text), encoding };
}

export function plainText(given: string): string {
  checkLineCount(given);
  const text = withPlainLineEnds(given.replace(/^\ufeff/, ""));
  if (!/\S/.test(text)) throw emptyFile();
  return text;
}

export function withPlainLineEnds(text: string): string {
  const otherEnds = /\r\r?\n|[\r\v\f\x85\u2028\u2029]/g;
  if (text.search(otherEnds) < 0) return text;
  // A piece at a time, since replacing millions of matches at once takes gigabytes.
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + 2 ** 16;
    if (text[end] === "\n") end++;
    pieces.push(text.slice(start, end).split(otherEnds).join("\n"));
  }
  return pieces.join("");
}

/** The standard name of an encoding. Throws if there is no such encoding. */
export function checkEncoding(name: unknown): string {
  const typed = String(name);
  // People also write latin-1, cp-1252 and utf16le.
  for (const label of [typed, typed.replace(/[-_ ]/g, ""), typed.replace(/^utf[-_]?(\d+)-?/i, "utf-$1")]) {
    try {
      return new TextDecoder(label).encoding;
    } catch {}
  }
  throw new ListRefusal({ reason: "unknown-encoding", encoding: typed }, "invalid-option");
}
