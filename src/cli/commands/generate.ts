import { plural, printable } from "../../core/text.js";
import { makePuzzles } from "../../jobs/make/make-puzzles.js";
import type { Made } from "../../jobs/make/request.js";
import { ownSpellings } from "../../jobs/words/own-spellings.js";
import { unlessEnglish } from "../../languages/codes.js";
import { describeLeftOut } from "../../messages/batch.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { CHAIN_RULE_FLAGS, JSON_FLAG, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { MAKER_FLAGS, noteBatch, noteSeed, puzzleRequestOf, showPlacing } from "../args/puzzle-flags.js";
import { ladderLine } from "../terminal/draw.js";
import { isTerminal, note, paint, print, printJson } from "../terminal/output.js";
import { clearProgress } from "../terminal/progress.js";

export const command: Command = {
  usage: ["[options]"],
  about: "No word that a player may type beats a puzzle's steps, and its ladder keeps to the vocabulary.",
  flags: {
    count: { value: "N", help: "how many (default: 1, or as many as the included words need)" },
    ...MAKER_FLAGS,
    ...CHAIN_RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["--count 10", "Ten four-letter puzzles, with their answers"],
    ["--vocabulary kids --length 3 --difficulty easy", "One for a beginner"],
    ["--count 5 --to snow --seed winter --json", "A set that can be made again"],
    ["--theme animals --count 5", "Ends that belong together"],
    ["--include ship,shop,fish,dish", "Chains with these words as rungs"],
    ["--include because,friend,people --moves leap", "Any words, by steps of several letters"],
    ["--chain --from sleep --to dream", "A chain between any two words"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    const request = await puzzleRequestOf(args);
    const source = await sourceOf(args);
    const include = request.include && (await ownSpellings(source, request.include));
    const batch = await makePuzzles(
      source,
      { ...request, include },
      {
        onProgress: showPlacing,
        onDealt(made) {
          clearProgress();
          // Only English is printed as it is spelt: other languages keep to their tiles.
          const spellings = new Map(source.toLetters ? [] : Object.entries(made.spellings ?? {}));
          const puzzle = { ...made, ladder: made.ladder.map((word) => spellings.get(word) ?? word) };
          if (args.has("json")) printJson({ ...made, language: unlessEnglish(args.language) });
          else print(isTerminal() ? summary(puzzle) : ladderLine(puzzle.ladder));
        },
      },
    );
    clearProgress();
    noteSeed(args, request);
    for (const word of batch.unplaced) note(describeLeftOut(word, flagName));
    noteBatch(batch);
    return batch.shortfall || batch.unplaced.length > 0 ? 1 : 0;
  },
};

function summary(puzzle: Made): string {
  const { from, to, steps, ladder, caption } = puzzle;
  const grade =
    "difficulty" in puzzle
      ? `${plural(steps, "step")}, ${puzzle.difficulty}`.padEnd(16)
      : plural(steps, "step").padEnd(9);
  const line = `${paint("bold", printable(`${from} → ${to}`))}  ${grade} ${paint("dim", ladderLine(ladder))}`;
  return caption ? `${line}  (${caption})` : line;
}
