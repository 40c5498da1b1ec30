// Which words serve which purpose. Every job goes through here, so that they agree on what counts for
// par, where sensitive words may appear, and whose clues a word gets.

import type { Lexicon } from "../../core/words/lexicon.js";
import { lengthOf } from "../../core/words/word.js";
import type { GameWords } from "../../game/start.js";
import type { Vocabulary } from "../../languages/codes.js";
import { english } from "../../languages/english/language.js";
import {
  checkLength,
  checkVocabulary,
  fromCommon,
  type Language,
  type Lengths,
  type SchoolWords,
} from "../../languages/language.js";
import type { Spellings, ToLetters } from "../../worksheet/spellings.js";
import { type LanguageGuess, looksLike, sampleOf } from "./guess-language.js";

interface Choice {
  list?: Lexicon;
  /** How the list writes the words that lost an accent. */
  spellings?: ReadonlyMap<string, string>;
  vocabulary?: Vocabulary;
  sensitive?: boolean;
  named?: boolean;
  /** Clues for adults take the place of others. */
  adult?: boolean;
}

export class WordSource {
  readonly language: Language;
  /** A user's own list, which serves every purpose and is never filtered. */
  readonly list: Lexicon | undefined;
  /** The built-in vocabulary that the user chose, if they did. */
  readonly vocabulary: Vocabulary | undefined;
  /** The user has said which language their words are in, so there is nothing to guess. */
  readonly named: boolean;
  private readonly listSpellings: Choice["spellings"];
  /** Whether choosing `all` brings the sensitive words. */
  private readonly sensitive: boolean;
  private readonly adult: boolean;
  private loaded = new Map<string, Promise<Lexicon>>();
  private guess: LanguageGuess | undefined;

  constructor(choice: Choice = {}, language: Language = english) {
    if (choice.vocabulary) checkVocabulary(language, choice.vocabulary);
    this.named = choice.named ?? language.code !== "en";
    this.listSpellings = choice.spellings;
    this.language = language;
    this.list = choice.list;
    this.vocabulary = choice.vocabulary;
    this.sensitive = choice.sensitive ?? true;
    this.adult = choice.adult ?? false;
  }

  /** The user chose no words, so we may choose for them. */
  get automatic(): boolean {
    return !this.list && !this.vocabulary;
  }

  /** The same source with another choice of vocabulary, or none. They share what they load; a list has no such choice. */
  withVocabulary(vocabulary: Vocabulary | undefined): WordSource {
    return this.list ? this : this.with({ vocabulary });
  }

  /** The same source, giving this kind of clue. */
  withClues(kind: string | undefined): WordSource {
    return this.adult === (kind === "adult") ? this : this.with({ adult: kind === "adult" });
  }

  private with(changes: Choice): WordSource {
    const { list, listSpellings: spellings, vocabulary, sensitive, named, adult } = this;
    const source = new WordSource(
      { list, spellings, vocabulary, sensitive, named, adult, ...changes },
      this.language,
    );
    source.loaded = this.loaded;
    return source;
  }

  /** The words to search or list. Only a user who asks for `all` by name gets the sensitive ones. */
  chosen(lengths: Lengths): Promise<Lexicon> {
    return this.load(this.vocabulary ?? "common", this.vocabulary === "all" && this.sensitive, lengths);
  }

  /** The words that we may show unasked, as in a puzzle. */
  shown(lengths: Lengths, vocabulary: Vocabulary = this.vocabulary ?? "common"): Promise<Lexicon> {
    return this.load(vocabulary, false, lengths);
  }

  /** Every word that a player may type. Par is counted over these. */
  accepted(lengths: Lengths): Promise<Lexicon> {
    return this.load("all", true, lengths);
  }

  /** The lexicons that hints may draw on, narrowest first. */
  hinting(lengths: Lengths): Promise<Lexicon[]> {
    const vocabularies = this.automatic ? this.language.vocabularies : [this.vocabulary];
    return Promise.all(vocabularies.map((vocabulary) => this.shown(lengths, vocabulary)));
  }

  /** A chosen vocabulary only picks a puzzle: every word may be played, and hints draw on them all. */
  async forGame(lengths: Lengths): Promise<GameWords> {
    const shown = fromCommon(this.language.vocabularies).map((vocabulary) => this.shown(lengths, vocabulary));
    const [accepted, ...others] = await Promise.all([this.accepted(lengths), ...shown]);
    return { accepted: accepted!, shown: others };
  }

  /** The clues that were written for ladders. */
  async writtenClues(lengths: Lengths): Promise<ReadonlyMap<string, string>> {
    return (await this.hasClues())
      ? this.forReader(await this.language.loadWrittenClues(lengths), lengths)
      : new Map();
  }

  /** Those, and a dictionary's for other words. */
  async clues(lengths: Lengths): Promise<ReadonlyMap<string, string>> {
    return (await this.hasClues())
      ? this.forReader(await this.language.loadClues(lengths), lengths)
      : new Map();
  }

  /** Only the built-in words are sorted into easy and hard. */
  async schoolWords(): Promise<SchoolWords> {
    if (!(await this.hasClues())) return { marked: new Map() };
    const { easy, marked } = await this.language.loadSchoolWords();
    return { easy: this.list ? undefined : easy, marked };
  }

  /** For a language whose tiles have no accents or capitals. English keeps what its user typed. */
  get toLetters(): ToLetters | undefined {
    return this.language.code === "en" ? undefined : this.language.letters.fold;
  }

  /** The true spellings of those of the words that have one. Nothing in English. */
  async spellings(words: readonly string[]): Promise<Spellings | undefined> {
    if (!this.toLetters) return undefined;
    const builtIn = await this.language.loadSpellings(words.map(lengthOf));
    return [...new Set(words)].flatMap((word): Spellings => {
      const spelling = this.listSpellings?.get(word) ?? builtIn.get(word);
      return spelling ? [[word, spelling]] : [];
    });
  }

  /** Refuses a length that the built-in words lack. */
  checkLength(length: number | undefined): void {
    if (!this.list && length !== undefined) checkLength(this.language, length);
  }

  /** Nothing for built-in words, where there is nothing to guess. */
  async languageGuess(): Promise<LanguageGuess | undefined> {
    if (!this.list || this.named) return undefined;
    if (!this.guess) {
      const sample = sampleOf(this.list);
      const known = await this.language.loadWords({
        vocabulary: "all",
        sensitive: true,
        lengths: sample.map(lengthOf),
      });
      this.guess = { language: this.language.name, matches: looksLike(known, sample) };
    }
    return this.guess;
  }

  private async forReader(
    clues: ReadonlyMap<string, string>,
    lengths: Lengths,
  ): Promise<ReadonlyMap<string, string>> {
    const adults = this.adult ? await this.language.loadAdultClues?.(lengths) : undefined;
    return adults ? new Map([...clues, ...adults]) : clues;
  }

  /** A user's list has the language's clues only if it seems to be in that language. */
  private async hasClues(): Promise<boolean> {
    return (await this.languageGuess())?.matches ?? true;
  }

  private async load(vocabulary: Vocabulary, sensitive: boolean, lengths: Lengths): Promise<Lexicon> {
    if (this.list) return this.list;
    const key = `${vocabulary} ${sensitive} ${lengths}`;
    if (!this.loaded.has(key))
      this.loaded.set(key, this.language.loadWords({ vocabulary, sensitive, lengths }));
    return this.loaded.get(key)!;
  }
}
