// The flags that many commands share: which words, and which moves.

import { MOVES } from "../core/moves.js";
import { type CheckedRules, checkChoice, checkRules } from "../core/options.js";
import { WordSource } from "../english/source.js";
import { loadEnglish, VOCABULARIES } from "../english/words.js";
import { type Args, badInput, type Flag } from "./command.js";
import type { Detail } from "./dict.js";
import { LIST_FLAGS } from "./list-flags.js";
import { attachIndexes } from "./stored-index.js";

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
    const { readDicts } = await import("./dict.js");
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
