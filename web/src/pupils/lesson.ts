// How far a pupil has come with a sheet.

import { fold, lengthOf, writtenLetters } from "../../../src/core/words/word.js";
import type { SheetSentences } from "../../../src/languages/sentences.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { blanksOf, type Sheet, type SheetPuzzle, tilesOf } from "../../../src/worksheet/sheet.js";
import { spellingOf } from "../../../src/worksheet/spellings.js";

export class Lesson {
  readonly sheet: Sheet;
  readonly say: SheetSentences["pupils"];
  /** The ladder on the screen, and the place in it of the word being typed. */
  ladder = 0;
  rung: number | undefined;
  typed = "";
  /** What was typed is whole, and is not the word. The next letter starts over. */
  wrong = false;
  message = "";
  /** By ladder and place: how many of a word's letters show. With all of them, it is solved. */
  private shown: Record<string, number> = {};
  private readonly key: string;

  /** Progress outlasts a reload but not the tab, since the next pupil may have the same tablet. */
  constructor(sheet: Sheet, id: string) {
    this.sheet = sheet;
    this.say = sheetSentences(sheet.language).pupils;
    this.key = `word-ladder:pupil:${id}`;
    try {
      this.shown = Object(JSON.parse(sessionStorage.getItem(this.key) ?? "{}"));
    } catch {
      // Blocked.
    }
    this.open(this.nextLadder(-1) ?? 0);
  }

  get puzzle(): SheetPuzzle {
    return this.sheet.puzzles[this.ladder]!;
  }

  lettersShown(place: number, ladder = this.ladder): number {
    return this.shown[`${ladder} ${place}`] ?? 0;
  }

  /** The places of the words that are still to be found. */
  blanks(ladder = this.ladder): number[] {
    return blanksOf(this.sheet, this.sheet.puzzles[ladder]!).flatMap((word, i) =>
      this.lettersShown(i + 1, ladder) < lengthOf(word) ? [i + 1] : [],
    );
  }

  /** The first unsolved one after this, or else before it. */
  nextLadder(after = this.ladder): number | undefined {
    const unsolved = [...this.sheet.puzzles.keys()].filter((ladder) => this.blanks(ladder).length > 0);
    return unsolved.find((ladder) => ladder > after) ?? unsolved[0];
  }

  open(ladder: number): void {
    this.ladder = ladder;
    this.choose(this.blanks()[0]);
  }

  choose(rung: number | undefined): void {
    this.rung = rung;
    this.typed = "";
    this.wrong = false;
    this.message =
      rung !== undefined
        ? ""
        : this.nextLadder() === undefined && this.sheet.puzzles.length > 1
          ? this.say.allSolved(this.sheet.puzzles.length)
          : this.say.solved;
  }

  /** A word is checked as soon as it has all its letters. */
  type(text: string): void {
    if (this.rung === undefined) return;
    const word = this.puzzle.ladder[this.rung]!;
    const letters = writtenLetters(
      (this.sheet.language ? tilesOf(this.sheet, text) : text.normalize("NFC")).replace(/\s/g, ""),
    );
    this.typed = letters
      .slice(this.wrong && letters.length > lengthOf(word) ? lengthOf(word) : 0)
      .slice(0, lengthOf(word))
      .join("");
    this.wrong = lengthOf(this.typed) === lengthOf(word);
    this.message = this.wrong ? this.say.wrong(this.typed) : "";
    if (fold(this.typed) === fold(word)) this.reveal(lengthOf(word));
  }

  erase(): void {
    this.type(writtenLetters(this.typed).slice(0, -1).join(""));
  }

  /** For Enter. With nothing typed it is a habit after the last word, and is let pass. */
  submit(): void {
    if (this.rung !== undefined && this.typed !== "" && !this.wrong)
      this.message = this.say.tooShort(lengthOf(this.puzzle.ladder[this.rung]!));
  }

  showLetter(): void {
    if (this.rung !== undefined) this.reveal(this.lettersShown(this.rung) + 1);
  }

  startAgain(): void {
    this.remember({});
    this.open(0);
  }

  private reveal(count: number): void {
    const rung = this.rung!;
    const word = this.puzzle.ladder[rung]!;
    this.remember({ ...this.shown, [`${this.ladder} ${rung}`]: count });
    const blanks = this.blanks();
    this.choose(blanks.find((place) => place >= rung) ?? blanks[0]);
    this.message ||=
      count < lengthOf(word)
        ? this.say.letterIs(count, writtenLetters(word)[count - 1]!)
        : this.say.right(spellingOf(this.puzzle.spellings, word) ?? word);
  }

  private remember(shown: Record<string, number>): void {
    this.shown = shown;
    try {
      sessionStorage.setItem(this.key, JSON.stringify(shown));
    } catch {
      // Blocked or full.
    }
  }
}
