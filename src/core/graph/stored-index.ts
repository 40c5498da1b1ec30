// The `change` edges of one length, found ahead of time and kept as bytes.
//
// The bytes are 32-bit integers: the number of words, the number of rows, the rows, and the links.

import type { SortedWords } from "../words/sorted-words.js";
import type { Adjacency } from "./adjacency.js";
import { findEdges } from "./find-edges.js";

const readers = new WeakMap<SortedWords, () => Uint8Array | undefined>();

export function encodeIndex(sorted: SortedWords): Int32Array {
  const { rows, links } = findEdges([sorted], ["change"]);
  return Int32Array.from([sorted.words.length, rows.length, ...rows, ...links]);
}

/** `read` is called only if a graph of just these words is needed. */
export function attachIndex(sorted: SortedWords, read: () => Uint8Array | undefined): void {
  readers.set(sorted, read);
}

/** Nothing if there is none, or it is not of these words. Their edges are then found as any others are. */
export function storedIndexOf(sorted: SortedWords): Adjacency | undefined {
  const bytes = readers.get(sorted)?.();
  if (!bytes || bytes.length % 4 !== 0) return undefined;
  const numbers = new Int32Array(new Uint8Array(bytes).buffer);
  if (numbers[0] !== sorted.words.length) return undefined;
  const linksStart = 2 + numbers[1]!;
  const rows = numbers.subarray(2, linksStart);
  const links = numbers.subarray(linksStart);
  return rows.at(-1) === links.length ? { rows, links } : undefined;
}
