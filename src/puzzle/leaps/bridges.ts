// The cheapest ways from one of a maker's words to another. A way of up to two fillers is followed out from
// each word, and two ways that reach the same filler make a bridge.

import type { LeapWord, LeapWords } from "./leap-words.js";

/** Its words include the maker's at each end. The cost is of its steps and its fillers. */
export interface Bridge {
  words: LeapWord[];
  cost: number;
}

/** A word's first fillers, and those of them from which a second is sought. */
const FIRST_FILLERS = 150;
const FOLLOWED = 24;
/** The most that a second filler and its step may cost. */
const SECOND_FILLER = 6.5;
/** The cheapest ways into a filler, each from another word. */
const WAYS_IN = 8;
const FOR_A_PAIR = 8;

/** Those that cost under `most`. `onWord` hears of each word whose ways have been followed. */
export function findBridges(
  words: LeapWords,
  own: readonly LeapWord[],
  most: number,
  onWord: (done: number) => void,
): Bridge[] {
  const byPair = new Map<string, Bridge[]>();
  const waysInto = new Map<LeapWord, Bridge[]>();
  const onward = new Map<LeapWord, ReturnType<LeapWords["find"]>>();

  function addBridge(bridge: Bridge): void {
    const key = [bridge.words[0]!.word, bridge.words.at(-1)!.word].sort().join(" ");
    const others = byPair.get(key) ?? [];
    const sharesFiller = (other: Bridge): boolean =>
      other.words.some((word) => !word.own && bridge.words.includes(word));
    // A bridge through the same filler is no use when that filler is taken.
    if (others.some((other) => other.cost <= bridge.cost && sharesFiller(other))) return;
    byPair.set(key, cheapest([...others.filter((other) => !sharesFiller(other)), bridge], FOR_A_PAIR));
  }

  for (const [done, word] of own.entries()) {
    const leaps = words.from(word);
    for (const { to, cost } of leaps)
      if (to.own && to.word < word.word && cost < most) addBridge({ words: [word, to], cost });
    const ways = new Map<LeapWord, Bridge>();
    const first = leaps.filter(({ to }) => !to.own).slice(0, FIRST_FILLERS);
    for (const { to, cost } of first) ways.set(to, { words: [word, to], cost: cost + to.cost });
    for (const way of [...ways.values()].slice(0, FOLLOWED)) {
      const filler = way.words[1]!;
      if (!onward.has(filler)) onward.set(filler, words.find(filler, SECOND_FILLER));
      for (const { to, cost: step } of onward.get(filler)!) {
        const cost = way.cost + step + to.cost;
        if (!to.own && cost < (ways.get(to)?.cost ?? most)) ways.set(to, { words: [...way.words, to], cost });
      }
    }
    for (const [filler, way] of ways)
      waysInto.set(filler, cheapest([...(waysInto.get(filler) ?? []), way], WAYS_IN));
    onWord(done + 1);
  }

  for (const [filler, ways] of waysInto) {
    for (const [i, way] of ways.entries()) {
      for (const other of ways.slice(i + 1)) {
        const cost = way.cost + other.cost - filler.cost;
        if (cost >= most) break;
        const joined = [...way.words, ...other.words.slice(0, -1).reverse()];
        if (new Set(joined).size === joined.length) addBridge({ words: joined, cost });
      }
    }
  }
  return [...byPair.values()].flat();
}

function cheapest(ways: Bridge[], count: number): Bridge[] {
  return ways.sort((a, b) => a.cost - b.cost).slice(0, count);
}
