import { plural, printable } from "../../core/text.js";
import { toWord } from "../../core/words/word.js";
import { spreadFrom } from "../../jobs/solve/neighbors.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteRemarks } from "../terminal/advice.js";
import { wrap } from "../terminal/draw.js";
import { isTerminal, note, paint, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["WORD [options]"],
  about: "A terminal gets the words at each number of steps. A pipe gets a word and its steps per line.",
  flags: { ...RULE_FLAGS, ...WORD_FLAGS, ...JSON_FLAG },
  examples: [
    ["cold", "Watch the search spread from cold"],
    ["warm --vocabulary all --json", "For a game: how far every guess is from warm"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const origin = toWord(args.expectWords(1, 1, "one word")[0]);
    const rules = rulesOf(args);
    const spread = await spreadFrom(await sourceOf(args), origin, rules);
    const { layers } = spread;
    const distances = layers.flatMap((words, steps) => words.map((word) => ({ word, steps })));
    if (args.has("json")) printJson(distances);
    else if (!isTerminal()) printLines(distances.map(({ word, steps }) => `${printable(word)} ${steps}`));
    else if (layers.length > 1) printLines(drawLayers(layers, distances.length - 1));
    if (layers.length === 1) note(printable(`${origin} has no neighbours among these words.`));
    noteRemarks(spread);
    return layers.length > 1 ? 0 : 1;
  },
};

function drawLayers([origin, ...layers]: readonly string[][], reached: number): string[] {
  return [
    ...layers.flatMap((words, i) => [
      paint("bold", `${plural(i + 1, "step")}: ${plural(words.length, "word")}`),
      ...wrap(words),
    ]),
    "",
    `${printable(origin![0]!)} leads to ${plural(reached, "word")}, in at most ${plural(layers.length, "step")}.`,
  ];
}
