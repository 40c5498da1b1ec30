import { printable } from "../../core/text.js";
import { checkChainMoves } from "../../core/words/leaps.js";
import { toWord } from "../../core/words/word.js";
import { naming } from "../../jobs/files/read-file.js";
import { type ReadLadder, readLadders } from "../../jobs/files/read-ladders.js";
import { checkLadder } from "../../jobs/play/check.js";
import { describeVerdict } from "../../messages/check.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { CHAIN_RULE_FLAGS, chainRulesOf, JSON_FLAG, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { laddersGiven, readsInput } from "../args/ladders.js";
import { fileAt, textOf } from "../files/read-file.js";
import { noteRemarks } from "../terminal/advice.js";
import { print, printJson } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD... [options]", "- [options]"],
  about:
    "Accepts any legal ladder through any built-in word, unless --vocabulary narrows them.\nIt takes a JSON array too, and - reads ladders from standard input, as solve or generate prints them.",
  flags: { ...CHAIN_RULE_FLAGS, ...WORD_FLAGS, ...JSON_FLAG },
  examples: [
    ["cold cord card ward warm", "Is this ladder right, and is it the shortest?"],
    ["cat coat cot --moves add-remove", "Under other rules"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const ladders = await laddersOf(args);
    const given = chainRulesOf(args);
    const source = await sourceOf(args, "brief", args.language ?? ladders[0]!.language);
    let status: ExitStatus = 0;
    for (const { ladder: typed, moves } of ladders) {
      const ladder = typed.map(source.language.letters.fold);
      const rules = { ...given, moves: checkChainMoves(given.moves ?? moves) };
      const checked = await checkLadder(source, ladder, rules);
      if (args.has("json")) printJson(checked.verdict);
      else print(printable(describeVerdict(checked.verdict, checked.fault, source.vocabulary)));
      noteRemarks(checked);
      if (!checked.verdict.valid) status = 1;
    }
    return status;
  },
};

async function laddersOf(args: Args): Promise<ReadLadder[]> {
  if (readsInput(args)) {
    const file = fileAt("-");
    const text = await textOf(file);
    return naming(file, async () => readLadders(text));
  }
  const typed = args.typed.join(" ");
  if (typed.startsWith("{")) return readLadders(typed);
  const ladders = await laddersGiven(args, "the words of a ladder");
  if (!/^\[.*\]$/s.test(typed)) return ladders.map((words) => ({ ladder: words.map(toWord) }));
  // A shell may have taken the quotes out of a JSON array.
  const bare = ladders
    .flat()
    .map((word) => word.replace(/[[\]']/g, ""))
    .filter(Boolean);
  if (bare.length === 0)
    throw badInput('The array is empty. Give the words of a ladder, as in ["cold", "cord"].');
  return [{ ladder: bare.map(toWord) }];
}
