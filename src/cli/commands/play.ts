import { toWord } from "../../core/words/word.js";
import { dailyPuzzle, localDay } from "../../game/daily.js";
import { supplyPuzzles } from "../../jobs/make-puzzles.js";
import { startGame } from "../../jobs/play.js";
import type { WordSource } from "../../jobs/word-source.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteOrder, noteShortfall, orderOf, PUZZLE_FLAGS } from "../args/puzzle-flags.js";
import { advise, noteMisspellings } from "../terminal/advice.js";
import { playInTerminal } from "../terminal/game.js";
import { note, print } from "../terminal/output.js";

export const command: Command = {
  usage: ["[FROM TO] [options]"],
  about: "Type a word to add it to either end. Commands start with a slash: /hint, /undo, /giveup, /quit.",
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
    args.exclusive("daily", Object.keys({ ...PUZZLE_FLAGS, ...RULE_FLAGS, ...WORD_FLAGS }));
    if (args.all("dict").includes("-")) {
      throw badInput("play reads your moves from standard input. Put the word list in a file.");
    }
    const source = await sourceOf(args);
    const ends = await chooseEnds(args, source);
    if (!ends) return 1;
    const request = { ...rulesOf(args), from: ends.from, to: ends.to };
    const game = await startGame(source, request);
    if (Array.isArray(game)) {
      for (const sentence of game) note(sentence);
      await advise(source, request);
      return 1;
    }
    await noteMisspellings(source, args.words.map(toWord));
    return playInTerminal(source, game);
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
    const daily = dailyPuzzle(localDay(new Date()));
    print(`Daily puzzle ${daily.number}`);
    return daily;
  }
  const order = orderOf(args);
  const [puzzle] = await supplyPuzzles(source, order);
  await noteOrder(args, source, order);
  if (!puzzle) noteShortfall(args, 0, 1);
  return puzzle;
}
