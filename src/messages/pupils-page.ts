// The sentences of the pupils' page. Its instructions and moves are the worksheet's.

import { plural } from "../core/text.js";

export const PUPILS_WORDING = {
  ladder: (number: number, solved: boolean): string => `Ladder ${number}${solved ? ", solved" : ""}`,
  blank: (letters: number, clue: string): string => `${plural(letters, "letter")}. ${clue}`,
  showLetter: "Show a letter",
  letterIs: (place: number, letter: string): string => `Letter ${place} is ${letter}.`,
  erase: "Erase",
  keys: "Letters",
  ladders: "Ladders",
  right: (word: string): string => `Yes, ${word}!`,
  wrong: (word: string): string => `Not ${word}. Try again.`,
  tooShort: (letters: number): string => `This word has ${plural(letters, "letter")}.`,
  solved: "Solved!",
  allSolved: (count: number): string => (count === 1 ? "Solved!" : `Solved! You did all ${count} ladders.`),
  next: "Next ladder",
  again: "Start again",
  cannotOpen: "This sheet cannot be opened",
  problems: {
    missing: "This page needs a link that carries a sheet. Ask your teacher for the whole link.",
    damaged: "Its link or file was cut short or damaged on the way. Ask your teacher to send it again.",
    "too-large": "It is too large. Ask your teacher for a sheet with fewer ladders.",
    "later-version":
      "It was made with a later version of Word Ladder. Close this page and open it again, or ask your teacher for it as a file.",
  },
};
