// One puzzle for a player to practise on.

import { newSheet } from "../../worksheet/sheet.js";
import type { WordSource } from "../words/word-source.js";
import { dealBatch } from "./deal-batch.js";
import { makePuzzles, type Shortfall } from "./make-puzzles.js";
import type { BatchRequest } from "./request.js";

export type NewPuzzle = { from: string; to: string } | { shortfall: Shortfall } | { allPlayed: true };

/** `played` are the pairs of ends that the player has had. */
export async function newPuzzle(
  source: WordSource,
  kind: BatchRequest,
  played: string[][],
): Promise<NewPuzzle> {
  const request = { ...kind, count: 1 };
  const [fresh] = (await dealBatch(source, request, { sheet: newSheet({ rejected: played }) })).puzzles;
  if (fresh) return { from: fresh.from, to: fresh.to };
  const { shortfall } = await makePuzzles(source, request, { settings: ["difficulty", "length"] });
  return shortfall ? { shortfall } : { allPlayed: true };
}
