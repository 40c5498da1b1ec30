import { typedRungs } from "../../core/words/slots.js";
import { fillRungs } from "../../jobs/solve/fill.js";
import { describeNoFill } from "../../messages/fill.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, LIMIT_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { laddersGiven } from "../args/ladders.js";
import { noteRemarks } from "../terminal/advice.js";
import { printLadders } from "../terminal/draw.js";
import { note } from "../terminal/output.js";

export const command: Command = {
  usage: ["RUNG... [options]", "- [options]"],
  about:
    "A rung is a word, a pattern with _ for each unknown letter, or ... for any number of words.\nWith ... it lists only the ladders of the fewest steps.",
  flags: { ...LIMIT_FLAG, ...RULE_FLAGS, ...WORD_FLAGS, ...JSON_FLAG },
  examples: [
    ["cold c_r_ ____ ward warm", "The ladders that fit the letters you know"],
    ["cold ... fish ... warm --limit 5", "The shortest ways through a word"],
    ["c_r_", "The words that match"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const ladders = (await laddersGiven(args, "words, patterns and gaps")).map(typedRungs);
    const limit = args.whole("limit", 1);
    const rules = rulesOf(args);
    const source = await sourceOf(args);
    let status: ExitStatus = 0;
    for (const rungs of ladders) {
      const filled = await fillRungs(source, rungs, rules);
      if (!filled.found) note(describeNoFill(filled.why));
      noteRemarks(filled);
      if (filled.found) printLadders(filled.ladders, { limit, json: args.has("json") });
      else status = 1;
    }
    return status;
  },
};
