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

const split = new Map();

export function letters(word) {
  if (split.has(word)) return split.get(word);
  const out = [];
  split.set(word, out);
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

const sameLength = (a, b) => a.length === b.length;
const drops = (a, b) => a.length === b.length + 1 && a.some((_, i) => a.toSpliced(i, 1).join() === b.join());
const IS = {
  change: (a, b) => sameLength(a, b) && a.filter((letter, i) => letter !== b[i]).length === 1,
  swap: (a, b) =>
    IS.anagram(a, b) && a.some((x, i) => a.some((y, j) => a.with(i, y).with(j, x).join() === b.join())),
  "add-remove": (a, b) => drops(a, b) || drops(b, a),
  anagram: (a, b) =>
    sameLength(a, b) &&
    a.every((letter) => b.includes(letter)) &&
    a.toSorted().join() === b.toSorted().join(),
};

export function oneMove(a, b, moves = ["change"]) {
  return a !== b && moves.some((move) => IS[move](letters(a), letters(b)));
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

  /** For each word within reach: its steps from `from`, and the number of ladders that short. */
  reach(from) {
    const reached = new Map([[from, { steps: 0, count: 1n }]]);
    for (const [word, { steps }] of reached) {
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
