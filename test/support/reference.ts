// A brute-force reference, written from the definitions. It shares no code with the engine.

/** Sigma is ς where a letter of the Greek or another cased alphabet comes before it, and none after. */
export const normal = (word) =>
  word
    .trim()
    .replaceAll("İ", "i")
    .toLowerCase()
    .normalize("NFC")
    .replaceAll("ς", "σ")
    .replace(/(?<=\p{Ll}\p{M}*)σ(?!\p{M}*\p{Ll})/gu, "ς");

export function letters(word) {
  const out = [];
  for (const character of word.replaceAll("ς", "σ")) {
    if (out.length > 0 && /\p{M}/u.test(character)) out[out.length - 1] += character;
    else out.push(character);
  }
  return out;
}

/** UTF-8 bytes sort as code points do. */
export const alphabetical = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

function byWords(a, b) {
  return a.map((word, i) => alphabetical(word, b[i])).find(Boolean) ?? 0;
}

export const shorterFirst = (a, b) => a.length - b.length || byWords(a, b);

const described = new Map();

/** A word's letters, and every spelling that each move but `change` makes of them. */
function describe(word) {
  if (!described.has(word)) {
    const a = letters(word);
    described.set(word, {
      letters: a,
      spelling: a.join(),
      sorted: a.toSorted().join(),
      swaps: new Set(a.flatMap((x, i) => a.map((y, j) => a.with(i, y).with(j, x).join()))),
      drops: new Set(a.map((_, i) => a.toSpliced(i, 1).join())),
    });
  }
  return described.get(word);
}

/** The most letters that can stay when one run of `a` is replaced to make `b`. */
export function mostKept(a, b) {
  const shorter = Math.min(a.length, b.length);
  const same = (x, y) => x.join() === y.join();
  let most = 0;
  for (let head = 0; head <= shorter; head++)
    for (let tail = 0; head + tail <= shorter; tail++)
      if (
        same(a.slice(0, head), b.slice(0, head)) &&
        same(a.slice(a.length - tail), b.slice(b.length - tail))
      )
        most = Math.max(most, head + tail);
  return most;
}

const IS = {
  change: ({ letters: a }, { letters: b }) =>
    a.length === b.length && a.reduce((count, letter, i) => count + (letter !== b[i]), 0) === 1,
  swap: (a, b) => a.swaps.has(b.spelling),
  "add-remove": (a, b) => a.drops.has(b.spelling) || b.drops.has(a.spelling),
  anagram: (a, b) => a.sorted === b.sorted,
  leap: (a, b) => IS.change(a, b) || IS["add-remove"](a, b) || mostKept(a.letters, b.letters) >= 2,
};

export function oneMove(a, b, moves = ["change"]) {
  const [from, to] = [describe(a), describe(b)];
  return a !== b && moves.some((move) => IS[move](from, to));
}

export class Reference {
  frequencies = new Map();
  known = new Map();

  constructor(entries, { moves = ["change"], avoid = [] } = {}) {
    for (const entry of entries) {
      const word = normal(entry.word ?? entry);
      this.frequencies.set(word, Math.max(this.frequencies.get(word) ?? 0, entry.frequency ?? 0));
    }
    this.moves = moves;
    const avoided = avoid.map(normal);
    this.words = [...this.frequencies.keys()].filter((word) => !avoided.includes(word)).sort(alphabetical);
  }

  neighbors(word) {
    if (!this.known.has(word)) {
      this.known.set(
        word,
        this.words.filter((other) => oneMove(word, other, this.moves)),
      );
    }
    return this.known.get(word);
  }

  /** Every ladder of at most `maxSteps` that repeats no word. */
  ladders(from, to, maxSteps = Infinity) {
    if (from === to) return [[from]];
    const found = [];
    const extend = (ladder) => {
      if (ladder.length > maxSteps) return;
      if (oneMove(ladder.at(-1), to, this.moves)) found.push([...ladder, to]);
      for (const next of this.neighbors(ladder.at(-1))) {
        if (next !== to && !ladder.includes(next)) extend([...ladder, next]);
      }
    };
    extend([from]);
    return found.sort(shorterFirst);
  }

  /** For each word within reach: its steps from `from`, and the number of ladders that short. It may stop at `until`. */
  reach(from, until) {
    const reached = new Map([[from, { steps: 0, count: 1n }]]);
    for (const [word, { steps }] of reached) {
      if (word === until) break;
      for (const next of this.neighbors(word)) {
        if (!reached.has(next)) reached.set(next, { steps: steps + 1, count: 0n });
        if (reached.get(next).steps === steps + 1) reached.get(next).count += reached.get(word).count;
      }
    }
    return reached;
  }

  rarity(ladder) {
    const costs = ladder.slice(1, -1).map((word) => Math.ceil(1e7 / Math.sqrt(this.frequencies.get(word))));
    return costs.reduce((sum, cost) => sum + Math.min(cost, 1e12), 0);
  }

  /** The preferred one of some ladders, which are in `shorterFirst` order. */
  pick(ladders, prefer) {
    const pool = prefer === "familiar" ? ladders : ladders.filter((one) => one.length === ladders[0].length);
    return prefer === "alphabetical" ? pool[0] : pool.toSorted((a, b) => this.rarity(a) - this.rarity(b))[0];
  }
}

/** The ways to order a ladder's rungs, and its last word too unless that is shown, in its rows of boxes. */
export function ordersOf(ladder, lastShown, moves = ["change"]) {
  const fits = (word, left) => word.length === ladder.at(-left.length - (lastShown ? 1 : 0)).length;
  const count = (word, left) =>
    left.length === 0
      ? Number(!lastShown || oneMove(word, ladder.at(-1), moves))
      : left.reduce(
          (sum, next, i) =>
            sum + (fits(next, left) && oneMove(word, next, moves) ? count(next, left.toSpliced(i, 1)) : 0),
          0,
        );
  return count(ladder[0], ladder.slice(1, lastShown ? -1 : undefined));
}
