// The ladders so far, so that the next can keep clear of them.

type Ladder = readonly string[];

/** A word that has two roles on a sheet is printed in one place and asked for in another. */
export type Role = "first" | "rung" | "last";

/** What may come twice in a batch. A batch turns to the next only when it can go no further. */
export type Repeats = "nothing" | "rungs" | "ends";

export type Pair = readonly [from: string, to: string];

/** What a dealer must know of the sheet that it deals for. */
export interface OnSheet {
  ladders: readonly Ladder[];
  /** Those that the maker has turned down. Their words are free again. */
  rejected: readonly Ladder[];
  /** The maker's own words, which must take the role that they were given. */
  own: readonly string[];
  /** Set if its clues are shuffled, so that the rungs must fit together in one order only. */
  oneOrder?: { lastShown: boolean };
  /** Whether one word's clue holds another word. */
  tells(word: string, other: string): boolean;
}

/** The puzzles of earlier batches. No pair comes again, in either direction, and their ends only when fresh ones run out. */
export interface Earlier {
  pairs: ReadonlySet<string>;
  ends: ReadonlySet<string>;
}

/** `own` are the maker's own words, which may be ends however often they have been. */
export function earlierOf(pairs: readonly Pair[], own: readonly string[]): Earlier {
  return {
    pairs: new Set(pairs.flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`])),
    ends: new Set(pairs.flat().filter((end) => !own.includes(end))),
  };
}

export class Dealt {
  /** Those of this batch. */
  readonly ladders: Ladder[] = [];
  /** Of the batch and of the sheet. */
  readonly words = new Map<string, Set<Role>>();
  readonly ends = new Set<string>();
  /** While it is set, no ladder may give an answer away. */
  discreet = false;
  private metTellingClue = false;
  /** While it is set, no end of an earlier batch may be one again. */
  private fresh = false;
  private readonly earlier: Earlier | undefined;
  private readonly sheet: OnSheet | undefined;
  /** Whole ladders and pairs of ends, in both directions. */
  private readonly seen = new Set<string>();

  constructor(sheet?: OnSheet, earlier?: Earlier) {
    this.sheet = sheet;
    this.earlier = earlier;
    for (const ladder of sheet?.ladders ?? []) this.hold(ladder);
    for (const ladder of sheet?.rejected ?? []) this.see(ladder);
  }

  copy(): Dealt {
    const copy = new Dealt(this.sheet, this.earlier);
    for (const ladder of this.ladders) copy.add(ladder);
    return copy;
  }

  /** Fresh ends come first. Then, on a sheet, discretion: a giveaway is a fault there, but better than no ladder. */
  *rounds(): Generator<boolean> {
    for (const fresh of this.earlier?.ends.size ? [true, false] : [false]) {
      this.fresh = fresh;
      this.discreet = this.sheet !== undefined;
      yield this.discreet;
      // If nothing stood in the way, a second search would find no more.
      if (!this.discreet || (this.seen.size === 0 && !this.metTellingClue)) continue;
      this.discreet = false;
      yield false;
    }
  }

  add(ladder: Ladder): void {
    this.ladders.push(ladder);
    this.hold(ladder);
  }

  hasLadder(ladder: Ladder): boolean {
    return this.seen.has(ladder.join(" "));
  }

  hasPair(from: string, to: string): boolean {
    return this.hasLadder([from, to]) || this.earlier?.pairs.has(`${from} ${to}`) === true;
  }

  /** Whether a word has been an end before, and must wait while there are fresh ones. */
  isStale(word: string): boolean {
    return this.fresh && this.earlier!.ends.has(word);
  }

  /** Whether two ends may be dealt next, if this much may come again. */
  allows(from: string, to: string, repeats: Repeats): boolean {
    if (this.hasPair(from, to) || !this.fits(from, "first") || !this.fits(to, "last")) return false;
    const taken = repeats === "nothing" ? this.words : this.ends;
    return repeats === "ends" || (!taken.has(from) && !taken.has(to));
  }

  /** Those of the words dealt that may not be rungs again. */
  spent(repeats: Repeats, words: Iterable<string> = this.words.keys()): string[] {
    return [...words].filter((word) => repeats === "nothing" || !this.fits(word, "rung"));
  }

  fits(word: string, role: Role): boolean {
    if (role !== "rung" && this.isStale(word)) return false;
    const roles = this.discreet ? this.words.get(word) : undefined;
    return !roles || (roles.size === 1 && roles.has(role)) || this.sheet!.own.includes(word);
  }

  /** Whether two words may be blanks of one ladder. */
  agree(a: string, b: string): boolean {
    const telling = this.discreet && (this.sheet!.tells(a, b) || this.sheet!.tells(b, a));
    this.metTellingClue ||= telling;
    return !telling;
  }

  /** Whether a whole ladder may be dealt next. Its last word counts as a blank, since it may be hidden. */
  admits(ladder: Ladder): boolean {
    if (this.sheet && this.hasLadder(ladder)) return false;
    const [from, to] = [ladder[0]!, ladder[ladder.length - 1]!];
    if (this.earlier?.pairs.has(`${from} ${to}`) || this.isStale(from) || this.isStale(to)) return false;
    if (!this.discreet) return true;
    const blanks = ladder.slice(1);
    return (
      ladder.every((word, at) => this.fits(word, roleAt(ladder, at))) &&
      blanks.every((word, at) => blanks.slice(0, at).every((other) => this.agree(word, other)))
    );
  }

  private hold(ladder: Ladder): void {
    for (const [at, word] of ladder.entries())
      this.words.set(word, (this.words.get(word) ?? new Set<Role>()).add(roleAt(ladder, at)));
    this.ends.add(ladder[0]!).add(ladder.at(-1)!);
    this.see(ladder);
  }

  private see(ladder: Ladder): void {
    for (const words of [ladder, [ladder[0], ladder.at(-1)]])
      this.seen.add(words.join(" ")).add([...words].reverse().join(" "));
  }
}

function roleAt(ladder: Ladder, at: number): Role {
  return at === 0 ? "first" : at === ladder.length - 1 ? "last" : "rung";
}
