// How far a pupil has come with a sheet.

import { fold, lengthOf, withoutMarks, writtenLetters } from "../../../src/core/words/word.js";
import type { SheetSentences } from "../../../src/languages/sentences.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { practiceRows, type Row, rowsOf } from "../../../src/worksheet/rows.js";
import { type Sheet, tilesOf } from "../../../src/worksheet/sheet.js";

export class Lesson {
  readonly sheet: Sheet;
  readonly say: SheetSentences["pupils"];
  /** Each ladder's rows, and after them the words to practise, if there are any. */
  readonly ladders: Row[][];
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
    const ladders = [...sheet.puzzles.map((puzzle) => rowsOf(sheet, puzzle)), practiceRows(sheet)];
    this.ladders = ladders.filter(({ length }) => length > 0);
    this.key = `word-ladder:pupil:${id}`;
    try {
      this.shown = Object(JSON.parse(sessionStorage.getItem(this.key) ?? "{}"));
    } catch {
      // Blocked.
    }
    this.open(this.nextLadder(-1) ?? 0);
  }

  get rows(): Row[] {
    return this.ladders[this.ladder]!;
  }

  lettersShown(place: number, ladder = this.ladder): number {
    return this.shown[`${ladder} ${place}`] ?? 0;
  }

  /** The places of the words that are still to be found. */
  blanks(ladder = this.ladder): number[] {
    return this.ladders[ladder]!.flatMap(({ blank, boxes }, place) =>
      blank && this.lettersShown(place, ladder) < boxes.length ? [place] : [],
    );
  }

  /** The first unsolved one after this, or else before it. */
  nextLadder(after = this.ladder): number | undefined {
    const unsolved = [...this.ladders.keys()].filter((ladder) => this.blanks(ladder).length > 0);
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
    const { word } = this.rows[this.rung]!;
    // A mark is printed already, so typing it does no harm.
    const unmarked = word === withoutMarks(word) ? withoutMarks(text) : text;
    const letters = writtenLetters(
      (this.sheet.language ? tilesOf(this.sheet, text) : unmarked.normalize("NFC")).replace(/\s/g, ""),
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
      this.message = this.say.tooShort(this.rows[this.rung]!.boxes.length);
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
    const { word, spelling } = this.rows[rung]!;
    this.remember({ ...this.shown, [`${this.ladder} ${rung}`]: count });
    const blanks = this.blanks();
    this.choose(blanks.find((place) => place >= rung) ?? blanks[0]);
    this.message ||=
      count < lengthOf(word)
        ? this.say.letterIs(count, writtenLetters(word)[count - 1]!)
        : this.say.right(spelling);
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
