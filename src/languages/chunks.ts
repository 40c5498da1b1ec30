// The shape of the generated data modules, and how to fetch some of them.

import { checkArray, checkWhole } from "../core/options.js";

/** A vocabulary's words of one length. */
export interface WordChunk {
  length: number;
  /** Alphabetical, separated by spaces. */
  words: string;
  /** Beside each word. */
  frequencies: number[];
  goodEnds: string[];
  /** Only `all` has any. */
  sensitive: string[];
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
