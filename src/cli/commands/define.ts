import { cluesFor } from "../../jobs/clues.js";
import { toWord } from "../../jobs/input.js";
import { WordSource } from "../../jobs/word-source.js";
import { printable } from "../../messages/text.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG } from "../args/flags.js";
import { note, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]"],
  about: "Short everyday words have model-written clues. The others' come from WordNet.",
  flags: { ...JSON_FLAG },
  examples: [
    ["cold", "A clue for cold"],
    ["cold cord card ward warm", "A clue for each rung of a ladder"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const words = args.expectWords(1, Infinity, "one or more words").map(toWord);
    const clues = await cluesFor(new WordSource(), words);
    for (const word of words) {
      const clue = clues.get(word) ?? null;
      if (args.has("json")) printJson({ word, clue });
      else if (clue !== null) printLines([`${word}: ${clue}`]);
      if (clue === null) note(`There is no clue for ${printable(word)}.`);
    }
    return words.every((word) => clues.has(word)) ? 0 : 1;
  },
};
