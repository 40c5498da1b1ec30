import { toWord } from "../../core/word.js";
import type { WordSource } from "../../english/source.js";
import { dailyPuzzle, localDay } from "../../puzzle/daily.js";
import { startGame } from "../../puzzle/referee.js";
import { supplyPuzzles } from "../../puzzle/supply.js";
import { advise, noteMisspellings } from "../advice.js";
import { type Args, badInput, type Command, type ExitStatus } from "../command.js";
import { RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../flags.js";
import { note, print } from "../output.js";
import { noteOrder, noteShortfall, orderOf, PUZZLE_FLAGS } from "../puzzle-flags.js";
import { playInTerminal } from "../terminal-game.js";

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
    const question = { ...rulesOf(args), from: ends.from, to: ends.to };
    const game = await startGame(source, question);
    if (Array.isArray(game)) {
      for (const sentence of game) note(sentence);
      await advise(source, question);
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
