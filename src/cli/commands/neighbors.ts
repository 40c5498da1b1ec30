import { plural, printable } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import { findNeighbors } from "../../jobs/solve/neighbors.js";
import { describeAdvice } from "../../messages/solve.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteMisspelt } from "../terminal/advice.js";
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
    const from = toWord(args.expectWords(1, 1, "one word")[0]);
    const to = args.has("to") ? toWord(args.inLetters(args.text("to")!)) : undefined;
    const request = { ...rulesOf(args), from, to };
    const source = await sourceOf(args);
    const { words, distances, rarer, misspelt, advice } = await findNeighbors(source, request, isTerminal());

    if (args.has("json")) printJson(distances ?? words);
    else printLines((distances?.map(({ word, steps }) => `${word} ${steps ?? "-"}`) ?? words).map(printable));
    if (words.length === 0) note(printable(`${from} has no neighbours among these words.`));
    noteMisspelt(misspelt);
    if (advice) note(`The two words differ in length. ${describeAdvice(advice, flagName)}`);
    if (rarer > 0) note(`--vocabulary all adds ${plural(rarer, "rarer word")}.`);
    return words.length > 0 ? 0 : 1;
  },
};
