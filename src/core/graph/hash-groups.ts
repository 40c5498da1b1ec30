/** Sorts words into groups that share a key, given each key's hash and a way to verify a match. */
export class HashGroups {
  /** The words added since the groups were last taken. The arrays below go by their places. */
  size = 0;
  private readonly words: Int32Array;
  private readonly hashes: Int32Array;
  /** The next place of its group, or -1. */
  private readonly follower: Int32Array;
  /** An open-addressed table of each group's first place, its leader; -1 is a free slot. */
  private readonly leaders: Int32Array;

  constructor(most: number) {
    this.words = new Int32Array(most);
    this.hashes = new Int32Array(most);
    this.follower = new Int32Array(most);
    this.leaders = new Int32Array(slotsFor(most));
  }

  add(word: number, hash: number): void {
    this.words[this.size] = word;
    this.hashes[this.size++] = hash;
  }

  /** Visits each group of two or more, and starts afresh. */
  takeGroups(same: (a: number, b: number) => boolean, visit: (group: number[]) => void): void {
    const { words, follower } = this;
    for (const leader of this.gather(same)) {
      const group: number[] = [];
      for (let at = leader; at >= 0; at = follower[at]!) group.push(words[at]!);
      visit(group);
    }
    this.size = 0;
  }

  /** Chains each word to its leader, and returns the leaders that have followers. */
  private gather(same: (a: number, b: number) => boolean): number[] {
    const { words, hashes, leaders, follower, size } = this;
    const mask = slotsFor(size) - 1;
    const shift = Math.clz32(mask);
    leaders.fill(-1, 0, mask + 1);
    const followed: number[] = [];
    for (let at = 0; at < size; at++) {
      const hash = hashes[at]!;
      let slot = hash >>> shift;
      let leader = leaders[slot]!;
      while (leader >= 0 && !(hashes[leader] === hash && same(words[at]!, words[leader]!))) {
        slot = (slot + 1) & mask;
        leader = leaders[slot]!;
      }
      if (leader < 0) {
        leaders[slot] = at;
        follower[at] = -1;
        continue;
      }
      if (follower[leader]! < 0) followed.push(leader);
      follower[at] = follower[leader]!;
      follower[leader] = at;
    }
    return followed;
  }
}

/** A power of two, and over twice the words. */
function slotsFor(words: number): number {
  return 2 << (32 - Math.clz32(words));
}
