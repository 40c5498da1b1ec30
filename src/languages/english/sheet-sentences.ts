import { counted, type MoveSentences, type SheetSentences } from "../sentences.js";

const letters = counted("letter", "letters");

export const moves: MoveSentences = {
  orders: {
    change: "change one letter",
    swap: "swap two letters",
    "add-remove": "add or remove a letter",
    anagram: "rearrange the letters",
  },
  or: "or",
};

export const sheet: SheetSentences = {
  ...moves,
  title: "Word Ladders",
  name: "Name",
  date: "Date",
  startHere: "Start here",
  wordBank: "Word bank:",
  answerKey: "Answer key",
  scanToPlay: "Scan this to do these ladders on a tablet.",
  addLetter: "Add a letter",
  removeLetter: "Remove a letter",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  useNamedMove: "use a move named above the ladder",
  makeShownMove: "make the move shown",
  shuffled: (how) =>
    `The clues are mixed up. Solve them, and then put the answers in order on the ladder: at every step, ${how}.`,
  clued: (how) => `Go down each ladder: at every step, ${how} to get the word that fits the clue.`,
  unclued: (how, lastShown) =>
    `${lastShown ? "Get from the top word to the bottom word" : "Go down each ladder"}: at every step, ${how} to make a real word.`,
  darkBox: "A dark box shows where a letter changes.",
  inBank: "The missing words are in the word bank.",
  accents: "",
  puzzle: (number) => `Puzzle ${number}`,
  steps: counted("step", "steps"),
  par: (steps) => `Par: ${steps}`,
  mayBeOthers: "There may be other answers",
  others: "There are other answers",
  shorterOthers: "There are other answers, even shorter",
  seed: (seed) => `Seed: ${seed}`,
  page: (page, pages) => `Page ${page} of ${pages}`,
  pupils: {
    ladder: (number, solved) => `Ladder ${number}${solved ? ", solved" : ""}`,
    blank: (count, clue) => `${letters(count)}. ${clue}`,
    showLetter: "Show a letter",
    letterIs: (place, letter) => `Letter ${place} is ${letter}.`,
    erase: "Erase",
    keys: "Letters",
    ladders: "Ladders",
    right: (word) => `Yes, ${word}!`,
    wrong: (word) => `Not ${word}. Try again.`,
    tooShort: (count) => `This word has ${letters(count)}.`,
    solved: "Solved!",
    allSolved: (count) => `Solved! You did all ${count} ladders.`,
    next: "Next ladder",
    again: "Start again",
  },
};
