// What a player is told, in the terminal and on the page alike.

import { plural } from "../core/text.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf, writtenLetters } from "../core/words/word.js";
import { type Game, stepsTaken } from "../game/game.js";
import type { GameHint, GivenHint, TooClose } from "./outcomes.js";

/** A sentence for each level up to this one. Only the fourth names the next word. */
export function describeHint({ from, hint, level, clue }: GivenHint): string[] {
  if (!hint.found) return [`${from} is a dead end: no ladder leads on from it. Undo, and try another word.`];
  if (!hint.next) return ["You are already there."];
  const { move, positions, word } = hint.next;
  const letter = `letter ${positions[0]! + 1} of ${from} (${writtenLetters(from)[positions[0]!]})`;
  const adding = lengthOf(word) > lengthOf(from);
  const place = positions[0] === lengthOf(from) ? `at the end of ${from}` : `before ${letter}`;
  const which: Record<Move, string> = {
    change: `Change ${letter}.`,
    swap: `Swap ${letter} with another.`,
    "add-remove": adding ? `Add a letter ${place}.` : `Remove ${letter}.`,
    anagram: `Rearrange the letters of ${from}.`,
  };
  return [
    `${plural(hint.stepsLeft, "step")} to go.`,
    which[move],
    clue === undefined ? "There is no clue for the next word." : `Clue: ${clue}`,
    `The next word is ${word}.`,
  ].slice(0, level);
}

export function describeGameHint(given: GameHint): string[] {
  if ("stuck" in given)
    return [
      given.undo ? "This is a dead end. Undo, and try another word." : "There is no hint for this puzzle.",
    ];
  const lines = describeHint(given);
  if (given.abovePar) lines[0] += " (Par needs a word that hints never use.)";
  return lines;
}

export function describeTooClose({ par }: TooClose): string {
  return `The two ends are ${par === 0 ? "the same word" : "only one move apart"}. Choose words that are farther apart.`;
}

export function describeOutcome(game: Game): string {
  const hints = game.hints > 0 ? `, with ${plural(game.hints, "hint")}` : "";
  return game.gaveUp ? "You gave up." : `Solved in ${plural(stepsTaken(game), "step")}${hints}.`;
}

export function describePar(game: Game): string {
  return `Par is ${game.par}${!game.gaveUp && stepsTaken(game) <= game.par ? ": you made it!" : "."}`;
}

export function describeResult(game: Game): string {
  return `${describeOutcome(game)} ${describePar(game)}`;
}

export function answerHeading({ answer, par }: Game): string {
  return answer.length - 1 === par ? "A par ladder" : `A ladder of ${plural(answer.length - 1, "step")}`;
}
