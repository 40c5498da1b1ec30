// The shape of the generated data modules, and how to fetch some of them.

import { checkArray, checkWhole } from "../core/options.js";

/** What each vocabulary adds to the one before, and then the sensitive words. */
export type Tier = "kids" | "common" | "standard" | "all" | "sensitive";

/** A tier's words of one length. */
export interface WordChunk {
  /** Alphabetical, separated by spaces. */
  words: string;
  /** Beside each word: its place in all of English, most familiar first, from 1. */
  ranks: number[];
  goodEnds: string[];
}

export type ChunksByLength<T> = Record<number, () => Promise<{ default: T }>>;

/** The chunks of these lengths; of every length if none is named. */
export function loadChunks<T>(
  chunks: ChunksByLength<T>,
  lengths: readonly number[] | undefined,
): Promise<T[]> {
  if (lengths !== undefined) {
    for (const length of checkArray("lengths", lengths, "[4, 5]")) checkWhole("A length", length, 1);
  }
  const wanted = Object.entries(chunks).filter(([length]) => lengths?.includes(Number(length)) ?? true);
  return Promise.all(wanted.map(async ([, load]) => (await load()).default));
}
