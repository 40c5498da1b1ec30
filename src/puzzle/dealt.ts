/** The ladders of a batch so far, so that the next can keep clear of them. */
export class Dealt {
  readonly ladders: (readonly string[])[] = [];
  readonly words = new Set<string>();
  readonly ends = new Set<string>();
  private readonly pairs = new Set<string>();

  constructor(ladders: readonly (readonly string[])[] = []) {
    for (const ladder of ladders) this.add(ladder);
  }

  add(ladder: readonly string[]): void {
    const [from, to] = [ladder[0]!, ladder.at(-1)!];
    this.ladders.push(ladder);
    for (const word of ladder) this.words.add(word);
    this.ends.add(from).add(to);
    this.pairs.add(`${from} ${to}`).add(`${to} ${from}`);
  }

  /** Whether two ends may be dealt next, if this much may come again. */
  allows(from: string, to: string, repeats: Repeats): boolean {
    if (repeats === "ends") return !this.pairs.has(`${from} ${to}`);
    const taken = repeats === "nothing" ? this.words : this.ends;
    return !taken.has(from) && !taken.has(to);
  }
}

/** What may come twice in a batch. A batch turns to the next only when it can go no further. */
export type Repeats = "nothing" | "rungs" | "ends";

export type Pair = readonly [from: string, to: string];
