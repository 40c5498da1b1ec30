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
  /** It starts with the letters that were shown, which stay. */
  typed = "";
  /** What was typed is whole, and is not the word. The next letter starts over. */
  wrong = false;
  message = "";
  /** The pupil has been asked whether to erase everything. */
  doubting = false;
  /** How many of the shown letters the pupil has typed again, as those do who start the word over. */
  private echoed = 0;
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
    this.shown = Object(recall(this.key));
    const open = recall(`${this.key}:open`);
    this.open(typeof open === "number" && this.ladders[open] ? open : (this.nextLadder(-1) ?? 0));
  }

  get rows(): Row[] {
    return this.ladders[this.ladder]!;
  }

  /** The letters of the word being typed that have been shown. */
  private get given(): string[] {
    const { rung } = this;
    return rung === undefined ? [] : writtenLetters(this.rows[rung]!.word).slice(0, this.lettersShown(rung));
  }

  get isBegun(): boolean {
    return Object.keys(this.shown).length > 0;
  }

  /** Whether a word of the bank or a mixed clue has been used, on the ladder at hand. */
  isFound(isIt: (row: Row) => boolean): boolean {
    const blanks = this.blanks();
    const rows = [...this.rows.entries()].filter(([, row]) => row.blank && isIt(row));
    return rows.every(([place]) => !blanks.includes(place));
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
    remember(`${this.key}:open`, ladder);
    this.choose(this.blanks()[0]);
  }

  choose(rung: number | undefined): void {
    this.rung = rung;
    this.typed = this.given.join("");
    this.echoed = 0;
    this.wrong = false;
    this.doubting = false;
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
    const { given } = this;
    const wanted = writtenLetters(fold(word));
    const own = letters.slice(this.wrong && letters.length > wanted.length ? wanted.length : given.length);
    const first = fold(own[0] ?? "");
    const isEcho =
      own.length === 1 &&
      this.echoed < given.length &&
      first === wanted[this.echoed] &&
      first !== wanted[given.length];
    this.echoed = isEcho ? this.echoed + 1 : 0;
    this.doubting = false;
    this.typed = [...given, ...(isEcho ? [] : own)].slice(0, wanted.length).join("");
    this.wrong = lengthOf(this.typed) === lengthOf(word);
    this.message = this.wrong ? this.say.wrong(this.typed) : "";
    if (fold(this.typed) === fold(word)) this.reveal(lengthOf(word));
  }

  erase(): void {
    this.type(writtenLetters(this.typed).slice(0, -1).join(""));
  }

  /** For Enter. With nothing typed it is a habit after a word, and is let pass. */
  submit(): void {
    const [solved, next] = [this.ladder, this.nextLadder()];
    if (this.rung !== undefined) {
      if (this.typed !== "" && !this.wrong)
        this.message = this.say.tooShort(this.rows[this.rung]!.boxes.length);
    } else if (next !== undefined) {
      this.open(next);
      // The habit may have brought the pupil here before they saw it.
      if (solved < this.sheet.puzzles.length) this.message = `${this.say.ladder(solved + 1, true)}!`;
    }
  }

  /** The one after those that are right so far. */
  showLetter(): void {
    if (this.rung === undefined) return;
    const typed = writtenLetters(fold(this.typed));
    const wanted = writtenLetters(fold(this.rows[this.rung]!.word));
    this.reveal(wanted.findIndex((letter, i) => letter !== typed[i]) + 1);
  }

  startAgain(): void {
    this.keep({});
    this.open(0);
  }

  private reveal(count: number): void {
    const rung = this.rung!;
    const { word, spelling } = this.rows[rung]!;
    this.keep({ ...this.shown, [`${this.ladder} ${rung}`]: count });
    const blanks = this.blanks();
    this.choose(blanks.find((place) => place >= rung) ?? blanks[0]);
    this.message ||=
      count < lengthOf(word)
        ? this.say.letterIs(count, writtenLetters(word)[count - 1]!)
        : this.say.right(spelling);
  }

  private keep(shown: Record<string, number>): void {
    this.shown = shown;
    remember(this.key, shown);
  }
}

function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // Blocked.
  }
}

function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}
