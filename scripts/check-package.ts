// Installs the package as a user would, from a tarball and from git, and tries the command and the types.
// The git install takes the last commit, not the working tree.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const tool = (name: string): string => join(root, "node_modules/.bin", name);

const PROGRAM = `
import { createLexicon, type Solution, solve } from "word-ladder";
import { loadClues, loadEnglish } from "word-ladder/english";
import four from "word-ladder/english/4";
import { startGame } from "word-ladder/game";
import { loadLanguage } from "word-ladder/languages";
import { parseWordList } from "word-ladder/lists";
import { ladderLength } from "word-ladder/problems";

const solution: Solution = solve(await loadEnglish({ lengths: [4] }), "cold", "warm");
// @ts-expect-error The types know the moves.
const wrong = () => solve(createLexicon([]), "a", "b", { moves: ["jump"] });
const words = parseWordList("cot, cog, dog").entries.map(({ word }) => word);
console.log(solution.found && solution.steps, ladderLength("cat", "dog", words), (await loadClues()).has("cold"), startGame(four, "cold", "warm").ok, (await loadLanguage("es")).has("año"));
`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
}

function tryInstall(folder: string, source: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const command = join(folder, "node_modules/.bin/word-ladder");
  assert.match(run(folder, command, "solve", "cold", "warm"), /^cold \w+ \w+ \w+ warm$/);
  writeFileSync(join(folder, "list.csv"), "word,count\ncot,1\ncog,2\n");
  assert.equal(run(folder, command, "words", "--dict", "list.csv"), "cog\ncot");
  run(folder, command, "worksheet", "--out", "sheet.pdf");
  assert.ok(
    existsSync(join(folder, "node_modules/word-ladder/dist/web/index.html")),
    "the web app is missing",
  );
  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "program.ts");
  assert.equal(run(folder, process.execPath, "program.js"), "4 4 true true true");
  console.log(`The package works when installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "word-ladder-package-"));
try {
  run(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]!);
  console.log(run(root, tool("publint"), "--strict", tarball));
  console.log(run(root, tool("attw"), "--profile", "esm-only", "--format", "ascii", "--no-summary", tarball));
  tryInstall(join(scratch, "from-tarball"), tarball);
  tryInstall(join(scratch, "from-git"), `git+${pathToFileURL(root.replace(/[\\/]$/, ""))}`);
} finally {
  rmSync(scratch, { recursive: true });
}
