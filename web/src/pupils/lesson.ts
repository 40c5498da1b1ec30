// How far a pupil has come with a sheet.

import { inBoxes, isSplit } from "../../../src/core/words/sounds.js";
import { fold, withoutMarks, writtenLetters } from "../../../src/core/words/word.js";
import type { SheetSentences } from "../../../src/languages/sentences.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { practiceRows, type Row, rowsOf } from "../../../src/worksheet/rows.js";
import { isShuffled, type Sheet, tilesOf } from "../../../src/worksheet/sheet.js";

export class Lesson {
  readonly sheet: Sheet;
  readonly say: SheetSentences["pupils"];
  /** Each ladder's rows, and after them the words to practise, if there are any. */
  readonly ladders: Row[][];
  /** The ladder on the screen, and the place in it of the word being typed. */
  ladder = 0;
  rung: number | undefined;
  /** Letters or graphemes. They start with those that were shown, which stay. */
  private typed: string[] = [];
  private isHalfTyped = false;
  /** All that was typed for this word, right or wrong. */
  private recent = "";
  /** What was typed is whole, and is not the word. The next letter starts over. */
  wrong = false;
  message = "";
  /** The pupil has been asked whether to erase everything. */
  doubting = false;
  /** How many of the shown letters the pupil has typed again, as those do who start the word over. */
  private echoed = 0;
  /** By ladder and place: how many of a word's letters or graphemes show. With all of them, it is solved. */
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

  /** The keys that spell the word being typed, and those of them that have been shown. */
  private get wanted(): string[] {
    return this.rung === undefined ? [] : keysOf(this.rows[this.rung]!);
  }

  private get given(): string[] {
    return this.wanted.slice(0, this.lettersShown(this.rung ?? -1));
  }

  /** What stands in its boxes. */
  get filled(): string[] {
    return inBoxes(this.typed).map(({ letters }) => letters);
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
    return this.ladders[ladder]!.flatMap((row, place) =>
      row.blank && this.lettersShown(place, ladder) < keysOf(row).length ? [place] : [],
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
    this.typed = this.given;
    this.isHalfTyped = false;
    this.recent = "";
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

  /** Letters from a real keyboard, of which several may make one grapheme. */
  type(text: string): void {
    for (const written of writtenLetters(text.normalize("NFC").replace(/\s/g, ""))) {
      if (this.rung === undefined) return;
      const { word } = this.rows[this.rung]!;
      // A mark is printed already, so typing it does no harm.
      const letters = this.sheet.language
        ? tilesOf(this.sheet, written)
        : word === withoutMarks(word)
          ? withoutMarks(written)
          : written;
      for (const letter of writtenLetters(fold(letters))) this.take(letter, true);
    }
  }

  /** A key on the screen, which is a whole grapheme. */
  press(key: string): void {
    this.isHalfTyped = false;
    this.take(key, false);
  }

  /** A word is checked as soon as its boxes are full. */
  private take(text: string, mayFollow: boolean): void {
    if (this.rung === undefined) return;
    this.recent += text;
    const key = this.isHalfTyped ? this.typed.pop() + text : text;
    const { wanted, given } = this;
    if (this.wrong) this.typed = given;
    const isEcho =
      this.typed.length === given.length && key === given[this.echoed] && key !== wanted[given.length];
    this.echoed = isEcho ? this.echoed + 1 : 0;
    if (!isEcho) this.typed.push(key);
    const whole = wanted[this.typed.length - 1] ?? "";
    this.isHalfTyped = mayFollow && !isEcho && !isSplit(whole) && whole !== key && whole.startsWith(key);
    const { filled } = this;
    const isFull = filled.length >= inBoxes(wanted).length && !filled.includes("") && !this.isHalfTyped;
    this.wrong = isFull;
    this.doubting = false;
    this.message = isFull ? this.whyWrong(filled.join("")) : "";
    // After one tap too many, the boxes fill up early at every try, though the word is typed rightly.
    const word = fold(this.rows[this.rung]!.word);
    if ((isFull && fold(filled.join("")) === word) || this.recent.endsWith(word)) this.reveal(wanted.length);
  }

  private whyWrong(typed: string): string {
    const isElsewhere = this.blanks().some((place) => fold(this.rows[place]!.word) === fold(typed));
    return isElsewhere && isShuffled(this.sheet) ? this.say.elsewhere(typed) : this.say.wrong(typed);
  }

  erase(): void {
    if (this.rung === undefined) return;
    if (this.typed.length > this.given.length) this.typed.pop();
    Object.assign(this, { wrong: false, isHalfTyped: false, recent: "", message: "" });
  }

  /** For Enter. With nothing typed it is a habit after a word, and is let pass. */
  submit(): void {
    const [solved, next] = [this.ladder, this.nextLadder()];
    if (this.rung !== undefined) {
      if (this.typed.length > 0 && !this.wrong)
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
    const { wanted, filled } = this;
    const boxes = inBoxes(wanted);
    const at = boxes.findIndex(({ letters }, place) => letters !== filled[place]);
    // The e of a split grapheme comes after others that are right.
    this.reveal(Math.max(...boxes.slice(0, at < 0 ? undefined : at + 1).map(({ of }) => of)) + 1);
  }

  startAgain(): void {
    this.keep({});
    this.open(0);
  }

  private reveal(count: number): void {
    const rung = this.rung!;
    const { wanted } = this;
    const { spelling } = this.rows[rung]!;
    this.keep({ ...this.shown, [`${this.ladder} ${rung}`]: count });
    const blanks = this.blanks();
    this.choose(blanks.find((place) => place >= rung) ?? blanks[0]);
    this.message ||=
      count < wanted.length ? this.say.letterIs(count, wanted[count - 1]!) : this.say.right(spelling);
  }

  private keep(shown: Record<string, number>): void {
    this.shown = shown;
    remember(this.key, shown);
  }
}

export function keysOf({ graphemes, boxes }: Row): string[] {
  return graphemes ?? boxes.map(({ letter }) => fold(letter));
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
