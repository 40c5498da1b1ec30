import { quote, series } from "../../core/text.js";
import { naming } from "../../jobs/files/read-file.js";
import { answerProblem, MAX_CASES, PROBLEM_NAMES, problemCases } from "../../jobs/solve/contest-problem.js";
import { seedFrom } from "../../puzzle/seed.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { didYouMean } from "../args/did-you-mean.js";
import { fileAt, textOf } from "../files/read-file.js";
import { ladderLine } from "../terminal/draw.js";
import { isTerminal, note, print, printJson, STDERR } from "../terminal/output.js";

export const command: Command = {
  usage: ["NAME [FILE]", "NAME --cases N [--seed TEXT]"],
  about: `Reads the input as the statement shows it, from standard input by default, and answers as that judge does.\nNAME is ${series(PROBLEM_NAMES, "or")}.`,
  flags: {
    cases: { value: "N", help: "make test cases instead: {input, output} per line, smallest first" },
    seed: { value: "TEXT", help: "make the same cases again" },
    json: { help: "changes nothing: cases are always JSON" },
  },
  examples: [
    ["leetcode-127", "Paste an example, and get its answer"],
    ["uva-429 input.txt", "Answer a judge's input file"],
    ["topcoder --cases 20 --seed 1", "Cases that catch the usual mistakes"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const [typed = "", path = "-"] = args.typed;
    const name = PROBLEM_NAMES.find((known) => known === typed.toLowerCase());
    if (!name) {
      const choice = didYouMean(typed, PROBLEM_NAMES) || ` Choose ${series(PROBLEM_NAMES, "or")}.`;
      throw badInput(`${typed ? `There is no problem ${quote(typed)}.` : "problem needs a name."}${choice}`);
    }
    const count = args.whole("cases", 1, MAX_CASES);
    if (args.typed.length > (count ? 1 : 2))
      throw badInput(
        count
          ? "--cases makes its own input. Leave out the file."
          : "problem takes one file. Put the input in it, or on standard input.",
      );
    if (count) {
      const seed = args.text("seed") ?? seedFrom(Math.random());
      if (!args.has("seed")) note(`Seed: ${seed}`);
      problemCases(name, count, seed).forEach(printJson);
      return 0;
    }
    const stray = ["seed", "json"].find((flag) => args.has(flag));
    if (stray) throw badInput(`--${stray} goes with --cases. Add --cases 20, or leave it out.`);
    const file = fileAt(path);
    const text = await textOf(file);
    const answer = await naming(file, async () => answerProblem(name, text));
    if (answer.text) print(answer.text.slice(0, -1));
    if (isTerminal(STDERR)) for (const ladder of answer.ladders) note(ladderLine(ladder));
    return 0;
  },
};
