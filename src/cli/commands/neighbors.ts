import { neighbors, solve } from "../../core/search/solve.js";
import { plural, printable } from "../../core/text.js";
import { needsResizing } from "../../core/words/moves.js";
import { toWord } from "../../core/words/word.js";
import { lengthsFor } from "../../jobs/word-source.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteMisspellings } from "../terminal/advice.js";
import { isTerminal, note, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD [options]"],
  flags: {
    to: { value: "TARGET", help: "show how many steps each neighbour is from TARGET" },
    ...RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["cold", "Common words that differ from cold by one letter"],
    ["cold --to warm", "Which of them lead to warm soonest"],
    ["stop --moves anagram --vocabulary all", "Every anagram"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const word = toWord(args.expectWords(1, 1, "one word")[0]);
    const target = args.has("to") ? toWord(args.text("to")) : undefined;
    const rules = rulesOf(args);
    const source = await sourceOf(args);
    const lengths = lengthsFor([word], rules.moves);
    const lexicon = await source.chosen(lengths);
    const found = neighbors(lexicon, word, rules);

    if (target === undefined) {
      if (args.has("json")) printJson(found);
      else printLines(found.map(printable));
    } else {
      const rows = found.map((neighbor) => {
        const solution = solve(lexicon, neighbor, target, rules);
        return { word: neighbor, steps: solution.found ? solution.steps : null };
      });
      if (args.has("json")) printJson(rows);
      else printLines(rows.map((row) => `${printable(row.word)} ${row.steps ?? "-"}`));
    }

    if (found.length === 0) note(printable(`${word} has no neighbours among these words.`));
    await noteMisspellings(source, target ? [word, target] : [word]);
    if (target && needsResizing(word, target, rules.moves)) {
      note(`The two words differ in length. Try --moves ${rules.moves},add-remove.`);
    }
    if (found.length === 0 || isTerminal()) {
      const more = neighbors(await source.widest(lengths), word, rules).length - found.length;
      if (more > 0) note(`--vocabulary all adds ${plural(more, "rarer word")}.`);
    }
    return found.length > 0 ? 0 : 1;
  },
};
