import { counted, type MoveSentences, type SheetSentences } from "../sentences.js";

const letters = counted("letter", "letters");

function nth(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ["st", "nd", "rd"][(place % 10) - 1]) || "th"}`;
}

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
  alsoPractise: "Also practise",
  copy: (word) => `Copy this word: ${word}`,
  writeEach: "Write each word.",
  step: {
    first: (count) => `the first ${count === 1 ? "letter" : letters(count)}`,
    last: (count) => `the last ${count === 1 ? "letter" : letters(count)}`,
    between: (from, to) =>
      from === to
        ? `the ${nth(from)} letter`
        : `the ${nth(from)} ${to === from + 1 ? "and" : "to"} ${nth(to)} letters`,
    change: (those) => `Change ${those}`,
    // A bare number would read as one more place after "the 3rd and 4th letters".
    replace: (those, count) =>
      /\d letters/.test(those) ? `Change ${those} to ${count}` : `Change ${those} into ${letters(count)}`,
    remove: (those) => `Remove ${those}`,
    add: (count, where) => `Add ${count === 1 ? "a letter" : letters(count)} ${where}`,
    atStart: "at the start",
    atEnd: "at the end",
    after: (place) => `after the ${nth(place)} letter`,
    swap: (first, second) => `Swap the ${nth(first)} and ${nth(second)} letters`,
  },
  leap: "add, remove or change letters in one place",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  useNamedMove: "use a move named above the ladder",
  makeShownMove: "make the move shown",
  shuffled: (how) =>
    `The clues are mixed up. Solve them, and then put the answers in order on the ladder: at every step, ${how}.`,
  clued: (how) => `Go down each ladder: at every step, ${how} to get the word that fits the clue.`,
  unclued: (how, lastShown) =>
    `${lastShown ? "Get from the top word to the bottom word" : "Go down each ladder"}: at every step, ${how} to make a real word.`,
  thickBox: "New letters go in the thick boxes. Copy the others from the word above.",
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
    elsewhere: (word) => `${word} is one of the words, but it goes on another row.`,
    tooShort: (count) => `This word has ${letters(count)}.`,
    solved: "Solved!",
    allSolved: (count) => `Solved! You did all ${count} ladders.`,
    next: "Next ladder",
    again: "Start again",
    speak: "Say the word",
    eraseAll: "Erase all your answers?",
    yes: "Yes, erase",
    no: "No",
  },
};
