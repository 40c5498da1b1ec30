import { checkChoice, checkStepRange } from "../../core/options.js";
import { countLadders, ladders, PREFERENCES, solve } from "../../core/search/solve.js";
import { plural, printable } from "../../core/text.js";
import { lengthOf, toWord } from "../../core/words/word.js";
import { type Answer, answer, type LadderRequest, notesOn, whyNot } from "../../jobs/solve.js";
import type { WordSource } from "../../jobs/word-source.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { advise } from "../terminal/advice.js";
import { ladderLine, printLadder } from "../terminal/draw.js";
import { isTerminal, note, print, printJson } from "../terminal/output.js";

const LISTING_FLAGS = ["all", "limit", "min-steps", "max-steps"];

export const command: Command = {
  usage: ["FROM TO [options]", "--pairs FILE [options]"],
  about: "Searches common English, and turns to rarer words only if it must.",
  flags: {
    prefer: { value: "WHICH", help: "shortest (default), alphabetical, or familiar even if longer" },
    all: { help: "list every shortest ladder" },
    limit: { value: "N", help: "list at most N ladders" },
    "min-steps": { value: "N", help: "list ladders of at least N steps" },
    "max-steps": { value: "N", help: "list ladders of at most N steps, longer ones included" },
    pairs: { value: "FILE", help: "solve a pair of words per line (- is standard input)" },
    define: { help: "put a clue beside each word" },
    ...RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["cold warm", "A shortest ladder through familiar words"],
    ["cat horse --moves change,add-remove", "Let words grow and shrink"],
    ["cold warm --max-steps 5 --limit 20", "Longer ladders too"],
    ["head tail --vocabulary kids --avoid tell", "For young readers, and without one word"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.exclusive("pairs", LISTING_FLAGS);
    args.exclusive("define", ["pairs", ...LISTING_FLAGS]);
    args.exclusive("prefer", LISTING_FLAGS);
    const prefer = checkChoice("preference", args.text("prefer") ?? "shortest", PREFERENCES);
    const options = { ...rulesOf(args), prefer };
    if (args.has("pairs")) return solvePairs(args, options);
    const [from, to] = args.expectWords(2, 2, "two words").map(toWord) as [string, string];
    const request = { ...options, from, to };
    return LISTING_FLAGS.some((flag) => args.has(flag))
      ? listLadders(args, request)
      : solveOne(args, request);
  },
};

async function solveOne(args: Args, request: LadderRequest): Promise<ExitStatus> {
  const source = await sourceOf(args);
  const found = await answer(source, request);
  const { solution, lexicon } = found;
  const clues = args.has("define") && solution.found ? await cluesOf(solution.ladder) : undefined;
  if (args.has("json")) printJson({ ...resultOf(request, found), clues: clues && Object.fromEntries(clues) });
  if (!solution.found) return explainNo(source, request, found);

  if (!args.has("json")) printLadder(solution.ladder, request.moves, clues);
  if (!args.has("json") && isTerminal()) note(`\n${summary(request, found, solution.steps)}`);
  // Rarer words are measured against the shortest ladder, and only the most familiar one can be longer.
  const shortest =
    request.prefer === "familiar"
      ? solve(lexicon, request.from, request.to, { ...request, prefer: "shortest" })
      : solution;
  await addNotes(source, request, { ...found, solution: shortest });
  return 0;
}

async function cluesOf(ladder: readonly string[]): Promise<Map<string, string>> {
  const { loadClues } = await import("../../languages/english/clues.js");
  const clues = await loadClues({ lengths: ladder.map(lengthOf) });
  return new Map(ladder.filter((word) => clues.has(word)).map((word) => [word, clues.get(word)!]));
}

function summary(
  { from, to, moves, avoid, prefer }: LadderRequest,
  { lexicon }: Answer,
  steps: number,
): string {
  const count = prefer === "familiar" ? 1n : countLadders(lexicon, from, to, { moves, avoid });
  const others = count > 1n ? `, one of ${plural(count, "shortest ladder")} (--all lists them)` : "";
  return `${plural(steps, "step")}${others}.`;
}

function resultOf(request: LadderRequest, { solution, lexicon, vocabulary }: Answer): object {
  const { from, to } = request;
  return { from, to, ...solution, count: String(countLadders(lexicon, from, to, request)), vocabulary };
}

async function listLadders(args: Args, request: LadderRequest): Promise<ExitStatus> {
  const limit = args.whole("limit", 1) ?? Infinity;
  const range = checkStepRange({
    minSteps: args.whole("min-steps", 0),
    maxSteps: args.whole("max-steps", 0),
  });
  const source = await sourceOf(args);
  const found = await answer(source, request, range?.maxSteps);
  const { solution, lexicon } = found;
  if (!solution.found) return explainNo(source, request, found);

  const { from, to } = request;
  let listed = 0;
  for (const ladder of ladders(lexicon, from, to, { ...request, ...range })) {
    if (listed === 0) await addNotes(source, request, found);
    if (args.has("json")) printJson(ladder);
    else print(ladderLine(ladder));
    if (++listed === limit) break;
  }
  if (listed > 0) return 0;
  const fix = solution.steps > range!.maxSteps ? "Raise --max-steps" : "Lower --min-steps";
  const shortest = `the shortest has ${plural(solution.steps, "step")}`;
  note(printable(`No ladder from ${from} to ${to} has that many steps: ${shortest}. ${fix}.`));
  return 1;
}

async function addNotes(source: WordSource, request: LadderRequest, found: Answer): Promise<void> {
  for (const sentence of await notesOn(source, found)) note(sentence);
  if (source.automatic && found.solution.found) await advise(source, request, found.solution.steps);
}

async function explainNo(source: WordSource, request: LadderRequest, found: Answer): Promise<1> {
  for (const sentence of await whyNot(source, request, found)) note(sentence);
  await advise(source, request);
  return 1;
}

async function solvePairs(args: Args, options: Omit<LadderRequest, "from" | "to">): Promise<ExitStatus> {
  args.expectWords(0, 0, "no words beside --pairs");
  const path = args.text("pairs")!;
  if (path === "-" && args.all("dict").includes("-")) {
    throw badInput("--pairs and --dict cannot both read standard input. Put one of them in a file.");
  }
  const { readPairs } = await import("../files/pairs.js");
  const source = await sourceOf(args);
  let status: ExitStatus = 0;
  for (const pair of await readPairs(path)) {
    if ("problem" in pair) {
      note(`Line ${pair.line}: ${pair.problem}`);
      status = 2;
      continue;
    }
    const request = { ...options, from: pair.from, to: pair.to };
    const found = await answer(source, request);
    const { solution } = found;
    if (args.has("json")) printJson(resultOf(request, found));
    else print(solution.found ? ladderLine(solution.ladder) : "");
    const notes = await (solution.found ? notesOn(source, found) : whyNot(source, request, found));
    if (notes.length > 0) note(`Line ${pair.line}: ${notes.join(" ")}`);
    if (!solution.found) status ||= 1;
  }
  return status;
}
