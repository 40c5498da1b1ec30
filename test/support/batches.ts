import { makePuzzles } from "../../src/jobs/make/make-puzzles.js";

export async function made(source, request, preferences) {
  const batch = await makePuzzles(source, { seed: "a", ...request }, preferences);
  return { ...batch, ladders: batch.puzzles.map(({ ladder }) => ladder) };
}

export const repeated = (ladders) => ladders.flat().filter((word, i, all) => all.indexOf(word) !== i);
