// An .xlsx workbook, as the text that saving its first list as CSV would give.

import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { WordLadderError } from "../core/errors.js";
import { quote, series } from "../core/text.js";
import { entryOf, isWord, share } from "./lines.js";
import { badList, MAX_ENTRIES, tooLarge, tooManyEntries } from "./refusals.js";
import { type Decoded, plainText } from "./text.js";

type Sheet = Awaited<ReturnType<typeof readWorkbook>>[number];

/** Its XML takes many times its size to parse. */
const MAX_UNPACKED = 64 * 2 ** 20;
const COVER = /^(?:cover|title|contents|instructions|read ?me|about|info)\b/i;

export async function decodeWorkbook(bytes: Uint8Array): Promise<Decoded> {
  const sheets = await sheetsOf(bytes).catch((error: unknown) => {
    if (error instanceof WordLadderError) throw error;
    throw badList(
      "This is a document, a zip archive or a damaged workbook. Save it as .xlsx, CSV or plain text, or unpack it.",
    );
  });
  const open = sheets.filter(({ hidden, sheet }) => !hidden && !COVER.test(sheet));
  const read = open.find(holdsList) ?? open[0] ?? sheets.find(({ hidden }) => !hidden) ?? sheets[0];
  const text = plainText(Papa.unparse(read?.data ?? [], { newline: "\n" }));
  const others = sheets.filter((one) => one !== read).map(({ sheet }) => quote(sheet));
  const note = `Only the sheet ${quote(read!.sheet)} was read, not ${series(others, "and")}. To read another, save it as CSV.`;
  return others.length > 0 ? { text, note } : { text };
}

/** In most of its rows some cell is a word, or begins a series of them. A cover has titles and sentences. */
function holdsList({ data }: Sheet): boolean {
  const isEntry = (cell: unknown): boolean => isWord(entryOf(String(cell ?? "").split(/[\n,;]| [-–] /)[0]!));
  const rows = data.slice(0, 100).filter((row) => row.some(Boolean));
  return share(rows, (row) => row.some(isEntry)) > 0.5;
}

async function sheetsOf(bytes: Uint8Array): Promise<(Sheet & { hidden: boolean })[]> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += name.endsWith(".xml") ? originalSize : 0;
      if (unpacked <= MAX_UNPACKED) return /worksheets\/|workbook\.xml$/.test(name);
      throw tooLarge(`${MAX_UNPACKED / 2 ** 20} MB once unpacked`, "Save it as CSV");
    },
  });
  if (Object.values(parts).reduce((sum, part) => sum + cellsIn(strFromU8(part)), 0) > MAX_ENTRIES)
    throw tooManyEntries();
  // The reader does not tell which are hidden. It keeps them in the order of these tags.
  const tags = strFromU8(parts["xl/workbook.xml"]!).match(/<(?:\w+:)?sheet\s[^>]*/g) ?? [];
  return (await readWorkbook(new Uint8Array(bytes).buffer))
    .map((sheet, i) => ({ ...sheet, hidden: /state=["'](?:veryH|h)idden/.test(tags[i] ?? "") }))
    .filter(({ data }) => data.length > 0);
}

/** The reader makes every cell up to the farthest row and column, so one stray cell can cost gigabytes. */
function cellsIn(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of sheet.matchAll(/ r=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((before, letter) => 26 * before + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}
