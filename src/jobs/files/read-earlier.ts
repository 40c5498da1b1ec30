// The ends of the puzzles in any file that we print or save, so that a series need not repeat them.

import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { fold, withoutMarks } from "../../core/words/word.js";
import { decode } from "../../lists/decode.js";
import { badList, MAX_BYTES } from "../../lists/refusals.js";
import type { Pair } from "../../puzzle/dealt.js";
import { endsListedIn } from "../../worksheet/listed-ends.js";
import { unpackSheet } from "../../worksheet/page/packed-sheet.js";
import { naming, type UserFile } from "./read-file.js";
import { readLadders } from "./read-ladders.js";

/** Those of our table, in any order. */
const HEADINGS = /^(?=.*\bpuzzle\b)(?=.*\bplace\b)(?=.*\bword\b)[\w ",;\t]*$/im;

export function readEarlier(file: UserFile): Promise<Pair[]> {
  const plain = (word: string | undefined): string => fold(withoutMarks(word ?? ""));
  return naming(file, async () => {
    const ladders = laddersIn(await file.read());
    if (ladders.length > 0) return ladders.map((ladder): Pair => [plain(ladder[0]), plain(ladder.at(-1))]);
    throw badList(
      "It does not list its puzzles. Give the .jsonl file of that sheet, or type their ends, a pair to a line.",
    );
  });
}

function laddersIn(bytes: Uint8Array): string[][] {
  const start = strFromU8(bytes.subarray(0, 4), true);
  if (start === "%PDF") return endsListedIn(strFromU8(bytes, true));
  if (start === "PK\x03\x04") return tablesIn(bytes).flatMap((table) => rungsIn(decode(table).text));
  const { text } = decode(bytes);
  if (/^\s*<(?:\?xml|svg)/.test(text)) return endsListedIn(text);
  if (HEADINGS.test(text)) return rungsIn(text);
  if (/^\s*(?:<|\w+:\/\/)/.test(text)) {
    return [...text.matchAll(/(?:data-sheet="|\.html#)(\d[\w.-]+)/g)].flatMap(([, packed]) => {
      const unpacked = unpackSheet(packed!);
      return "sheet" in unpacked ? unpacked.sheet.puzzles.map(({ ladder }) => ladder) : [];
    });
  }
  // The app's backup holds each sheet's ladders deep within it.
  if (/"puzzles":\s*\[/.test(text))
    return [...text.matchAll(/"ladder":\s*\[([^\]]*)\]/g)].map(
      ([, words]) => words!.match(/[^",\s]+/g) ?? [],
    );
  return readLadders(text).map(({ ladder }) => ladder);
}

function tablesIn(zip: Uint8Array): Uint8Array[] {
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
      /(?:^|\/)puzzles\.csv$/.test(name) && originalSize <= MAX_BYTES;
    return Object.values(unzipSync(zip, { filter }));
  } catch {
    throw badList("The zip archive is damaged. Give the puzzles.csv that was in it.");
  }
}

/** A spreadsheet may have added a title, moved the rows or columns, or saved them with semicolons. */
function rungsIn(table: string): string[][] {
  const { data } = Papa.parse<Record<string, string | undefined>>(table.slice(table.search(HEADINGS)), {
    header: true,
    skipEmptyLines: "greedy",
    transformHeader: (heading) => heading.trim().toLowerCase(),
    transform: (cell) => cell.trim(),
  });
  const ladders = new Map<string, string[]>();
  const rows = data
    .filter(({ place }) => Number(place) > 0)
    .sort((a, b) => Number(a.place) - Number(b.place));
  for (const { puzzle = "", word = "" } of rows) ladders.set(puzzle, [...(ladders.get(puzzle) ?? []), word]);
  return [...ladders.values()];
}
