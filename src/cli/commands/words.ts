import { printable } from "../../core/text.js";
import { listWords } from "../../jobs/words/survey-words.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { LESSON_FLAGS, lessonOf } from "../args/puzzle-flags.js";
import { note, printJson, printLines } from "../terminal/output.js";

export const command: Command = {
  usage: ["[options]"],
  flags: {
    length: { value: "N", help: "only the words of N letters" },
    ...LESSON_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["--vocabulary kids --length 3", "The three-letter words for young readers"],
    ["--phonics short-a", "The words of a phonics lesson"],
    ["--dict spelling.csv", "The words found in a file, and what was skipped"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    const length = args.whole("length", 1);
    const words = await listWords(await sourceOf(args, "full"), { ...lessonOf(args), length });
    if (args.has("json")) printJson(words);
    else printLines(words.map(printable));
    if (words.length > 0) return 0;
    const lesson = Object.keys(LESSON_FLAGS).some((flag) => args.has(flag));
    note(
      lesson
        ? "None of these words fits. Drop a condition, or use more words."
        : `None of these words has ${length} letters.`,
    );
    return 1;
  },
};
