// An .xlsx workbook, as the text that saving its first sheet as CSV would give.

import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { WordLadderError } from "../core/errors.js";
import { quote, series } from "../core/text.js";
import { badList, MAX_ENTRIES, tooManyEntries } from "./refusals.js";
import { type Decoded, plainText } from "./text.js";

/** Its XML takes many times its size to parse. */
const MAX_UNPACKED = 64 * 2 ** 20;

export async function decodeWorkbook(bytes: Uint8Array): Promise<Decoded> {
  const sheets = await sheetsOf(bytes).catch((error: unknown) => {
    if (error instanceof WordLadderError) throw error;
    throw badList(
      "This is a document, a zip archive or a damaged workbook. Save it as .xlsx, CSV or plain text, or unpack it.",
    );
  });
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  const decoded = { text: plainText(Papa.unparse(first?.data ?? [], { newline: "\n" })) };
  if (others.length === 0) return decoded;
  const names = series(
    others.map(({ sheet }) => quote(sheet)),
    "and",
  );
  return {
    ...decoded,
    note: `Only the sheet ${quote(first!.sheet)} was read, not ${names}. To read another, save it as CSV.`,
  };
}

async function sheetsOf(bytes: Uint8Array): ReturnType<typeof readWorkbook> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += name.endsWith(".xml") ? originalSize : 0;
      if (unpacked <= MAX_UNPACKED) return name.includes("worksheets/");
      throw new WordLadderError(
        "too-large",
        `The workbook unpacks to more than ${MAX_UNPACKED / 2 ** 20} MB, which is the limit. Save it as CSV.`,
      );
    },
  });
  if (Object.values(parts).reduce((sum, part) => sum + cellsIn(strFromU8(part)), 0) > MAX_ENTRIES)
    throw tooManyEntries();
  return readWorkbook(new Uint8Array(bytes).buffer);
}

/** The reader makes every cell up to the farthest row and column, so one stray cell can cost gigabytes. */
function cellsIn(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of sheet.matchAll(/ r=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
