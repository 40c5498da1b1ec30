// Finds every pair of words that are one move apart, in time linear in the number of words.
// No two moves join the same pair, except that a swap is also an anagram, so no link is made twice.

import type { Move } from "../words/moves.js";
import type { SortedWords } from "../words/sorted-words.js";
import { type Adjacency, LinkList } from "./adjacency.js";
import { HashGroups } from "./hash-groups.js";
import { HashedWords, letterHash, WordTable } from "./hashed-words.js";

/** Words whose table fits the processor's nearest cache. */
const BATCH = 1000;

/** Words are numbered through the lengths in order, which must be shortest first. */
export function findEdges(byLength: readonly SortedWords[], moves: readonly Move[]): Adjacency {
  const list = new LinkList(byLength.reduce((words, sorted) => words + sorted.words.length, 0));
  const codes = new Map<string, number>();
  let shorter: HashedWords | undefined;
  let base = 0;
  for (const sorted of byLength) {
    const words = new HashedWords(sorted, codes);
    if (moves.includes("change")) linkChanges(words, base, list);
    if (moves.includes("anagram")) eachAnagramClass(words, (group) => list.linkAll(group, base));
    else if (moves.includes("swap")) linkSwaps(words, base, list);
    if (moves.includes("add-remove") && shorter?.length === words.length - 1) {
      linkRemovals(words, shorter, base, list);
    }
    shorter = words;
    base += words.count;
  }
  return list.pack();
}

/**
 * Words that match with one position masked (c_ld) are a change apart. They start alike up to that
 * position and part there, so only the runs of sorted words that do so need be looked at.
 */
function linkChanges(words: HashedWords, base: number, list: LinkList): void {
  const { letters, length, hashes } = words;
  const groups = new HashGroups(words.count);
  const link = (group: number[]): void => list.linkAll(group, base);
  let position = 0;
  const same = (a: number, b: number): boolean => words.sameExcept(a, b, position);
  for (const runs of words.partingRuns()) {
    for (let at = 0; at < runs.length; at += 2) {
      for (let word = runs[at]!; word < runs[at + 1]!; word++) {
        groups.add(word, (hashes[word]! - letterHash(letters[word * length + position]!, position)) | 0);
      }
      if (groups.size >= BATCH || at + 2 === runs.length) groups.takeGroups(same, link);
    }
    position++;
  }
}

function eachAnagramClass(words: HashedWords, visit: (group: number[]) => void): void {
  const groups = new HashGroups(words.count);
  for (let word = 0; word < words.count; word++) {
    let hash = 0;
    for (let i = 0; i < words.length; i++) hash = (hash + letterHash(words.letter(word, i), 0)) | 0;
    groups.add(word, hash);
  }
  groups.takeGroups((a, b) => words.areAnagrams(a, b), visit);
}

/** Swaps stay inside an anagram class. Compare a small class pairwise; in a huge one, try each swap. */
function linkSwaps(words: HashedWords, base: number, list: LinkList): void {
  let table: WordTable | undefined;
  eachAnagramClass(words, (group) => {
    const huge = group.length > words.length ** 2 / 4;
    if (huge) table ??= new WordTable(words);
    group.forEach((word, i) => {
      const others = huge ? laterSwaps(words, table!, word) : group.slice(0, i);
      for (const other of others) if (words.areSwapped(word, other)) list.link(base + word, base + other);
    });
  });
}

/** The words after this one whose hash is that of one of its swaps. */
function laterSwaps(words: HashedWords, table: WordTable, word: number): Set<number> {
  const hits = new Set<number>();
  for (let i = 1; i < words.length; i++) {
    const x = words.letter(word, i);
    const rest = words.hashes[word]! - letterHash(x, i);
    for (let j = 0; j < i; j++) {
      const y = words.letter(word, j);
      if (x === y) continue;
      const hash = (rest - letterHash(y, j) + letterHash(y, i) + letterHash(x, j)) | 0;
      for (let hit = table.first(hash); hit >= 0; hit = table.next(hit)) if (hit > word) hits.add(hit);
    }
  }
  return hits;
}

function linkRemovals(words: HashedWords, shorter: HashedWords, base: number, list: LinkList): void {
  const table = new WordTable(shorter);
  const last = words.length - 1;
  for (let word = 0; word < words.count; word++) {
    let hash = (words.hashes[word]! - letterHash(words.letter(word, last), last)) | 0;
    for (let dropped = last; dropped >= 0; dropped--) {
      if (dropped < last) {
        const letter = words.letter(word, dropped);
        const after = words.letter(word, dropped + 1);
        if (letter === after) continue; // Dropping either of a doubled letter leaves the same word.
        hash = (hash - letterHash(letter, dropped) + letterHash(after, dropped)) | 0;
      }
      for (let hit = table.first(hash); hit >= 0; hit = table.next(hit)) {
        if (words.leaves(word, dropped, shorter, hit)) list.link(base + word, base - shorter.count + hit);
      }
    }
  }
}
