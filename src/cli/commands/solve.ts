import { checkChoice, checkStepRange } from "../../core/options.js";
import { countLadders, ladders, PREFERENCES, solve } from "../../core/solve.js";
import { plural, printable } from "../../core/text.js";
import { lengthOf, toWord } from "../../core/word.js";
import { type Answer, answer, notesOn, type Question, whyNot } from "../../english/answer.js";
import type { WordSource } from "../../english/source.js";
import { advise } from "../advice.js";
import { type Args, badInput, type Command, type ExitStatus } from "../command.js";
import { ladderLine, printLadder } from "../draw.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../flags.js";
import { isTerminal, note, print, printJson } from "../output.js";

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
    const question = { ...options, from, to };
    return LISTING_FLAGS.some((flag) => args.has(flag))
      ? listLadders(args, question)
      : solveOne(args, question);
  },
};

async function solveOne(args: Args, question: Question): Promise<ExitStatus> {
  const source = await sourceOf(args);
  const found = await answer(source, question);
  const { solution, lexicon } = found;
  const clues = args.has("define") && solution.found ? await cluesOf(solution.ladder) : undefined;
  if (args.has("json"))
    printJson({ ...resultOf(question, found), clues: clues && Object.fromEntries(clues) });
  if (!solution.found) return explainNo(source, question, found);

  if (!args.has("json")) printLadder(solution.ladder, question.moves, clues);
  if (!args.has("json") && isTerminal()) note(`\n${summary(question, found, solution.steps)}`);
  // Rarer words are measured against the shortest ladder, and only the most familiar one can be longer.
  const shortest =
    question.prefer === "familiar"
      ? solve(lexicon, question.from, question.to, { ...question, prefer: "shortest" })
      : solution;
  await addNotes(source, question, { ...found, solution: shortest });
  return 0;
}

async function cluesOf(ladder: readonly string[]): Promise<Map<string, string>> {
  const { loadClues } = await import("../../english/clues.js");
  const clues = await loadClues({ lengths: ladder.map(lengthOf) });
  return new Map(ladder.filter((word) => clues.has(word)).map((word) => [word, clues.get(word)!]));
}

function summary({ from, to, moves, avoid, prefer }: Question, { lexicon }: Answer, steps: number): string {
  const count = prefer === "familiar" ? 1n : countLadders(lexicon, from, to, { moves, avoid });
  const others = count > 1n ? `, one of ${plural(count, "shortest ladder")} (--all lists them)` : "";
  return `${plural(steps, "step")}${others}.`;
}

function resultOf(question: Question, { solution, lexicon, vocabulary }: Answer): object {
  const { from, to } = question;
  return { from, to, ...solution, count: String(countLadders(lexicon, from, to, question)), vocabulary };
}

async function listLadders(args: Args, question: Question): Promise<ExitStatus> {
  const limit = args.whole("limit", 1) ?? Infinity;
  const range = checkStepRange({
    minSteps: args.whole("min-steps", 0),
    maxSteps: args.whole("max-steps", 0),
  });
  const source = await sourceOf(args);
  const found = await answer(source, question, range?.maxSteps);
  const { solution, lexicon } = found;
  if (!solution.found) return explainNo(source, question, found);

  const { from, to } = question;
  let listed = 0;
  for (const ladder of ladders(lexicon, from, to, { ...question, ...range })) {
    if (listed === 0) await addNotes(source, question, found);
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

async function addNotes(source: WordSource, question: Question, found: Answer): Promise<void> {
  for (const sentence of await notesOn(source, found)) note(sentence);
  if (source.automatic && found.solution.found) await advise(source, question, found.solution.steps);
}

async function explainNo(source: WordSource, question: Question, found: Answer): Promise<1> {
  for (const sentence of await whyNot(source, question, found)) note(sentence);
  await advise(source, question);
  return 1;
}

async function solvePairs(args: Args, options: Omit<Question, "from" | "to">): Promise<ExitStatus> {
  args.expectWords(0, 0, "no words beside --pairs");
  const path = args.text("pairs")!;
  if (path === "-" && args.all("dict").includes("-")) {
    throw badInput("--pairs and --dict cannot both read standard input. Put one of them in a file.");
  }
  const { readPairs } = await import("../pairs.js");
  const source = await sourceOf(args);
  let status: ExitStatus = 0;
  for (const pair of await readPairs(path)) {
    if ("problem" in pair) {
      note(`Line ${pair.line}: ${pair.problem}`);
      status = 2;
      continue;
    }
    const question = { ...options, from: pair.from, to: pair.to };
    const found = await answer(source, question);
    const { solution } = found;
    if (args.has("json")) printJson(resultOf(question, found));
    else print(solution.found ? ladderLine(solution.ladder) : "");
    const notes = await (solution.found ? notesOn(source, found) : whyNot(source, question, found));
    if (notes.length > 0) note(`Line ${pair.line}: ${notes.join(" ")}`);
    if (!solution.found) status ||= 1;
  }
  return status;
}
