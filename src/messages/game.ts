// What a player is told, in the terminal and on the page alike.

import { plural, series } from "../core/text.js";
import { differences, type Move, stepBetween } from "../core/words/moves.js";
import { lengthOf, lettersOf } from "../core/words/word.js";
import { type Game, type Refusal, stepsTaken, tips } from "../game/game.js";
import type { Hint } from "../puzzle/hint.js";

const MOVE_PHRASES: Record<Move, string> = {
  change: "change one letter",
  swap: "swap two letters",
  "add-remove": "add or remove a letter",
  anagram: "rearrange the letters",
};

/** "change one letter or swap two letters". */
export function describeMoves(moves: readonly Move[]): string {
  const phrases = moves.map((move) => MOVE_PHRASES[move]);
  return phrases.length > 2 || moves.includes("add-remove") ? phrases.join(", or ") : series(phrases, "or");
}

/** Why no allowed move turns `previous` into `word`. */
export function whyIllegal(previous: string, word: string, moves: readonly Move[]): string {
  if (word === previous) return `${word} is where you already are. Now ${describeMoves(moves)}.`;
  const [before, after] = [lettersOf(previous), lettersOf(word)];
  const rule = `Each step must ${describeMoves(moves)}.`;
  if (before.length !== after.length) {
    const oneApart = Math.abs(before.length - after.length) === 1 && moves.includes("add-remove");
    if (oneApart) return `${word} is not just ${previous} with a letter added or removed. ${rule}`;
    return `${word} has ${plural(after.length, "letter")}, and ${previous} has ${before.length}. ${rule}`;
  }
  const count = differences(before, after).length;
  const how = stepBetween(previous, word, ["anagram"]) ? "rearranges" : "changes";
  return `${word} ${how} ${plural(count, "letter")} of ${previous}. ${rule}`;
}

export function whyRefused(game: Game, word: string, refusal: Refusal): string {
  if (refusal === "not-a-word") return `${word} is not in the word list.`;
  if (refusal === "avoided") return `${word} is not allowed in this puzzle.`;
  const [top, bottom] = tips(game);
  if (word === bottom) {
    return word === game.to ? whyIllegal(top, word, game.moves) : `${word} is already on the ladder.`;
  }
  // Judge it against the end that the player more likely meant.
  const slips = (tip: string): number =>
    differences(lettersOf(word), lettersOf(tip)).length + Math.abs(lengthOf(word) - lengthOf(tip));
  return whyIllegal(slips(bottom) < slips(top) ? bottom : top, word, game.moves);
}

/** A sentence for each level up to this one. Only the fourth names the next word. */
export function describeHint(hint: Hint, from: string, level: number, clue: string | undefined): string[] {
  if (!hint.found) return [`${from} is a dead end: no ladder leads on from it. Undo, and try another word.`];
  if (!hint.next) return ["You are already there."];
  const { move, positions, word } = hint.next;
  const letter = `letter ${positions[0]! + 1} of ${from} (${lettersOf(from)[positions[0]!]})`;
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
