// Which flag would give a better answer.

import { plural } from "../core/text.js";
import { lengthOf } from "../core/word.js";
import { type Question, stepsWithRarerWords } from "../english/answer.js";
import type { WordSource } from "../english/source.js";
import { note } from "./output.js";

/** The ends differ in length, and no allowed move changes a length. */
export function needsResizing({ from, to, moves }: Question): boolean {
  return lengthOf(from) !== lengthOf(to) && !moves.includes("add-remove");
}

/** `steps` is the best that was found, if anything was. */
export async function advise(source: WordSource, question: Question, steps?: number): Promise<void> {
  if (needsResizing(question)) return note(`Try --moves ${question.moves},add-remove.`);
  const rarer = await stepsWithRarerWords(source, question, steps);
  if (rarer === undefined) return;
  const gain = steps === undefined ? "do give a ladder" : "give a shorter ladder";
  note(
    `Rarer words ${gain}, of ${plural(rarer, "step")}: ${source.vocabulary ? "try" : "add"} --vocabulary all.`,
  );
}
