// One cold command over a user's own list, against the script that they might write instead.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import wordListPath from "word-list";
import { command, compare } from "./commands.js";
import { pick, wordList } from "./lists.js";
import { printHeader, printRow } from "./measure.js";

const script = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** Debian's lists, each with its package, two ends and the rounds to run. */
const LISTS = [
  ["american-english", "wamerican", "black", "white", 21],
  ["ngerman", "wngerman", "haus", "kind", 15],
  ["polish", "wpolish", "kot", "lis", 3],
] as const;

export function timeOwnLists(): void {
  printHeader(["Own list", "Time", "Peak memory", "Compared with"]);
  for (const [name, debian, from, to, rounds] of LISTS) {
    const path = `/usr/share/dict/${name}`;
    const expect = new RegExp(`^${from} .* ${to}$`, "m");
    const textbook = { name: "the script", args: [script("textbook.mjs"), path, from, to], expect };
    if (!existsSync(path)) printRow([name, `not run: install Debian's ${debian}`, "", ""]);
    else {
      compare(command(name, `solve ${from} ${to}`, expect, path), textbook, rounds);
      compare(
        command(`${name}, with \`--encoding\``, `solve ${from} ${to} --encoding utf-8`, expect, path),
        textbook,
        rounds,
      );
    }
  }

  const folder = mkdtempSync(join(tmpdir(), "word-ladder-bench-"));
  try {
    const five = wordList().filter((word) => word.length === 5);
    const pairs = join(folder, "pairs.txt");
    writeFileSync(pairs, Array.from({ length: 50_000 }, () => `${pick(five)} ${pick(five)}`).join("\n"));
    const expect = /^(.*\n){50000}$/;
    const solving = command("50,000 `--pairs` on `word-list`", "solve --pairs", expect);
    // Some pairs have no ladder, which makes the exit status 1.
    compare(
      { ...solving, args: [...solving.args, pairs, "--dict", wordListPath], status: 1 },
      { name: "a loop over `solve`", args: [script("library-loop.mjs"), wordListPath, pairs], expect },
      3,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
