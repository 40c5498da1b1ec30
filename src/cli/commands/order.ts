import { toWord } from "../../core/words/word.js";
import { orderWords } from "../../jobs/solve/order.js";
import { describeNoOrder } from "../../messages/fill.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, LANGUAGE_FLAG, LIMIT_FLAG, MOVES_FLAG, rulesOf } from "../args/flags.js";
import { laddersGiven } from "../args/ladders.js";
import { printLadders } from "../terminal/draw.js";
import { note } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]", "- [options]"],
  about: "Takes up to 20 words, in any language. Each ladder can be read backwards too.",
  flags: { ...LIMIT_FLAG, ...MOVES_FLAG, ...LANGUAGE_FLAG, ...JSON_FLAG },
  examples: [
    ["ward cold warm card cord", "The order in which these make a ladder"],
    ["cost cat host coat --moves change,add-remove", "With words that grow and shrink"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const ladders = await laddersGiven(args, "the words of a ladder, in any order");
    const limit = args.whole("limit", 1);
    let status: ExitStatus = 0;
    for (const words of ladders) {
      const ordered = orderWords(words.map(toWord), rulesOf(args).moves);
      if (ordered.found) printLadders(ordered.ladders, { limit, json: args.has("json") });
      else note(describeNoOrder(ordered.why));
      if (!ordered.found) status = 1;
    }
    return status;
  },
};
