// The keys on the screen, in rows.

import { LANGUAGES } from "../../../src/languages/codes.js";
import { keyboardRows } from "../../../src/languages/keyboard.js";
import { keysOf, type Lesson } from "./lesson.js";

/** Graphemes that a beginner confuses. Those that a sheet lacks stand beside one that it has. */
const ALIKE = [
  "b d p",
  "m n",
  "a e i o u",
  "sh ch th",
  "c k ck",
  "f v",
  "s z",
  "a_e i_e o_e",
  "ai ay ee oa",
  "ar or er",
];
const SPARE_KEYS = 4;
const KEYS_IN_ROW = 9;

export function keyRows({ sheet, ladders }: Lesson): string[][] {
  const rows = ladders.flat();
  const needed = new Set(rows.flatMap(keysOf));
  if (rows.every(({ graphemes }) => graphemes)) {
    const groups = ALIKE.map((group) => group.split(" ")).filter((group) =>
      group.some((key) => needed.has(key)),
    );
    const spare = [...groups.flatMap((group) => group.find((key) => !needed.has(key)) ?? []), ..."wjyvzx"];
    const keys = [...needed, ...[...new Set(spare)].filter((key) => !needed.has(key)).slice(0, SPARE_KEYS)];
    keys.sort((a, b) => Number(a.length > 1) - Number(b.length > 1) || (a < b ? -1 : 1));
    // The last row has the key that erases, too.
    const perRow = Math.ceil((keys.length + 2) / Math.ceil((keys.length + 2) / KEYS_IN_ROW));
    return Array.from({ length: Math.ceil(keys.length / perRow) }, (_, row) =>
      keys.slice(row * perRow, (row + 1) * perRow),
    );
  }
  // Letters that the usual keys lack get a row of their own.
  const usual = keyboardRows(LANGUAGES[sheet.language ?? "en"].letters);
  const others = [...needed].filter((key) => !usual.flat().includes(key)).sort();
  return [...(others.length < needed.size ? usual : []), others].filter(({ length }) => length > 0);
}
