import { printable } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import { type GivenHint, giveHint } from "../../jobs/play/hint.js";
import { describeHint, describeRareWay } from "../../messages/game.js";
import { HINT_LEVELS } from "../../puzzle/hint.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteFindings } from "../terminal/advice.js";
import { note, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["FROM TO [options]"],
  about: "FROM is the word you have reached. Hints follow a shortest ladder, in the plainest words that do.",
  flags: {
    level: { value: "1..4", help: "1: steps left (default); 2: which letter; 3: a clue; 4: the word" },
    ...RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["cord warm", "How far is there to go?"],
    ["cord warm --level 3", "Which letter to change, and a clue"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const [from, to] = args.expectWords(2, 2, "two words").map(toWord) as [string, string];
    const level = args.whole("level", 1, HINT_LEVELS) ?? 1;
    const request = { ...rulesOf(args), from, to };
    const given = await giveHint(await sourceOf(args), request, level);
    if (args.has("json")) printJson(upToLevel(given));
    else if (!given.noLadder) printLines(describeHint(given).map(printable));
    const rareWay = describeRareWay(given, flagName);
    if (rareWay) note(rareWay);
    noteFindings(request, given);
    return given.hint.found ? 0 : 1;
  },
};

function upToLevel({ hint, level, clue }: GivenHint): object {
  if (!hint.found || !hint.next) return hint;
  const { move, positions, word } = hint.next;
  const levels = [
    { found: true, stepsLeft: hint.stepsLeft },
    { move, positions },
    { clue: clue ?? null },
    { word },
  ];
  return Object.assign({}, ...levels.slice(0, level));
}
