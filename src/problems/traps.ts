// Small inputs that typical wrong solutions fail. Each is two ends and a list, whose order is part of the trap.

const trap = (text: string): string[] => text.split(/:? /);

/** A step changes a letter. They use four letters, as genes do. */
export const TRAPS = [
  // The ends are one step apart.
  "aaa aab: aab",
  // A layer of several words, for a search that reads its queue's size while the queue changes.
  "aaa aab: baa aba aab",
  "bbb bba: bba abb bab cbb bcb",
  "aaa abb: baa caa daa aba aca aab abb",
  // The target is not listed.
  "aaa aab: baa bab aba",
  "aaa bbb: aab abb baa",
  // There is no way, and a search that marks nothing goes round for ever.
  "aaa ccc: aab aba abb ccd ccc",
  // The start is listed.
  "aaa abb: aaa aab abb",
  // A long way comes before the short one, and after it, for a search that goes depth first.
  "aaa cca: aab abb bbb bcb bca cca caa",
  "ddd bbd: bdd bbd ddc dcc ccc cbc cbd",
  "bbb bcc: abb aab aac acc bbc bcc",
  // The only way leads away from the target first.
  "aaa abb: caa cba cbb abb",
  // Ties, where the alphabetical first is not the first in the list, by position, or from the far end.
  "aaa abb: aba aab abb",
  "bbb cab: bab cbb cab",
  "caa aba: cca aca baa bba aba",
].map(trap);

export const SWAP_TRAPS = [
  // One swap beats two changes, whether or not its letters are neighbours.
  "abc bac: bbc",
  "abcd dbca: dbcd",
  // A swap ties with a change.
  "bac abd: bad abc",
  // Only swaps lead there.
  "abcd badc: bacd",
  // An anagram is not always one swap away.
  "abc bca: ddd",
].map(trap);

export const SAME_ENDS = trap("aaa aaa: aab");
export const EMPTY_LIST = trap("aaa aab");
