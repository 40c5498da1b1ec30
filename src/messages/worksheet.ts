// The sentences that a worksheet prints.

import { plural } from "../core/text.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";
import { type Sheet, type SheetPuzzle, sharesMoves, typedStep } from "../worksheet/sheet.js";
import type { SheetWording } from "../worksheet/wording.js";
import { describeMoves } from "./moves.js";

export const SHEET_WORDING: SheetWording = {
  name: "Name",
  date: "Date",
  startHere: "Start here",
  wordBank: "Word bank:",
  grade: capitalized,
  answerKey: "Answer key",
  scanToPlay: "Scan this to do these ladders on a tablet.",
  instructions,
  puzzleNumber: (number) => `Puzzle ${number}`,
  rule,
  move: moveLabel,
  par: parLabel,
  otherAnswers: otherAnswersLabel,
  credit: (seed) => `word-ladder${seed === undefined ? "" : ` · Seed: ${seed}`}`,
  pageNumber: (page, pages) => `Page ${page} of ${pages}`,
};

function instructions(sheet: Omit<Sheet, "paper">): string {
  const marks = sheet.large ? " A dark box shows where a letter changes." : "";
  const bank = sheet.wordBank ? " The missing words are in the word bank." : "";
  return task(sheet) + marks + bank;
}

function task(sheet: Omit<Sheet, "paper">): string {
  const moves = sharesMoves(sheet) ? sheet.puzzles[0]!.moves : undefined;
  const how = moves ? describeMoves(moves) : "use a move named above the ladder";
  if (sheet.shuffle) {
    return `The clues are mixed up. Solve them, and then put the answers in order on the ladder: at every step, ${how}.`;
  }
  if (sheet.showClues) {
    return `Go down each ladder: at every step, ${moves?.length === 1 ? how : "make the move shown"} to get the word that fits the clue.`;
  }
  return `${sheet.hideLast ? "Go down each ladder" : "Get from the top word to the bottom word"}: at every step, ${how} to make a real word.`;
}

function rule(moves: readonly Move[]): string {
  return capitalized(describeMoves(moves));
}

function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

function moveLabel(from: string, to: string, moves: readonly Move[]): string {
  const move = typedStep(from, to, moves)!.move;
  if (move !== "add-remove") return rule([move]);
  return lengthOf(to) > lengthOf(from) ? "Add a letter" : "Remove a letter";
}

/** Par is a promise that nothing is shorter. Where that is not known, they are just steps. */
function parLabel({ par, ladder }: SheetPuzzle): string {
  return par === undefined ? plural(ladder.length - 1, "step") : `Par: ${plural(par, "step")}`;
}

function otherAnswersLabel({ par, otherAnswers }: SheetPuzzle): string {
  if (otherAnswers === undefined) return "There may be other answers";
  if (!otherAnswers) return "";
  return par === undefined ? "There are other answers, even shorter" : "There are other answers";
}
