// Bytes to text whose lines end in "\n". A file that is not text is refused by what it is.

import { type ListNote, ListRefusal } from "./advice.js";
import { badList, checkLineCount, emptyFile, MAX_BYTES, tooManyBytes } from "./refusals.js";

export interface Decoded {
  text: string;
  encoding?: string;
  /** A guess that the user should hear of. */
  note?: ListNote;
}

const ZIP = "PK\x03\x04";

/** How other kinds of file begin, and what to do with each. */
const SIGNATURES: [start: string, message: string][] = [
  [ZIP, "This is a workbook, document or zip archive. Save it as CSV or plain text, or unpack it."],
  ["\xd0\xcf\x11\xe0", "This is an Excel workbook or a Word document. Save it as CSV or plain text."],
  ["%PDF-", "This is a PDF. Copy its words into a plain text file."],
  ["{\\rtf", "This is a rich text (RTF) document. Save it as plain text."],
  ["\x1f\x8b", "This is a gzip archive. Unpack it first."],
  ["\xfd7zXZ", "This is an xz archive. Unpack it first."],
  ["\xff\xfe\0\0", "The text is in UTF-32. Save it as UTF-8."],
  ["\0\0\xfe\xff", "The text is in UTF-32. Save it as UTF-8."],
];

const HEAD = 8192;

export function decode(input: Uint8Array | string, encoding?: string): Decoded {
  if (input.length > MAX_BYTES) throw tooManyBytes();
  const decoded = typeof input === "string" ? { text: input } : decodeBytes(input, encoding);
  checkIsText(decoded.text);
  checkLineCount(decoded.text);
  const text = withPlainLineEnds(decoded.text.startsWith("\ufeff") ? decoded.text.slice(1) : decoded.text);
  if (!/\S/.test(text)) throw emptyFile();
  return { ...decoded, text };
}

/**
 * Like `decode`, a piece at a time. Every encoding but UTF-16 agrees on ASCII, so the first piece that
 * has anything else decides. A piece may end anywhere, and its line ends are as they came.
 */
export async function* decodePieces(
  pieces: AsyncIterable<Uint8Array>,
  onGuess: (note: ListNote) => void,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let first = true;
  for await (const piece of pieces) {
    if (!decoder && (first || piece.some(isBeyondAscii))) {
      const { encoding, note } = decodeHead(piece);
      if (note) onGuess(note);
      if (piece.some(isBeyondAscii)) decoder = new TextDecoder(encoding);
    }
    const text = (decoder ?? new TextDecoder()).decode(piece, { stream: true });
    if (first) checkIsText(text);
    first = false;
    yield text;
  }
  yield decoder?.decode() ?? "";
}

const isBeyondAscii = (byte: number): boolean => byte === 0 || byte > 0x7f;

/** A piece may stop inside a letter, which is no sign of another encoding. */
function decodeHead(piece: Uint8Array): Decoded {
  const encoding = utf16Order(piece) ?? "utf-8";
  checkSignature(piece);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(piece, { stream: true }), encoding };
  } catch {
    return decodeBytes(piece, undefined);
  }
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

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, ZIP.length)) === ZIP;
}

function checkSignature(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  for (const [start, message] of SIGNATURES) if (head.startsWith(start)) throw badList(message);
}

function decodeBytes(bytes: Uint8Array, chosen: string | undefined): Decoded {
  checkSignature(bytes);
  const utf16 = utf16Order(bytes);
  // "utf-16" names no byte order, so the file's own counts.
  const encoding = chosen && !/^utf-?16$/i.test(chosen) ? checkEncoding(chosen) : (utf16 ?? chosen);
  const text = decodeExactly(bytes, checkEncoding(encoding ?? "utf-8"));
  if (text !== undefined) return { text, encoding: checkEncoding(encoding ?? "utf-8") };
  if (chosen) throw new ListRefusal({ reason: "wrong-encoding", encoding: encoding ?? chosen });
  if (utf16) throw badList("The UTF-16 text is cut short or damaged. Save the file again.");
  return decodeDoubtful(bytes);
}

function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    if (encoding === "utf-8") return decoder.decode(bytes);
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses letters such as œ.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of its Latin letters and line ends. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, HEAD);
  if (!head.includes(0)) return undefined;
  const feeds = head.filter((byte) => byte === 10).length;
  for (const [encoding, low] of [["utf-16le", 0] as const, ["utf-16be", 1] as const]) {
    const narrow = head.filter((byte, i) => i % 2 === low && byte > 0 && head[i ^ 1] === 0);
    if (narrow.length > head.length / 4 || narrow.filter((byte) => byte === 10).length > feeds / 2) {
      return encoding;
    }
  }
  return undefined;
}

/** Bytes that are not valid UTF-8 are either UTF-8 with some damage, or in a legacy encoding. */
function decodeDoubtful(bytes: Uint8Array): Decoded {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const stretch = bytes.subarray(first, first + 8 * HEAD);
  const asUtf8 = new TextDecoder().decode(stretch, { stream: true });
  const marked = first === 0 && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (marked || countOf(asUtf8, /[\u0080-\ufffc]/g) > countOf(asUtf8, /\ufffd/g)) {
    const decoder = new TextDecoder();
    const text = decoder.decode(bytes, { stream: true });
    if (decoder.decode()) throw badList("The file is cut short in the middle of a letter. Save it again.");
    return { text, encoding: "utf-8", note: "Some bytes are not UTF-8, so their entries were skipped." };
  }
  const text = decodeExactly(bytes, "windows-1252") ?? "";
  checkIsText(text);
  // Western words are mostly a to z. Another script would come out as runs of accented letters.
  const sample = text.slice(first, first + HEAD);
  if (countOf(sample, /[^\0-\x7f]{3}/g) * 3 > Math.max(3, countOf(sample, /[a-z]/gi))) {
    throw new ListRefusal({ reason: "not-western" });
  }
  return { text, encoding: "windows-1252", note: { reason: "assumed-western" } };
}

function checkIsText(text: string): void {
  const head = text.slice(0, HEAD);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this looks for
  if (countOf(head, /[\0-\x08\x0e-\x19\x1c-\x1f]/g) > Math.max(1, head.length / 50)) {
    throw badList("The file is binary, not text. Save the list as plain text or CSV.");
  }
}

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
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
