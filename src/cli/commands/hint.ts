import { printable } from "../../core/text.js";
import { needsResizing } from "../../core/words/moves.js";
import { toWord } from "../../core/words/word.js";
import { HINT_LEVELS } from "../../game/game.js";
import { clueFor } from "../../jobs/play.js";
import { lengthsFor } from "../../jobs/word-source.js";
import { describeHint } from "../../messages/game.js";
import { explainNoLadder } from "../../messages/no-ladder.js";
import { type Hint, hintAlong, plainestLadder } from "../../puzzle/hint.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { advise, noteMisspellings } from "../terminal/advice.js";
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
    const rules = rulesOf(args);
    const source = await sourceOf(args);
    const lengths = lengthsFor([from], rules.moves);
    const lexicons = source.vocabulary ? [await source.shown(lengths)] : await source.hinting(lengths);
    const hint = hintAlong(plainestLadder(lexicons, from, to, rules), rules.moves);
    const clue = await clueFor(hint, level);

    const differentLengths = needsResizing(from, to, rules.moves);
    if (args.has("json")) printJson(upToLevel(hint, level, clue));
    else if (!differentLengths) printLines(describeHint(hint, from, level, clue).map(printable));
    if (differentLengths) note(explainNoLadder(lexicons[0]!, from, to, rules));
    await noteMisspellings(source, [from, to]);
    await advise(source, { ...rules, from, to }, hint.found ? hint.stepsLeft : undefined);
    return hint.found ? 0 : 1;
  },
};

function upToLevel(hint: Hint, level: number, clue: string | undefined): object {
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
