// All that a pupil or a player reads. Each language's folder has the two sets; src/messages picks among them.

import type { Move } from "../core/words/moves.js";

/** Gives a word of the tiles its accents and capitals. */
export type Spell = (word: string) => string;

type Grades = Record<"easy" | "medium" | "hard", string>;

export interface MoveSentences {
  /** Orders, in small letters: "change one letter". */
  orders: Record<Move, string>;
  or: string;
}

/** What to do at one step, and where. `letters` is what `first`, `last` or `between` gives. Places count from 1. */
export interface StepSentences {
  first(count: number): string;
  last(count: number): string;
  between(from: number, to: number): string;
  change(letters: string): string;
  /** By another number of letters. */
  replace(letters: string, count: number): string;
  remove(letters: string): string;
  add(count: number, where: string): string;
  atStart: string;
  atEnd: string;
  after(place: number): string;
  swap(first: number, second: number): string;
}

/** `how` is one or more of those orders. */
export interface SheetSentences extends MoveSentences {
  title: string;
  name: string;
  date: string;
  startHere: string;
  wordBank: string;
  answerKey: string;
  scanToPlay: string;
  alsoPractise: string;
  /** For a spelling word that has no clue, and for a sheet that has no ladder. */
  copy(word: string): string;
  writeEach: string;
  step: StepSentences;
  /** The order for a leap, in small letters. */
  leap: string;
  grades: Grades;
  /** Orders that stand for several moves. */
  useNamedMove: string;
  makeShownMove: string;
  shuffled(how: string): string;
  clued(how: string): string;
  unclued(how: string, lastShown: boolean): string;
  thickBox: string;
  inBank: string;
  /** How its accents are written in the boxes. Empty if there is nothing to know. */
  accents: string;
  puzzle(number: number): string;
  steps(count: number): string;
  par(steps: string): string;
  mayBeOthers: string;
  others: string;
  shorterOthers: string;
  seed(seed: string): string;
  page(page: number, pages: number): string;
  pupils: {
    ladder(number: number, solved: boolean): string;
    blank(letters: number, clue: string): string;
    showLetter: string;
    letterIs(place: number, letter: string): string;
    erase: string;
    keys: string;
    ladders: string;
    right(word: string): string;
    wrong(word: string): string;
    elsewhere(word: string): string;
    tooShort(letters: number): string;
    solved: string;
    allSolved(count: number): string;
    next: string;
    again: string;
    speak: string;
    eraseAll: string;
    yes: string;
    no: string;
  };
}

/** The rules' own sentences. `letter` is one that `letterOf` has named. */
export interface GameSentences extends MoveSentences {
  rules(how: string): string;
  notAllowed(words: string): string;
  accents: string;

  eachStep(how: string): string;
  sameWord(word: string, how: string): string;
  moreThanResized(word: string, previous: string): string;
  otherLength(word: string, letters: number, previous: string, before: number): string;
  movesTooMany(word: string, fault: "changes" | "rearranges", letters: number, previous: string): string;
  oneAtATime: string;
  notAWord(word: string): string;
  avoided(word: string): string;
  repeated(word: string): string;
  joinsByItself: string;
  over: string;
  tooClose(same: boolean): string;

  toGo(steps: number): string;
  toGoHidden(steps: number): string;
  letterOf(place: number, word: string, letter: string): string;
  change(letter: string): string;
  swap(letter: string): string;
  remove(letter: string): string;
  addBefore(letter: string): string;
  addAtEnd(word: string): string;
  rearrange(word: string): string;
  noClue: string;
  clue(clue: string): string;
  nextWord(word: string): string;
  undoHint(word: string): string;
  abovePar: string;

  everyday(steps: number): string;
  noEveryday: string;
  gaveUp(again: boolean): string;
  solved(steps: number, hints: number, earlier: "gave-up" | "won" | undefined): string;
  par(par: number, made: boolean): string;
  parLadder: string;
  ladderOf(steps: number): string;
  inEverydayWords: string;
}

/** Play, in the app. */
export interface PlaySentences {
  game: GameSentences;
  /** For dates. */
  locale: string;
  views: Record<"solve" | "play" | "make", string>;
  navigation: string;
  language: string;
  onDevice: string;
  credits: string;
  offline: string;

  daily(number: number): string;
  puzzle: string;
  par(par: number): string;
  streak(days: number): string;
  /** Around the first word and the last. */
  turn: [before: string, between: string];
  settingUp: string;
  unsaved: string;
  gaveUpBefore: string;
  offDay: string;
  startOver: string;
  yourLadder: string;
  takeBack(word: string): string;
  nextWord(above: string, below: string): string;
  added(word: string): string;
  undone: string;
  parMeans: string;
  greenMeans(target: string): string;
  undo: string;
  hint: string;
  anotherHint: string;
  giveUp: string;
  reallyGiveUp: string;
  endsStreak(days: number): string;
  tryAgain: string;
  keyboard: string;
  enter: string;
  backspace: string;

  copyLink: string;
  copyResult: string;
  copied: string;
  wouldNotCopy: string;
  noSpoilers: string;
  playAgain: string;
  openInSolve: string;

  finishYesterday: string;
  playToday: string;
  itIs(date: string): string;
  playDaily(number: number): string;
  underWay: string;
  pastDailies: string;
  showMore: string;
  notPlayed: string;
  begun: string;
  soFar(words: number): string;
  gaveUp: string;
  atPar: string;
  solvedIn(steps: number): string;
  record: string;
  figures: [played: string, solved: string, atPar: string, streak: string, best: string];
  streakMeans: string;

  practice: string;
  length: string;
  letters(count: number): string;
  difficulty: string;
  any: string;
  grades: Grades;
  moves: string;
  mixes: Record<Move | "any", string>;
  newPuzzle: string;
  allPlayed: string;

  backup: {
    mayErase: string;
    save: string;
    restore: string;
    restored(sheets: number, games: number): string;
    unread(items: number): string;
    noRoom: string;
    damaged: string;
    later: string;
  };

  unknown(word: string, rare: boolean): string;
  didYouMean: string;
  /** These stand in for the library's fuller messages, which are English. */
  brief?: Record<"noLadder" | "noPuzzle" | "badLink" | "cannotLoad", string>;
}

/** "1 paso", "4 pasos". */
export const counted =
  (one: string, many: string) =>
  (count: number): string =>
    `${count} ${count === 1 ? one : many}`;

export const capital = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
