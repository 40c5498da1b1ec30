import { checkLadder } from "../../jobs/check.js";
import { toWord } from "../../jobs/input.js";
import { describeVerdict } from "../../messages/check.js";
import { printable } from "../../messages/text.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteFindings } from "../terminal/advice.js";
import { print, printJson } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]"],
  about: "Accepts any legal ladder through any built-in word, unless --vocabulary narrows them.",
  flags: { ...RULE_FLAGS, ...WORD_FLAGS, ...JSON_FLAG },
  examples: [
    ["cold cord card ward warm", "Is this ladder right, and is it the shortest?"],
    ["cat coat cot --moves add-remove", "Under other rules"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const ladder = args.expectWords(1, Infinity, "the words of a ladder").map(toWord);
    const rules = rulesOf(args);
    const source = await sourceOf(args);
    const checked = await checkLadder(source, ladder, rules);
    if (args.has("json")) printJson(checked.verdict);
    else print(printable(describeVerdict(checked.verdict, checked.fault, source.vocabulary)));
    noteFindings({ ...rules, from: ladder[0]!, to: ladder.at(-1)! }, checked);
    return checked.verdict.valid ? 0 : 1;
  },
};
