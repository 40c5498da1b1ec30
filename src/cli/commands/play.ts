import { toWord } from "../../core/words/word.js";
import { localDay } from "../../game/daily.js";
import { makePuzzles } from "../../jobs/make/make-puzzles.js";
import { dailyOn } from "../../jobs/play/daily.js";
import { setUpGame } from "../../jobs/play/play.js";
import type { WordSource } from "../../jobs/words/word-source.js";
import { describeTooClose } from "../../messages/game.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteBatch, noteSeed, PUZZLE_FLAGS, puzzleRequestOf } from "../args/puzzle-flags.js";
import { noteFindings, noteMisspelt } from "../terminal/advice.js";
import { playInTerminal } from "../terminal/game.js";
import { print } from "../terminal/output.js";

export const command: Command = {
  usage: ["[FROM TO] [options]"],
  about:
    "Type a word to add it to either end. Commands start with a slash: /hint, /undo (top, bottom), /giveup, /quit.",
  flags: {
    daily: { help: "today's puzzle, the same for everyone" },
    ...PUZZLE_FLAGS,
    ...RULE_FLAGS,
    ...WORD_FLAGS,
  },
  examples: [
    ["cold warm", "Play between two words of your choice"],
    ["--daily", "Today's puzzle"],
    ["--length 5 --difficulty hard", "A new puzzle"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const rules = rulesOf(args);
    args.exclusive(
      "daily",
      Object.keys({ ...PUZZLE_FLAGS, ...RULE_FLAGS, ...WORD_FLAGS }).filter((flag) => flag !== "language"),
    );
    if (args.all("dict").includes("-")) {
      throw badInput("play reads your moves from standard input. Put the word list in a file.");
    }
    const source = await sourceOf(args);
    const ends = await chooseEnds(args, source);
    if (!ends) return 1;
    const request = { ...rules, from: ends.from, to: ends.to };
    const start = await setUpGame(source, request);
    if (!start.ok) {
      if (start.reason === "too-close") throw badInput(describeTooClose(start));
      noteFindings(request, start.findings);
      return 1;
    }
    // Those of a generated puzzle have been noted already.
    if (args.words.length > 0) noteMisspelt(start.misspelt);
    return playInTerminal(source, start.game);
  },
};

async function chooseEnds(args: Args, source: WordSource): Promise<{ from: string; to: string } | undefined> {
  if (args.words.length > 0) {
    const [from, to] = args.expectWords(2, 2, "two words or none").map(toWord) as [string, string];
    const other = ["daily", ...Object.keys(PUZZLE_FLAGS)].find((flag) => args.has(flag));
    if (other) throw badInput(`--${other} picks a puzzle, and so do the two words. Keep one or the other.`);
    return { from, to };
  }
  if (args.has("daily")) {
    const daily = dailyOn(localDay(new Date()), source.language);
    print(`Daily puzzle ${daily.number}`);
    return daily;
  }
  const request = await puzzleRequestOf(args);
  const settings = [
    "without",
    "moves",
    "vocabulary",
    "length",
    "minSteps",
    "maxSteps",
    "difficulty",
  ] as const;
  const batch = await makePuzzles(source, request, { settings });
  noteSeed(args, request);
  // The game forbids the avoided words, so they beat nothing.
  noteBatch({ ...batch, beatenIn: undefined });
  return batch.puzzles[0];
}
