// Clues come from three sources: those written for children, those written for adults, and definitions derived from WordNet.

import { checkChoice, checkOptions } from "../../core/options.js";
import { type ChunksByLength, loadChunks, textsIn } from "../chunks.js";
import { CLUE_CHUNKS } from "./generated/clues/index.js";

export interface ClueOptions {
  /** Load only the clues for words of these lengths. Default: every length. */
  lengths?: readonly number[];
}

/**
 * Loads a clue for each built-in word that has one. No clue holds its own word.
 * With `kind: "adult"`, the common rungs of 3 to 5 letters have a crossword's clue instead.
 *
 * @example
 * const clues = await loadClues({ lengths: [4] });
 * clues.get("cold");
 */
export async function loadClues(
  options: ClueOptions & { kind?: "children" | "adult" } = {},
): Promise<ReadonlyMap<string, string>> {
  checkOptions(options, "{ lengths: [4] }");
  const kind = checkChoice("kind of clue", options.kind ?? "children", ["children", "adult"]);
  const { derived, written, adult } = CLUE_CHUNKS;
  return load(kind === "adult" ? [derived, written, adult] : [derived, written], options.lengths);
}

export function loadAdultClues(lengths?: readonly number[]): Promise<ReadonlyMap<string, string>> {
  return load([CLUE_CHUNKS.adult], lengths);
}

/** Only the clues written for children, which are the ones fit for a classroom. */
export function loadWrittenClues(lengths?: readonly number[]): Promise<ReadonlyMap<string, string>> {
  return load([CLUE_CHUNKS.written], lengths);
}

/** A later source overrides an earlier one. */
async function load(
  sources: readonly ChunksByLength<string>[],
  lengths: readonly number[] | undefined,
): Promise<Map<string, string>> {
  const chunks = await Promise.all(sources.map((source) => loadChunks(source, lengths)));
  return textsIn(chunks.flat());
}
