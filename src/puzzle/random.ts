import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Yields the items in random order, shuffling (in place) only as far as it is read. */
export type Shuffle = <T>(items: T[]) => Iterable<T>;

export function seededShuffle(seed: string): Shuffle {
  // The generator's first draws are alike for nearby states, so the seed is hashed into all of its state.
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(seed, salt)));
  return function* shuffle<T>(items: T[]): Generator<T> {
    for (let i = 0; i < items.length; i++) {
      const j = uniformInt(generator, i, items.length - 1);
      [items[i], items[j]] = [items[j]!, items[i]!];
      yield items[i]!;
    }
  };
}

/** For each round, a number in [0, 1) for each id. */
export function seededNoise(seed: string, round: number): (id: number) => number {
  const salt = hash(seed, round + 5);
  return (id) => (scramble(salt + Math.imul(id, 0x9e3779b1)) >>> 0) / 2 ** 32;
}

function hash(text: string, salt: number): number {
  let state = scramble(salt);
  for (let i = 0; i < text.length; i++) state = scramble(state + text.charCodeAt(i) + 1);
  return state;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
