// The jobs that only Make asks for.

import { encode } from "uqr";
import { WordLadderError } from "../../../src/core/errors.js";
import { grouped } from "../../../src/core/text.js";
import { naming, readText } from "../../../src/jobs/files/read-file.js";
import { readSpellingFile } from "../../../src/jobs/files/read-spelling-file.js";
import { openSheet } from "../../../src/jobs/sheet/open.js";
import { writeSheet } from "../../../src/jobs/sheet/write.js";
import { describeFile } from "../../../src/messages/puzzle-file.js";
import { MAX_INCLUDED } from "../../../src/puzzle/chains/options.js";
import type { Output } from "../../../src/worksheet/faults.js";
import { readSheetFile } from "../../../src/worksheet/file/read.js";
import type { SheetOptions } from "../../../src/worksheet/options.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";
import { CANNOT_LOAD } from "./failures.js";
import { builtIn, bytesOf } from "./sources.js";

export { withClueKind } from "../../../src/jobs/sheet/built-in-clues.js";
export { putLadder } from "../../../src/jobs/sheet/complete.js";
export { addLadders, rerollLadder } from "../../../src/jobs/sheet/make.js";
export { fillLadder, leapsBeside, waysOnward, wordsBeside } from "../../../src/jobs/sheet/rung-choices.js";
export { soundsBeside, soundsOnward } from "../../../src/jobs/sheet/sound-choices.js";

export async function spellingWords(content: File): ReturnType<typeof readSpellingFile> {
  const { words, leftOut, report } = await readSpellingFile({
    name: content.name,
    read: () => bytesOf(content),
  });
  if (words.length <= MAX_INCLUDED) return { words, leftOut, report };
  throw new WordLadderError(
    "too-large",
    `${content.name} has ${grouped(words.length)} words, and a sheet takes at most ${MAX_INCLUDED}. To draw ladders from it, start from “My own word list”.`,
  );
}

/** `unsaid` are the options for a file that has none. */
export async function openFile(
  content: File,
  unsaid: Partial<SheetOptions>,
): Promise<{ sheet: Sheet; notes: string[] }> {
  const given = { name: content.name, read: () => bytesOf(content) };
  const { text } = await readText(given);
  const file = await naming(given, async () => readSheetFile(text));
  const source = await builtIn(file.language);
  const { sheet, ...findings } = await openSheet(source, file, file.heading === "read" ? {} : unsaid);
  return { sheet, notes: describeFile(file, findings) };
}

/** With a link, a PDF gets a QR code. */
export function write(sheet: Sheet, output: Output, link: string): ReturnType<typeof writeSheet> {
  const online = link ? { link, code: encode(link, { ecc: "L", border: 4 }).data } : undefined;
  return writeSheet(sheet, output, { read, online, date: new Date() });
}

/** The worker's script lies in assets/, beside the app's other files. */
async function read(path: string): Promise<Uint8Array> {
  const response = await fetch(`../${path}`).catch(() => undefined);
  if (!response?.ok) throw new WordLadderError("invalid-list", CANNOT_LOAD);
  return new Uint8Array(await response.arrayBuffer());
}
