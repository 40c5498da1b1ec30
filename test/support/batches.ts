import { makePuzzles } from "../../src/jobs/make/make-puzzles.js";

/** A batch, read to its end. */
export async function made(source, request) {
  const batch = await makePuzzles(source, { seed: "a", ...request });
  const puzzles = [];
  for await (const puzzle of batch.puzzles) puzzles.push(puzzle);
  return { ...batch, puzzles, ladders: puzzles.map(({ ladder }) => ladder) };
}

export const repeated = (ladders) => ladders.flat().filter((word, i, all) => all.indexOf(word) !== i);
