// The flags that many commands share: which words, and which moves.

import { type CheckedRules, checkChoice, checkRules } from "../../core/options.js";
import { MOVES } from "../../core/words/moves.js";
import { WordSource } from "../../jobs/word-source.js";
import { loadEnglish, VOCABULARIES } from "../../languages/english/words.js";
import type { Detail } from "../files/dict.js";
import { attachIndexes } from "../files/stored-index.js";
import { type Args, badInput, type Flag } from "./command.js";
import { LIST_FLAGS } from "./list-flags.js";

export const WORD_FLAGS: Record<string, Flag> = {
  vocabulary: { value: "NAME", help: `built-in English: ${VOCABULARIES.join(", ")}` },
  dict: {
    value: "FILE",
    repeatable: true,
    help: "your own word list (- is standard input); repeat to merge",
  },
  ...LIST_FLAGS,
};

export const RULE_FLAGS: Record<string, Flag> = {
  moves: { value: "MOVE,...", repeatable: true, help: `any of ${MOVES.join(", ")} (default: change)` },
  avoid: { value: "WORD,...", repeatable: true, help: "words to keep out of the ladder" },
};

export const JSON_FLAG: Record<string, Flag> = { json: { help: "print JSON" } };

export function rulesOf(args: Args): CheckedRules {
  const moves = args.items("moves").map((move) => checkChoice("move", move, MOVES));
  return checkRules({ moves: args.has("moves") ? moves : undefined, avoid: args.items("avoid") });
}

/** `detail` is how much to say about the way a --dict file was read. */
export async function sourceOf(args: Args, detail: Detail = "brief"): Promise<WordSource> {
  args.exclusive("dict", ["vocabulary"]);
  if (args.has("dict")) {
    const { readDicts } = await import("../files/dict.js");
    return new WordSource({ list: await readDicts(args, detail) });
  }
  const stray = Object.keys(LIST_FLAGS).find((flag) => args.has(flag));
  if (stray) throw badInput(`--${stray} says how to read a word list. Add --dict FILE, or drop it.`);
  const name = args.text("vocabulary");
  const vocabulary = name === undefined ? name : checkChoice("vocabulary", name, VOCABULARIES);
  return new WordSource({ vocabulary }, async (options = {}) =>
    attachIndexes(await loadEnglish(options), options),
  );
}
