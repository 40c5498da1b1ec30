// What a player is told, in the terminal and on the page alike.

import { plural } from "../core/text.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf, writtenLetters } from "../core/words/word.js";
import { type Game, viewGame } from "../game/game.js";
import { describeMoves } from "./moves.js";
import type { GivenHint, PlayersHint, Told, TooClose } from "./outcomes.js";

export function describeHint({ from, hint, level, clue }: GivenHint): string[] {
  if (!hint.found) return [`${from} is a dead end: no ladder leads on from it. Undo, and try another word.`];
  const { stepsLeft, next } = hint;
  if (!next) return ["You are already there."];
  return describeTold({
    ...next,
    from,
    level,
    stepsLeft,
    clue,
    adding: lengthOf(next.word) > lengthOf(from),
  });
}

/** A sentence for each level up to this one. Only the fourth names the next word. */
function describeTold({
  from,
  level,
  stepsLeft,
  move = "change",
  positions: [at = 0] = [],
  adding,
  clue,
  word,
}: Told): string[] {
  const letter = `letter ${at + 1} of ${from} (${writtenLetters(from)[at]})`;
  const place = at === lengthOf(from) ? `at the end of ${from}` : `before ${letter}`;
  const which: Record<Move, string> = {
    change: `Change ${letter}.`,
    swap: `Swap ${letter} with another.`,
    "add-remove": adding ? `Add a letter ${place}.` : `Remove ${letter}.`,
    anagram: `Rearrange the letters of ${from}.`,
  };
  return [
    `${plural(stepsLeft, "step")} to go.`,
    which[move],
    clue === undefined ? "There is no clue for the next word." : `Clue: ${clue}`,
    `The next word is ${word}.`,
  ].slice(0, level);
}

export function describeGameHint(given: PlayersHint): string[] {
  if ("undo" in given) return [`Undo ${given.word}: hints know a better way without it. This hint is free.`];
  if ("hidden" in given)
    return [`${plural(given.stepsLeft, "step")} to go, by a word that hints never show.`];
  const lines = describeTold(given);
  if (given.abovePar) lines[0] += " (Par needs a word that hints never use.)";
  return lines;
}

export function describeTooClose({ same }: TooClose): string {
  return `The two ends are ${same ? "the same word" : "only one move apart"}. Choose words that are farther apart.`;
}

export function describeRules({ moves, avoid }: Pick<Game, "moves" | "avoid">): string {
  const barred = avoid.length > 0 ? ` Not allowed: ${avoid.join(", ")}.` : "";
  return `At each step, ${describeMoves(moves)} to make a real word. Build from either end.${barred}`;
}

/** Nothing if everyday words reach par. */
export function describeEveryday({ everyday }: Game): string | undefined {
  if (!everyday) return undefined;
  return everyday.length > 0
    ? `Par needs a rare word. Everyday words take ${plural(everyday.length - 1, "step")}.`
    : "Everyday words are not enough for this one.";
}

export function describeOutcome(game: Game): string {
  const { status, steps } = viewGame(game);
  if (status === "gave-up") return game.earlier === "gave-up" ? "You gave up again." : "You gave up.";
  const hints = game.hints > 0 ? `, with ${plural(game.hints, "hint")}` : "";
  const again = game.earlier ? { "gave-up": ", after giving up", won: ", on a replay" }[game.earlier] : "";
  return `Solved in ${plural(steps, "step")}${hints}${again}.`;
}

export function describePar(game: Game): string {
  const { status, steps, par } = viewGame(game);
  return `Par is ${par}${status === "won" && steps <= par ? ": you made it!" : "."}`;
}

export function describeResult(game: Game): string {
  return [describeOutcome(game), describePar(game), describeEveryday(game)].filter(Boolean).join(" ");
}

/** The ladders to show at the end, each under its heading. */
export function answersOf({
  answer,
  everyday = [],
  par,
}: Game): [heading: string, ladder: readonly string[]][] {
  const heading =
    answer.length - 1 === par ? "A par ladder" : `A ladder of ${plural(answer.length - 1, "step")}`;
  const answers: [string, readonly string[]][] = answer.length > 0 ? [[heading, answer]] : [];
  return everyday.length > answer.length ? [...answers, ["In everyday words", everyday]] : answers;
}
