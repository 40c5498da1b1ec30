// A lexicon keeps its words by length, and sorts and indexes a length only when a query needs it.

import { WordLadderError } from "./errors.js";
import { WordGraph } from "./graph.js";
import type { Move } from "./moves.js";
import { Shelf } from "./shelf.js";
import { quote } from "./text.js";
import { fold, isPlain, lengthOf, MAX_LETTERS, toWord } from "./word.js";

export interface Entry {
  word: string;
  /** Higher is more familiar. Counts and shares both serve. */
  frequency?: number;
}

/** An immutable set of words, made by `createLexicon`. It iterates by length, then alphabetically. */
export interface Lexicon extends Iterable<string> {
  readonly size: number;
  has(word: string): boolean;
}

/** The words of one length as they came in. */
interface Pile {
  length: number;
  words: string[];
  frequencies: number[];
}

/** Takes words one at a time, so that a huge list need not first become an array of entries. */
export class LexiconBuilder {
  private readonly piles: (Pile | undefined)[] = [];

  /** Ignores blank text, such as splitting a file at its line ends leaves. */
  add(text: string, frequency = 0): void {
    const plain = text.length <= MAX_LETTERS && isPlain(text);
    if (plain ? text === "" : text.trim() === "") return;
    const word = plain ? text : toWord(text);
    const length = plain ? word.length : lengthOf(word);
    this.piles[length] ??= { length, words: [], frequencies: [] };
    const { words, frequencies } = this.piles[length];
    if (frequency > 0) {
      while (frequencies.length < words.length) frequencies.push(0);
      frequencies.push(frequency);
    }
    words.push(word);
  }

  build(): Lexicon {
    return new WordStore(this.piles.splice(0).filter((pile) => pile !== undefined));
  }
}

/**
 * Makes a lexicon. Words are trimmed, lower-cased and composed; of duplicates, the highest frequency counts.
 *
 * @example
 * createLexicon(["cold", "cord", { word: "card", frequency: 900 }]).has("Card"); // true
 */
export function createLexicon(entries: Iterable<string | Entry>): Lexicon {
  const builder = new LexiconBuilder();
  for (const entry of checkList(entries)) {
    if (typeof entry === "string") builder.add(entry);
    else builder.add(checkEntry(entry).word, entry.frequency);
  }
  return builder.build();
}

/** A bare string is iterable too, but by its letters, which is never what the caller meant. */
function checkList<T>(list: Iterable<T>): Iterable<T> {
  if (typeof list === "object" && list !== null && Symbol.iterator in list) return list;
  throw new WordLadderError(
    "invalid-list",
    `Give a list of words such as ["cold", "cord"], not ${quote(list)}.`,
  );
}

function checkEntry(entry: Entry): Entry {
  if (typeof entry?.word !== "string") {
    throw new WordLadderError(
      "invalid-word",
      `An entry must be a string or { word, frequency }, not ${quote(entry)}.`,
    );
  }
  const { word, frequency = 0 } = entry;
  if (Number.isFinite(frequency) && frequency >= 0) return entry;
  throw new WordLadderError(
    "invalid-list",
    `The frequency of ${quote(word)} must be a number, 0 or more, not ${quote(frequency)}.`,
  );
}

/** What is behind a `Lexicon`. */
export class WordStore implements Lexicon {
  /** By length. */
  readonly #shelves: (Pile | Shelf | undefined)[] = [];
  readonly #graphs = new Map<string, (WordGraph | undefined)[]>();
  /** The words that puzzles should start and end on, where the list's maker knows. */
  readonly goodEnds: ReadonlySet<string> | undefined;

  constructor(shelves: readonly (Pile | Shelf)[], goodEnds?: ReadonlySet<string>) {
    for (const shelf of shelves) this.#shelves[shelf.length] = shelf;
    this.goodEnds = goodEnds;
  }

  get size(): number {
    return this.shelves().reduce((size, shelf) => size + shelf.words.length, 0);
  }

  has(text: string): boolean {
    if (typeof text !== "string") return false;
    const word = isPlain(text) ? text : fold(text);
    return this.shelf(lengthOf(word)).indexOf(word) >= 0;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (const shelf of this.shelves()) yield* shelf.words;
  }

  /** The lengths that have words, shortest first. */
  lengths(): number[] {
    return this.#shelves.flatMap((shelf, length) => (shelf ? [length] : []));
  }

  shelves(): Shelf[] {
    return this.lengths().map((length) => this.shelf(length));
  }

  shelf(length: number): Shelf {
    const held = this.#shelves[length];
    if (held instanceof Shelf) return held;
    const shelf = Shelf.sort(length, held?.words ?? [], held?.frequencies ?? []);
    if (held) this.#shelves[length] = shelf;
    return shelf;
  }

  /** The graph of every word that these moves could reach from a word of this length. */
  graph(length: number, moves: readonly Move[]): WordGraph {
    const key = moves.length === 1 ? moves[0]! : moves.join();
    let graphs = this.#graphs.get(key);
    if (!graphs) {
      graphs = [];
      this.#graphs.set(key, graphs);
    }
    const anyLength = moves.includes("add-remove");
    const slot = anyLength ? 0 : length;
    graphs[slot] ??= new WordGraph(anyLength ? this.shelves() : [this.shelf(length)], moves);
    return graphs[slot];
  }
}

export function storeOf(lexicon: Lexicon): WordStore {
  if (lexicon instanceof WordStore) return lexicon;
  throw new WordLadderError(
    "invalid-list",
    `Expected a lexicon, not ${quote(lexicon)}. Make one with createLexicon(words) or await loadEnglish().`,
  );
}
