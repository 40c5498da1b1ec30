import { createLexicon, type Lexicon } from "../core/lexicon.js";
import type { Args } from "./command.js";
import { readLines } from "./files.js";

export async function readDicts(args: Args): Promise<Lexicon> {
  const lines = (await Promise.all(args.all("dict").map(readLines))).flat();
  return createLexicon(lines.filter((line) => /^[\p{L}\p{M}]+$/u.test(line.trim())));
}
