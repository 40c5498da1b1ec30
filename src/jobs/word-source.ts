// Which words serve which purpose. Both front ends go through here, so that they agree on when the
// vocabulary widens, what counts for par, and where sensitive words may appear.

import type { Lexicon } from "../core/words/lexicon.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";
import { loadEnglish, VOCABULARIES, type Vocabulary } from "../languages/english/words.js";

/** The word lengths that a job needs; `undefined` is all of them. */
export type Lengths = readonly number[] | undefined;

export function lengthsFor(words: readonly string[], moves: readonly Move[]): Lengths {
  return moves.includes("add-remove") ? undefined : [...new Set(words.map(lengthOf))];
}

export interface NamedLexicon {
  lexicon: Lexicon;
  /** Missing for a user's own list. */
  vocabulary?: Vocabulary;
}

export class WordSource {
  /** A user's own list, which serves every purpose and is never filtered. */
  readonly list: Lexicon | undefined;
  /** The built-in vocabulary that the user chose, if they did. */
  readonly vocabulary: Vocabulary | undefined;
  private readonly loader: typeof loadEnglish;
  private readonly loaded = new Map<string, Promise<Lexicon>>();

  constructor(choice: { list?: Lexicon; vocabulary?: Vocabulary } = {}, loader = loadEnglish) {
    this.loader = loader;
    this.list = choice.list;
    this.vocabulary = choice.vocabulary;
  }

  /** The user chose no words, so we may choose for them. */
  get automatic(): boolean {
    return !this.list && !this.vocabulary;
  }

  /** The words to search or list. Only a user who asks for `all` by name gets the sensitive ones. */
  chosen(lengths: Lengths): Promise<Lexicon> {
    return this.load(this.vocabulary ?? "common", this.vocabulary === "all", lengths);
  }

  /** The words that we may show unasked, as in a puzzle. */
  shown(lengths: Lengths): Promise<Lexicon> {
    return this.load(this.vocabulary ?? "common", false, lengths);
  }

  /** The most words that we may offer unasked. */
  widest(lengths: Lengths): Promise<Lexicon> {
    return this.load("all", false, lengths);
  }

  /** Every word that a player may type. Par is counted over these. */
  accepted(lengths: Lengths): Promise<Lexicon> {
    return this.load("all", true, lengths);
  }

  /** The lexicons in which to look for a ladder, narrowest first. Each loads only when reached. */
  async *widening(lengths: Lengths): AsyncGenerator<NamedLexicon> {
    if (this.list) yield { lexicon: this.list };
    else if (this.vocabulary) yield { lexicon: await this.chosen(lengths), vocabulary: this.vocabulary };
    else {
      for (const vocabulary of VOCABULARIES.slice(1)) {
        yield { lexicon: await this.load(vocabulary, false, lengths), vocabulary };
      }
    }
  }

  /** The lexicons that hints may draw on, narrowest first. */
  hinting(lengths: Lengths): Promise<Lexicon[]> {
    if (this.list) return Promise.resolve([this.list]);
    return Promise.all(VOCABULARIES.map((vocabulary) => this.load(vocabulary, false, lengths)));
  }

  private async load(vocabulary: Vocabulary, sensitive: boolean, lengths: Lengths): Promise<Lexicon> {
    if (this.list) return this.list;
    const key = `${vocabulary} ${sensitive} ${lengths}`;
    if (!this.loaded.has(key)) this.loaded.set(key, this.loader({ vocabulary, sensitive, lengths }));
    return this.loaded.get(key)!;
  }
}
