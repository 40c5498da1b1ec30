// Bytes to text. The detector is slow to start, so import this only for a file whose encoding is not named.

import { chardet } from "jschardet";
import { type ListNote, ListRefusal } from "./advice.js";
import { MAX_BYTES, tooManyBytes } from "./refusals.js";
import { type Decoded, decodeAs, isNamed, plainText } from "./text.js";

/** A short list gives the detector little to go on, so it chooses among few. */
const CANDIDATES = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251"];

/** By the name that `TextDecoder` knows, or "ascii". */
function detect(bytes: Uint8Array): string {
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    maxBytes: bytes.length || 1,
  });
  if (!encoding) throw new ListRefusal({ reason: "not-text", type: mimeType ?? "" });
  if (encoding === "UTF-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  return encoding.toLowerCase().replace(/-sig$|-(?=[lb]e$)/, "");
}

function noteOn(encoding: string): ListNote | undefined {
  return encoding.startsWith("windows") ? { reason: "guessed-encoding", encoding } : undefined;
}

export function decode(input: Uint8Array | string, chosen?: string): Decoded {
  if (input.length > MAX_BYTES) throw tooManyBytes();
  if (typeof input === "string") return { text: plainText(input) };
  if (isNamed(chosen)) return decodeAs(input, chosen, true);
  const encoding = detect(input).replace("ascii", "utf-8");
  return { ...decodeAs(input, encoding, false), encoding, note: noteOn(encoding) };
}

/** Like `decode`, a piece at a time, with line ends as they came. The first piece that is not ASCII decides. */
export async function* decodePieces(
  pieces: AsyncIterable<Uint8Array>,
  onGuess: (note: ListNote) => void,
): AsyncGenerator<string> {
  let decoder = new TextDecoder();
  let encoding = "ascii";
  for await (const piece of inWholeLetters(pieces)) {
    if (encoding === "ascii" && piece.length > 0) {
      encoding = detect(piece);
      decoder = new TextDecoder(encoding);
      const note = noteOn(encoding);
      if (note) onGuess(note);
    }
    yield decoder.decode(piece, { stream: true });
  }
  yield decoder.decode();
}

/** Half a letter would mislead the detector, so what may be one waits for the next piece. */
async function* inWholeLetters(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held: Uint8Array = new Uint8Array();
  for await (const piece of pieces) {
    const bytes = held.length > 0 ? Uint8Array.from([...held, ...piece]) : piece;
    let end = bytes.length;
    while (end > 0 && bytes[end - 1]! >= 0x80) end--;
    if (end === 0 && bytes.length > 4) end = bytes.length;
    held = bytes.subarray(end);
    yield bytes.subarray(0, end);
  }
  yield held;
}
