import { checkChoice } from "../../core/options.js";
import { printable } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import { cluesFor } from "../../jobs/words/clues.js";
import { NO_ADULT_CLUES } from "../../messages/batch.js";
import { spellingOf, withSpelling } from "../../worksheet/spellings.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, LANGUAGE_FLAG, sourceOf } from "../args/flags.js";
import { note, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]"],
  about: "Short everyday words have model-written clues. In English, the others' come from WordNet.",
  flags: {
    clues: { value: "KIND", help: "children (default), or adult for a crossword's clue, in English" },
    ...LANGUAGE_FLAG,
    ...JSON_FLAG,
  },
  examples: [
    ["cold", "A clue for cold"],
    ["lead --clues adult", "As a crossword would put it"],
    ["cold cord card ward warm", "A clue for each rung of a ladder"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const words = args.expectWords(1, Infinity, "one or more words").map(toWord);
    const kind = checkChoice("kind of clue", args.text("clues") ?? "children", ["children", "adult"]);
    const source = (await sourceOf(args)).withClues(kind);
    if (kind === "adult" && !source.language.loadAdultClues) note(NO_ADULT_CLUES);
    const [clues, spellings] = [await cluesFor(source, words), await source.spellings(words)];
    for (const word of words) {
      const clue = clues.get(word) ?? null;
      if (args.has("json")) printJson({ word, clue, spelling: spellingOf(spellings, word) });
      else if (clue !== null) printLines([`${withSpelling(spellings, word)}: ${clue}`]);
      if (clue === null) note(`There is no clue for ${printable(word)}.`);
    }
    return words.every((word) => clues.has(word)) ? 0 : 1;
  },
};
