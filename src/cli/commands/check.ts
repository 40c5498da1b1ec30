import { plural, printable } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import { lengthsFor } from "../../jobs/word-source.js";
import { whyIllegal } from "../../messages/game.js";
import { check } from "../../puzzle/check.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { advise, noteMisspellings } from "../terminal/advice.js";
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
    const lengths = lengthsFor(ladder, rules.moves);
    const lexicon = await (source.automatic ? source.accepted(lengths) : source.chosen(lengths));
    const verdict = check(lexicon, ladder, rules);

    if (args.has("json")) printJson(verdict);
    else if (verdict.valid) {
      const { steps, par } = verdict;
      const among = source.vocabulary ? ` in the "${source.vocabulary}" vocabulary` : "";
      print(
        `Valid: ${plural(steps, "step")}. Par${among} is ${par}${steps === par ? ", so none is shorter" : ""}.`,
      );
    } else {
      const { index, reason } = verdict;
      const word = ladder[index]!;
      let why = `${word} is not in the word list.`;
      if (reason === "illegal-move") why = whyIllegal(ladder[index - 1]!, word, rules.moves);
      else if (rules.avoid.includes(word)) why = `${word} is to be avoided.`;
      else if ((await source.accepted(lengths)).has(word)) {
        why = `${word} is a word, but not in the "${source.vocabulary}" vocabulary.`;
      }
      print(printable(`Invalid at step ${index}: ${why}`));
    }
    if (!verdict.valid) return 1;
    await noteMisspellings(source, [...new Set([ladder[0]!, ladder.at(-1)!])]);
    await advise(source, { ...rules, from: ladder[0]!, to: ladder.at(-1)! }, verdict.par);
    return 0;
  },
};
