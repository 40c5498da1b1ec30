import { isPattern } from "../../core/words/slots.js";
import { toWord } from "../../core/words/word.js";
import { orderWithBlanks, orderWords } from "../../jobs/solve/order.js";
import type { WordSource } from "../../jobs/words/word-source.js";
import { describeNoOrder } from "../../messages/fill.js";
import { describeWidening } from "../../messages/solve.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, LIMIT_FLAG, MOVES_FLAG, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { laddersGiven } from "../args/ladders.js";
import { printLadders } from "../terminal/draw.js";
import { note } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]", "- [options]"],
  about:
    "Takes up to 20 words, in any language. Each ladder can be read backwards too.\nUp to three may have _ for each unknown letter, and the vocabulary then fills them.",
  flags: { ...LIMIT_FLAG, ...MOVES_FLAG, ...WORD_FLAGS, ...JSON_FLAG },
  examples: [
    ["ward cold warm card cord", "The order in which these make a ladder"],
    ["calf pals palm ____ pays", "The word that is missing, and the order"],
    ["cost cat host coat --moves change,add-remove", "With words that grow and shrink"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const ladders = await laddersGiven(args, "the words of a ladder, in any order");
    const limit = args.whole("limit", 1);
    let loaded: Promise<WordSource> | undefined;
    const source = (): Promise<WordSource> => (loaded ??= sourceOf(args));
    let status: ExitStatus = 0;
    for (const words of ladders) {
      const [rungs, { moves }] = [words.map(toWord), rulesOf(args)];
      const ordered = rungs.some(isPattern)
        ? await orderWithBlanks(await source(), rungs, moves)
        : orderWords(rungs, moves);
      if (ordered.found && ordered.widenedTo) note(describeWidening(ordered.widenedTo));
      if (ordered.found) printLadders(ordered.ladders, { limit, json: args.has("json") });
      else note(describeNoOrder(ordered.why));
      if (!ordered.found) status = 1;
    }
    return status;
  },
};
