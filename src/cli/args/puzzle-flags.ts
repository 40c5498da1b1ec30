// The flags that describe puzzles to make, shared by generate, play and worksheet.

import { checkChoice, type StepRange } from "../../core/options.js";
import { plural, quote, series } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import type { PuzzleRequest } from "../../jobs/make-puzzles.js";
import type { WordSource } from "../../jobs/word-source.js";
import { DIFFICULTIES } from "../../puzzle/difficulty.js";
import { seedFrom } from "../../puzzle/seed.js";
import { noteMisspellings } from "../terminal/advice.js";
import { note } from "../terminal/output.js";
import { type Args, badInput, type Flag } from "./command.js";
import { rulesOf } from "./flags.js";

export const PUZZLE_FLAGS: Record<string, Flag> = {
  length: { value: "N", help: "letters in each end (default: 4)" },
  steps: { value: "N|MIN-MAX", help: "steps in the shortest ladder (default: 4-6, where possible)" },
  difficulty: { value: "LEVEL", help: "easy (no detours), medium (1 or 2) or hard (3 or more)" },
  unique: { help: "only puzzles with a single shortest ladder" },
  from: { value: "WORD", help: "start every puzzle at this word" },
  to: { value: "WORD", help: "end every puzzle at this word" },
  seed: { value: "TEXT", help: "make the same puzzles again" },
};

/** With no --seed it picks one; `noteOrder` tells the user. */
export function orderOf(args: Args): PuzzleRequest {
  const difficulty = args.text("difficulty");
  const [from, to] = ["from", "to"].map((flag) => (args.has(flag) ? toWord(args.text(flag)) : undefined));
  return {
    ...rulesOf(args),
    ...stepsOf(args.text("steps")),
    seed: args.text("seed") ?? seedFrom(Math.random()),
    length: args.whole("length", 1),
    difficulty: difficulty === undefined ? undefined : checkChoice("difficulty", difficulty, DIFFICULTIES),
    unique: args.has("unique"),
    from,
    to,
  };
}

function stepsOf(text: string | undefined): Partial<StepRange> {
  if (text === undefined) return {};
  const [, least, most = least] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(text) ?? [];
  if (Number(least) >= 1 && Number(least) <= Number(most))
    return { minSteps: Number(least), maxSteps: Number(most) };
  throw badInput(
    `--steps must be a number from 1 up, such as 5, or a rising range such as 4-6, not ${quote(text)}.`,
  );
}

/** Says which seed was picked, and whether a fixed end looks misspelt. */
export async function noteOrder(args: Args, source: WordSource, order: PuzzleRequest): Promise<void> {
  const ends = [order.from, order.to].filter((end) => end !== undefined);
  await noteMisspellings(source, ends);
  if (!args.has("seed")) note(`Seed: ${order.seed}`);
}

/** Says that there were too few puzzles, and which conditions to loosen. */
export function noteShortfall(args: Args, made: number, asked: number): void {
  const ways = [
    args.has("unique") && "drop --unique",
    args.has("difficulty") && "change --difficulty",
    args.has("steps") ? "change --steps" : "allow more with --steps 1-12",
    !rulesOf(args).moves.includes("change") && "add change to --moves",
    ...["from", "to", "avoid"].map((flag) => args.has(flag) && `drop --${flag}`),
    !args.has("from") && !args.has("to") && "try another --length",
    args.has("dict") ? "use a longer list" : args.text("vocabulary") !== "all" && "use a wider --vocabulary",
  ].filter((way) => way !== false);
  const found =
    made === 0
      ? "Found no fair puzzle"
      : `Found only ${plural(made, "fair puzzle")}, not ${asked}, with no end repeated`;
  note(`${found} under these conditions. Loosen one: ${series(ways, "or")}.`);
}
