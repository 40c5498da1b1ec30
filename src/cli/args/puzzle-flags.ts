// The flags that describe puzzles and chains to make.

import { checkChoice, type StepRange } from "../../core/options.js";
import { quote } from "../../core/text.js";
import { hasPar } from "../../core/words/leaps.js";
import { toWord } from "../../core/words/word.js";
import { readSpellingWords } from "../../jobs/files/spelling-words.js";
import type { Batch } from "../../jobs/make/make-puzzles.js";
import type { BatchRequest } from "../../jobs/make/request.js";
import { wantsChains } from "../../jobs/make/request.js";
import type { Lesson } from "../../jobs/words/lessons.js";
import { describeBatch, describeLeftOutText } from "../../messages/batch.js";
import { DIFFICULTIES } from "../../puzzle/difficulty.js";
import { FEWEST_STEPS } from "../../puzzle/generate-options.js";
import { seedFrom } from "../../puzzle/seed.js";
import { fileAt } from "../files/read-file.js";
import { note } from "../terminal/output.js";
import { showProgress } from "../terminal/progress.js";
import { type Args, badInput, type Flag } from "./command.js";
import { flagName } from "./flag-names.js";
import { chainRulesOf } from "./flags.js";

export const PUZZLE_FLAGS: Record<string, Flag> = {
  length: { value: "N", help: "letters in each end (default: 4)" },
  steps: { value: "N|MIN-MAX", help: "steps in the ladder (default for a puzzle: 4-6, where possible)" },
  difficulty: { value: "LEVEL", help: "easy (no detours), medium (1 or 2) or hard (3 or more)" },
  unique: { help: "only puzzles with a single shortest ladder" },
  from: { value: "WORD", help: "start every puzzle at this word" },
  to: { value: "WORD", help: "end every puzzle at this word" },
  seed: { value: "TEXT", help: "make the same puzzles again" },
};

export const LESSON_FLAGS: Record<string, Flag> = {
  theme: { value: "NAME", help: "ends that belong together, such as animals, food, opposites or classics" },
  phonics: {
    value: "SET",
    help: "short-a to short-u, cvc, digraphs, blends, silent-e, vowel-teams, r-controlled; or sh, ai,ay, a_e",
  },
  letters: {
    value: "LETTERS",
    help: "only words in the letters taught so far, such as satpinmd or s,a,t,ch,ck",
  },
};

/** For the commands that also make chains. */
export const MAKER_FLAGS: Record<string, Flag> = {
  chain: { help: "ladders to solve by their clues, which need not be shortest (default: 6-8 steps)" },
  include: { value: "WORD,...", repeatable: true, help: "your own words, each to be a blank in a chain" },
  "include-file": { value: "FILE", help: "the same, from a file (- is standard input)" },
  ...LESSON_FLAGS,
  ...PUZZLE_FLAGS,
  difficulty: {
    value: "LEVEL",
    help: "easy (no detours), medium (1 or 2), hard (3 or more), or rising through all three",
  },
  exclude: {
    value: "FILE",
    repeatable: true,
    help: "earlier puzzles, as we printed or saved them, whose ends are not to come again",
  },
};

export function lessonOf(args: Args): Lesson {
  return { theme: args.text("theme"), phonics: args.text("phonics"), letters: args.text("letters") };
}

/** With no --seed it picks one; `noteSeed` tells the user. */
export async function puzzleRequestOf(args: Args, mostPuzzles?: number): Promise<BatchRequest> {
  // A chain has no par, and so no grade.
  for (const flag of ["chain", "include", "include-file", "phonics", "letters"])
    args.exclusive(flag, ["difficulty", "unique"]);
  args.exclusive("theme", ["include", "include-file"]);
  const difficulty = args.text("difficulty");
  // A single game has nothing to rise through.
  const grades = args.takes("exclude") ? ([...DIFFICULTIES, "rising"] as const) : DIFFICULTIES;
  const [from, to] = ["from", "to"].map((flag) => (args.has(flag) ? toWord(args.text(flag)) : undefined));
  const request = {
    ...chainRulesOf(args),
    ...stepsOf(args.text("steps")),
    ...lessonOf(args),
    count: args.whole("count", 1, mostPuzzles),
    chain: args.has("chain"),
    seed: args.text("seed") ?? seedFrom(Math.random()),
    length: args.whole("length", 1),
    difficulty: difficulty === undefined ? undefined : checkChoice("difficulty", difficulty, grades),
    unique: args.has("unique"),
    from,
    to,
    include: await includedWords(args),
    exclude: await excludedPairs(args),
  };
  const parless = request.moves?.find((move) => !hasPar([move]));
  if (parless && !wantsChains(request))
    throw badInput(
      `A ${parless} step has no par, so it makes no fair puzzle. Use it with --chain or --include.`,
    );
  return request;
}

async function includedWords(args: Args): Promise<string[] | undefined> {
  const path = args.text("include-file");
  if (!args.has("include") && path === undefined) return undefined;
  const { words, leftOut } = readSpellingWords(args.all("include").join("\n"));
  describeLeftOutText(leftOut).forEach(note);
  if (args.has("include") && words.length === 0)
    throw badInput("--include needs words, as in --include ship,shop,fish.");
  if (path === undefined) return words;
  const [{ listOptionsOf }, { spellingWordsIn }] = await Promise.all([
    import("../files/dict.js"),
    import("../files/include-file.js"),
  ]);
  // The flags that say how to read a list are for --dict, if there is one.
  return [...words, ...(await spellingWordsIn(path, args.has("dict") ? {} : listOptionsOf(args)))];
}

async function excludedPairs(args: Args): Promise<BatchRequest["exclude"]> {
  if (!args.has("exclude")) return undefined;
  const { readEarlier } = await import("../../jobs/files/read-earlier.js");
  return (await Promise.all(args.all("exclude").map((path) => readEarlier(fileAt(path))))).flat();
}

export function showPlacing(done: number): void {
  showProgress(`Placing the words: ${Math.floor(100 * done)}%`);
}

function stepsOf(text: string | undefined): Partial<StepRange> {
  if (text === undefined) return {};
  const [, least, most = least] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(text) ?? [];
  if (Number(least) <= Number(most) && Number(most) < FEWEST_STEPS) {
    throw badInput(
      `A puzzle has at least ${FEWEST_STEPS} steps, so that there is a word to find. Raise --steps.`,
    );
  }
  if (Number(least) <= Number(most)) return { minSteps: Number(least), maxSteps: Number(most) };
  throw badInput(`--steps must be a number, such as 5, or a rising range such as 4-6, not ${quote(text)}.`);
}

export function noteSeed(args: Args, { seed }: BatchRequest): void {
  if (!args.has("seed")) note(`Seed: ${seed}`);
}

export function noteBatch(batch: Batch): void {
  describeBatch(batch, flagName).forEach(note);
}
