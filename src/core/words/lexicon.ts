// A lexicon keeps its words by length, and sorts a length only when it is needed.

import { WordLadderError } from "../errors.js";
import { quote } from "../text.js";
import { SortedWords } from "./sorted-words.js";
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
  /** More of them, still inside their files: most of a large list is never asked about. */
  uncut: { text: string; starts: number[] }[];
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
    const { words, frequencies } = this.pileOf(length);
    if (frequency > 0) {
      while (frequencies.length < words.length) frequencies.push(0);
      frequencies.push(frequency);
    }
    words.push(word);
  }

  /** Takes a word by its place in a text. It must be all simple letters: see `simpleLettersEnd`. */
  addAt(text: string, start: number, end: number): void {
    const { uncut } = this.pileOf(end - start);
    if (uncut[uncut.length - 1]?.text !== text) uncut.push({ text, starts: [] });
    uncut[uncut.length - 1]!.starts.push(start);
  }

  private pileOf(length: number): Pile {
    this.piles[length] ??= { length, words: [], frequencies: [], uncut: [] };
    return this.piles[length];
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
  readonly #byLength: (Pile | SortedWords | undefined)[] = [];
  /** The words that puzzles should start and end on, where the list's maker knows. */
  readonly goodEnds: ReadonlySet<string> | undefined;

  constructor(byLength: readonly (Pile | SortedWords)[], goodEnds?: ReadonlySet<string>) {
    for (const sorted of byLength) this.#byLength[sorted.length] = sorted;
    this.goodEnds = goodEnds;
  }

  get size(): number {
    return this.byLength().reduce((size, sorted) => size + sorted.words.length, 0);
  }

  has(text: string): boolean {
    if (typeof text !== "string") return false;
    const word = isPlain(text) ? text : fold(text);
    return this.ofLength(lengthOf(word)).indexOf(word) >= 0;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (const sorted of this.byLength()) yield* sorted.words;
  }

  /** The lengths that have words, shortest first. */
  lengths(): number[] {
    return this.#byLength.flatMap((sorted, length) => (sorted ? [length] : []));
  }

  byLength(): SortedWords[] {
    return this.lengths().map((length) => this.ofLength(length));
  }

  where(keep: (word: string) => boolean): WordStore {
    const kept = this.byLength().map((sorted) => sorted.where(keep));
    return new WordStore(
      kept.filter(({ words }) => words.length > 0),
      this.goodEnds,
    );
  }

  ofLength(length: number): SortedWords {
    const held = this.#byLength[length];
    if (held instanceof SortedWords) return held;
    for (const { text, starts } of held?.uncut ?? []) {
      for (const start of starts) {
        const word = text.slice(start, start + length);
        held!.words.push(isPlain(word) ? word : fold(word));
      }
    }
    const sorted = SortedWords.sort(length, held?.words ?? [], held?.frequencies ?? []);
    if (held) this.#byLength[length] = sorted;
    return sorted;
  }
}

export function storeOf(lexicon: Lexicon): WordStore {
  if (lexicon instanceof WordStore) return lexicon;
  throw new WordLadderError(
    "invalid-list",
    `Expected a lexicon, not ${quote(lexicon)}. Make one with createLexicon(words) or await loadEnglish().`,
  );
}
