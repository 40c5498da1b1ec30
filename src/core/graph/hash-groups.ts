/** Sorts words into groups that share a key, given each key's hash and a way to verify a match. */
export class HashGroups {
  /** By word. The caller fills it before each `eachGroup`. */
  readonly hashes: Int32Array;
  /** An open-addressed table of each group's first word, its leader; -1 is a free slot. */
  private readonly leaders: Int32Array;
  /** By word: the next of its group, or -1. */
  private readonly follower: Int32Array;

  constructor(count: number) {
    this.hashes = new Int32Array(count);
    this.leaders = new Int32Array(2 ** (33 - Math.clz32(count + 1)));
    this.follower = new Int32Array(count);
  }

  /** Visits each group of two or more. */
  eachGroup(same: (a: number, b: number) => boolean, visit: (group: number[]) => void): void {
    const { follower } = this;
    this.leaders.fill(-1);
    follower.fill(-1);
    for (const leader of this.gather(same)) {
      const group: number[] = [];
      for (let word = leader; word >= 0; word = follower[word]!) group.push(word);
      visit(group);
    }
  }

  /** Chains each word to its leader, and returns the leaders that have followers. */
  private gather(same: (a: number, b: number) => boolean): number[] {
    const { hashes, leaders, follower } = this;
    const shift = Math.clz32(leaders.length) + 1;
    const mask = leaders.length - 1;
    const followed: number[] = [];
    for (let word = 0; word < hashes.length; word++) {
      const hash = hashes[word]!;
      let slot = hash >>> shift;
      let leader = leaders[slot]!;
      while (leader >= 0 && !(hashes[leader] === hash && same(word, leader))) {
        slot = (slot + 1) & mask;
        leader = leaders[slot]!;
      }
      if (leader < 0) {
        leaders[slot] = word;
        continue;
      }
      if (follower[leader]! < 0) followed.push(leader);
      follower[word] = follower[leader]!;
      follower[leader] = word;
    }
    return followed;
  }
}
