// The flags that describe puzzles to make, shared by generate, play and worksheet.

import {
  checkChoice,
  DIFFICULTIES,
  FEWEST_STEPS,
  type StepRange,
  seedFrom,
  toWord,
} from "../../jobs/input.js";
import type { PuzzleRequest } from "../../jobs/make-puzzles.js";
import type { Misspelling, Shortfall } from "../../messages/outcomes.js";
import { quote } from "../../messages/text.js";
import { describeShortfall } from "../../messages/too-few-puzzles.js";
import { noteMisspelt } from "../terminal/advice.js";
import { note } from "../terminal/output.js";
import { type Args, badInput, type ExitStatus, type Flag } from "./command.js";
import { flagName } from "./flag-names.js";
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

/** With no --seed it picks one; `noteRequest` tells the user. */
export function puzzleRequestOf(args: Args, count: number): PuzzleRequest {
  const difficulty = args.text("difficulty");
  const [from, to] = ["from", "to"].map((flag) => (args.has(flag) ? toWord(args.text(flag)) : undefined));
  return {
    ...rulesOf(args),
    ...stepsOf(args.text("steps")),
    count,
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
  if (Number(most) < FEWEST_STEPS) {
    throw badInput(
      `A puzzle has at least ${FEWEST_STEPS} steps, so that there is a word to find. Raise --steps.`,
    );
  }
  if (Number(least) >= 1 && Number(least) <= Number(most))
    return { minSteps: Number(least), maxSteps: Number(most) };
  throw badInput(`--steps must be a number, such as 5, or a rising range such as 4-6, not ${quote(text)}.`);
}

/** Says whether a fixed end looks misspelt, and which seed was picked. */
export function noteRequest(args: Args, { seed }: PuzzleRequest, misspelt: readonly Misspelling[]): void {
  noteMisspelt(misspelt);
  if (!args.has("seed")) note(`Seed: ${seed}`);
}

/** Too few puzzles are a "no". */
export function noteShortfall(shortfall: Shortfall | undefined): ExitStatus {
  if (shortfall) note(describeShortfall(shortfall, flagName));
  return shortfall ? 1 : 0;
}
