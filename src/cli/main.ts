#!/usr/bin/env node

// Picks the command, and turns whatever goes wrong into one message and exit status 2.

import { readFileSync } from "node:fs";
import { WordLadderError } from "../core/errors.js";
import { printable, quote } from "../core/text.js";
import { Args, badInput, type Command, type ExitStatus } from "./args/command.js";
import { didYouMean } from "./args/did-you-mean.js";
import { flagName } from "./args/flag-names.js";
import { commandHelp, mainHelp } from "./args/help.js";
import { command as solve } from "./commands/solve.js";
import { packageFile } from "./files/package-file.js";
import { note, print } from "./terminal/output.js";

/** Solving must start quickly, so its code comes with this file and the other commands' only when they run. */
const COMMANDS = new Map<string, [summary: string, load: () => Promise<{ command: Command }>]>([
  ["solve", ["Find a ladder from one word to another", async () => ({ command: solve })]],
  ["fill", ["Find the ladders that fit the rungs and letters you know", () => import("./commands/fill.js")]],
  ["order", ["Put given words into a ladder", () => import("./commands/order.js")]],
  ["neighbors", ["List the words one move from a word", () => import("./commands/neighbors.js")]],
  ["distances", ["Count the steps from a word to every other", () => import("./commands/distances.js")]],
  ["words", ["List a vocabulary, or show how a word list was read", () => import("./commands/words.js")]],
  ["stats", ["Map the graph of words", () => import("./commands/stats.js")]],
  ["graph", ["Write the graph of words for another program", () => import("./commands/graph.js")]],
  ["generate", ["Make fair puzzles", () => import("./commands/generate.js")]],
  ["play", ["Play a puzzle in the terminal", () => import("./commands/play.js")]],
  ["check", ["Check a ladder, and compare it with par", () => import("./commands/check.js")]],
  ["hint", ["Get a nudge from the word you have reached", () => import("./commands/hint.js")]],
  ["define", ["Show a word's clue", () => import("./commands/define.js")]],
  [
    "worksheet",
    ["Make a PDF to print, with a key, or a page for pupils", () => import("./commands/worksheet.js")],
  ],
  ["problem", ["Answer a contest problem, or make test cases for it", () => import("./commands/problem.js")]],
  ["web", ["Serve the web app on this machine", () => import("./commands/web.js")]],
]);

function unknownCommand(argv: string[]): WordLadderError {
  const [first = "", second, third] = argv;
  const isWord = (text: string | undefined): boolean => text !== undefined && !text.startsWith("-");
  const asSolve = isWord(first) && isWord(second) && !isWord(third);
  const guess = asSolve
    ? ` To find a ladder: word-ladder solve ${printable(argv.join(" "))}`
    : didYouMean(first, [...COMMANDS.keys()]);
  return badInput(
    `${quote(first)} is not a command.${guess || " Name the command first; see word-ladder --help."}`,
  );
}

async function run(argv: string[]): Promise<ExitStatus> {
  const [name, ...rest] = argv[0] === "help" ? [...argv.slice(1, 2), "--help"] : argv;
  if (name === undefined || name === "--help" || name === "-h") {
    (name ? print : note)(mainHelp([...COMMANDS].map(([command, [summary]]) => [command, summary])));
    return name ? 0 : 2;
  }
  if (name === "--version") {
    print(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version);
    return 0;
  }
  const entry = COMMANDS.get(name);
  if (!entry) throw unknownCommand([name, ...rest]);
  const [summary, load] = entry;
  const { command } = await load();
  if (!rest.includes("--help") && !rest.includes("-h")) return command.run(new Args(name, command, rest));
  print(commandHelp(name, summary, command));
  return 0;
}

/** Tests call this again and again, to spare the start of a process. */
export async function main(argv: string[]): Promise<void> {
  try {
    process.exitCode = await run(argv);
  } catch (error) {
    const { describeError } = await import("../messages/errors.js");
    const foreseen = error instanceof WordLadderError;
    note(foreseen ? describeError(error, flagName) : `word-ladder failed: ${printable(String(error))}`);
    process.exitCode = 2;
  }
}

void main(process.argv.slice(2));
