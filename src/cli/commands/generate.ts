import { makePuzzles } from "../../jobs/make-puzzles.js";
import { plural, printable } from "../../messages/text.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteRequest, noteShortfall, PUZZLE_FLAGS, puzzleRequestOf } from "../args/puzzle-flags.js";
import { ladderLine } from "../terminal/draw.js";
import { isTerminal, paint, print, printJson } from "../terminal/output.js";

export const command: Command = {
  usage: ["[options]"],
  about: "No word that a player may type beats a puzzle's steps, and its ladder keeps to the vocabulary.",
  flags: {
    count: { value: "N", help: "how many puzzles (default: 1)" },
    ...PUZZLE_FLAGS,
    ...RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["--count 10", "Ten four-letter puzzles, with their answers"],
    ["--vocabulary kids --length 3 --difficulty easy", "One for a beginner"],
    ["--count 5 --to snow --seed winter --json", "A themed set that can be made again"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    const request = puzzleRequestOf(args, args.whole("count", 1) ?? 1);
    const { puzzles, misspelt, shortfall } = await makePuzzles(await sourceOf(args), request);
    noteRequest(args, request, misspelt);
    for (const puzzle of puzzles) {
      const { from, to, steps, difficulty, ladder } = puzzle;
      if (args.has("json")) printJson(puzzle);
      else if (!isTerminal()) print(ladderLine(ladder));
      else {
        const grade = `${plural(steps, "step")}, ${difficulty}`.padEnd(16);
        print(`${paint("bold", printable(`${from} → ${to}`))}  ${grade} ${paint("dim", ladderLine(ladder))}`);
      }
    }
    return noteShortfall(shortfall());
  },
};
