import { plural, printable } from "../../core/text.js";
import { supplyPuzzles } from "../../jobs/make-puzzles.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteOrder, noteShortfall, orderOf, PUZZLE_FLAGS } from "../args/puzzle-flags.js";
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
    const count = args.whole("count", 1) ?? 1;
    const order = orderOf(args);
    const source = await sourceOf(args);
    const puzzles = await supplyPuzzles(source, order);
    await noteOrder(args, source, order);
    let made = 0;
    for (const puzzle of puzzles) {
      const { from, to, steps, difficulty, ladder } = puzzle;
      if (args.has("json")) printJson(puzzle);
      else if (!isTerminal()) print(ladderLine(ladder));
      else {
        const grade = `${plural(steps, "step")}, ${difficulty}`.padEnd(16);
        print(`${paint("bold", printable(`${from} → ${to}`))}  ${grade} ${paint("dim", ladderLine(ladder))}`);
      }
      if (++made === count) return 0;
    }
    noteShortfall(args, made, count);
    return 1;
  },
};
