import { checkChoice, checkStepRange } from "../../core/options.js";
import { PREFERENCES } from "../../core/search/solve.js";
import { plural, quote } from "../../core/text.js";
import type { LadderRequest } from "../../core/words/rules.js";
import { toWord } from "../../core/words/word.js";
import type { PairLine } from "../../jobs/files/read-pairs.js";
import { PlainLadders } from "../../jobs/solve/plain-ladders.js";
import {
  type Extras,
  listLadders,
  type Solved,
  type SolveRequest,
  solveLadder,
} from "../../jobs/solve/solve.js";
import type { WordSource } from "../../jobs/words/word-source.js";
import { unlessEnglish } from "../../languages/codes.js";
import { describeEmptyRange, describeFindings } from "../../messages/solve.js";
import { spellingAndClue } from "../../worksheet/spellings.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { JSON_FLAG, LIMIT_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteFindings, noteMisspelt } from "../terminal/advice.js";
import { ladderLine, printLadder, printLadders } from "../terminal/draw.js";
import { isTerminal, note, print, printJson, printLines } from "../terminal/output.js";

const LISTING_FLAGS = ["all", "limit", "min-steps", "max-steps"];

export const command: Command = {
  usage: ["FROM TO [options]", "--pairs FILE [options]"],
  about: "Searches common words, and turns to rarer words only if it must.",
  flags: {
    prefer: { value: "WHICH", help: "shortest (default), alphabetical, or familiar even if longer" },
    all: { help: "list every shortest ladder" },
    ...LIMIT_FLAG,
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
    return LISTING_FLAGS.some((flag) => args.has(flag)) ? solveAll(args, request) : solveOne(args, request);
  },
};

/** Whoever chose their words hears of rarer ones only when there is no ladder without them. */
function adviceFor(source: WordSource): Extras["advice"] {
  return source.automatic ? "always" : "if-stuck";
}

async function solveOne(args: Args, request: SolveRequest): Promise<ExitStatus> {
  const source = await sourceOf(args);
  const solved = await solveLadder(source, request, { clues: args.has("define"), advice: adviceFor(source) });
  const { solution, count, clues } = solved;
  const spellings = clues && solution.found ? await source.spellings(solution.ladder) : undefined;
  if (args.has("json"))
    printJson({ ...resultOf(args, request, solved), spellings: spellings && Object.fromEntries(spellings) });
  else if (solution.found) {
    const beside =
      clues &&
      new Map(solution.ladder.map((word) => [word, spellingAndClue(spellings, word, clues.get(word))]));
    printLadder(solution.ladder, request.moves, beside);
    // The most familiar ladder may not be one of the shortest.
    const among = count > 1n && request.prefer !== "familiar";
    const others = among ? `, one of ${plural(count, "shortest ladder")} (--all lists them)` : "";
    if (isTerminal()) note(`\n${plural(solution.steps, "step")}${others}.`);
  }
  noteFindings(request, solved);
  return solution.found ? 0 : 1;
}

function resultOf(
  args: Args,
  { from, to, moves }: LadderRequest,
  { solution, count, vocabulary, clues }: Solved,
): object {
  return {
    from,
    to,
    ...solution,
    moves,
    count: String(count),
    language: unlessEnglish(args.language),
    vocabulary,
    clues: clues && Object.fromEntries(clues),
  };
}

async function solveAll(args: Args, request: LadderRequest): Promise<ExitStatus> {
  const limit = args.whole("limit", 1);
  const range = checkStepRange({
    minSteps: args.whole("min-steps", 0),
    maxSteps: args.whole("max-steps", 0),
  });
  const source = await sourceOf(args);
  const listing = await listLadders(source, request, range, { advice: adviceFor(source) });
  const { ladders, fewest } = listing;
  if (!ladders && fewest !== undefined) {
    note(describeEmptyRange(request, range!, fewest, flagName));
    noteMisspelt(listing.misspelt);
    return 1;
  }
  noteFindings(request, listing);
  printLadders(ladders ?? [], { limit, json: args.has("json") });
  return ladders ? 0 : 1;
}

async function solvePairs(args: Args, options: Omit<SolveRequest, "from" | "to">): Promise<ExitStatus> {
  args.expectWords(0, 0, "no words beside --pairs");
  const path = args.text("pairs")!;
  if (path === "-" && args.all("dict").includes("-")) {
    throw badInput("--pairs and --dict cannot both read standard input. Put one of them in a file.");
  }
  const [{ pairReader }, { streamLinesOf }] = await Promise.all([
    import("../../jobs/files/read-pairs.js"),
    import("../files/read-file.js"),
  ]);
  const source = await sourceOf(args);

  const plain = new PlainLadders(source);
  const { moves, avoid, prefer } = options;
  const requestOf = ({ from, to }: { from: string; to: string }): SolveRequest => ({
    moves,
    avoid,
    prefer,
    from: args.inLetters(from),
    to: args.inLetters(to),
  });

  async function answer(pair: PairLine): Promise<ExitStatus> {
    if (!("from" in pair)) {
      note(
        `Line ${pair.line}: ${"problem" in pair ? pair.problem : `${quote(pair.title)} was taken for a title.`}`,
      );
      return "problem" in pair ? 2 : 0;
    }
    const request = requestOf(pair);
    await plain.prepare(request);
    const solved = await solveLadder(source, request);
    const { solution } = solved;
    if (args.has("json")) printJson(resultOf(args, request, solved));
    else print(solution.found ? ladderLine(solution.ladder) : "");
    const notes = describeFindings(request, solved);
    if (notes.length > 0) note(`Line ${pair.line}: ${notes.join(" ")}`);
    return solution.found ? 0 : 1;
  }

  const pairsIn = pairReader();
  let status: ExitStatus = 0;
  await streamLinesOf(path, async (lines, firstNumber) => {
    const waiting: string[] = [];
    for (const pair of pairsIn(lines, firstNumber)) {
      const ladder = "from" in pair && !args.has("json") && plain.ladder(requestOf(pair));
      if (ladder) waiting.push(ladderLine(ladder));
      else {
        printLines(waiting.splice(0));
        status = Math.max(status, await answer(pair)) as ExitStatus;
      }
    }
    printLines(waiting);
  });
  return status;
}
