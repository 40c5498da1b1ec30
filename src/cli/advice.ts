// Which flag or spelling would give a better answer.

import { needsResizing } from "../core/moves.js";
import { plural } from "../core/text.js";
import { misspellings, type Question, stepsWithRarerWords } from "../english/answer.js";
import type { WordSource } from "../english/source.js";
import { note } from "./output.js";

export async function noteMisspellings(source: WordSource, words: readonly string[]): Promise<void> {
  for (const sentence of await misspellings(source, words)) note(sentence);
}

/** `steps` is the best that was found, if anything was. */
export async function advise(source: WordSource, question: Question, steps?: number): Promise<void> {
  const { from, to, moves } = question;
  if (needsResizing(from, to, moves)) return note(`Try --moves ${moves},add-remove.`);
  const rarer = await stepsWithRarerWords(source, question, steps);
  if (rarer === undefined) return;
  const gain = steps === undefined ? "do give a ladder" : "give a shorter ladder";
  note(
    `Rarer words ${gain}, of ${plural(rarer, "step")}: ${source.vocabulary ? "try" : "add"} --vocabulary all.`,
  );
}
