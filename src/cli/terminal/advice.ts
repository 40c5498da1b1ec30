// Which flag or spelling would give a better answer.

import { plural } from "../../core/text.js";
import { needsResizing } from "../../core/words/moves.js";
import { type LadderRequest, misspellings, stepsWithRarerWords } from "../../jobs/solve.js";
import type { WordSource } from "../../jobs/word-source.js";
import { note } from "./output.js";

export async function noteMisspellings(source: WordSource, words: readonly string[]): Promise<void> {
  for (const sentence of await misspellings(source, words)) note(sentence);
}

/** `steps` is the best that was found, if anything was. */
export async function advise(source: WordSource, request: LadderRequest, steps?: number): Promise<void> {
  const { from, to, moves } = request;
  if (needsResizing(from, to, moves)) return note(`Try --moves ${moves},add-remove.`);
  const rarer = await stepsWithRarerWords(source, request, steps);
  if (rarer === undefined) return;
  const gain = steps === undefined ? "do give a ladder" : "give a shorter ladder";
  note(
    `Rarer words ${gain}, of ${plural(rarer, "step")}: ${source.vocabulary ? "try" : "add"} --vocabulary all.`,
  );
}
