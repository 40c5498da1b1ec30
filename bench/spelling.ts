// A teacher's words made into a sheet, against the quickest thing that the command does.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COLD_SOLVE, command, compare } from "./commands.js";
import { printHeader } from "./measure.js";

const WEEK = "because friend people could would should every beautiful after many".split(" ");
const YEAR = 500;

export function timeSpelling(): void {
  const folder = mkdtempSync(join(tmpdir(), "word-ladder-bench-"));
  // Evenly spread from the most familiar words to the least.
  const kids = readFileSync("data/english/kids.txt", "utf8").trim().split("\n");
  const year = Array.from({ length: YEAR }, (_, i) => kids[Math.floor((i * kids.length) / YEAR)]!);
  try {
    printHeader(["Worksheet", "Time", "Peak memory", "Compared with"]);
    for (const [words, kind, rounds] of [
      [WEEK, "jsonl", 15],
      [WEEK, "pdf", 15],
      [year, "pdf", 3],
    ] as const) {
      const args = `worksheet --include ${words} --seed bench --force --out ${join(folder, `sheet.${kind}`)}`;
      compare(command(`${words.length} spelling words, as \`.${kind}\``, args, ""), COLD_SOLVE, rounds);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
