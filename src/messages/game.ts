// What a player is told, in the terminal and on the page alike.

import { plural } from "../core/text.js";
import type { Move } from "../core/words/moves.js";
import { lengthOf, writtenLetters } from "../core/words/word.js";
import { type Game, viewGame } from "../game/game.js";
import type { GivenHint } from "../jobs/play/hint.js";
import type { PlayersHint, Told, TooClose } from "../jobs/play/play.js";
import { game as english } from "../languages/english/play-sentences.js";
import { joinOrders } from "../languages/orders.js";
import type { GameSentences, Spell } from "../languages/sentences.js";
import type { NameControl } from "./controls.js";

export function describeHint({ from, hint, level, clue }: GivenHint): string[] {
  if (!hint.found) return [`${from} is a dead end: no ladder leads on from it. Undo, and try another word.`];
  const { stepsLeft, next } = hint;
  if (!next) return ["You are already there."];
  const adding = lengthOf(next.word) > lengthOf(from);
  return describeTold({ ...next, from, level, stepsLeft, clue, adding }, english);
}

export function describeRareWay(
  { everydaySteps: steps }: GivenHint,
  control: NameControl,
): string | undefined {
  if (steps === undefined) return undefined;
  return steps === Infinity
    ? "This way needs a rare word. Everyday words have none."
    : `This way needs a rare word. Everyday words take ${plural(steps, "step")}: add ${control("vocabulary", "common")}.`;
}

/** A sentence for each level up to this one. Only the fourth names the next word. */
function describeTold(told: Told, say: GameSentences, spell: Spell = String): string[] {
  const { level, stepsLeft, move = "change", positions: [at = 0] = [], adding, clue, word = "" } = told;
  const from = spell(told.from);
  const letter = say.letterOf(at + 1, from, writtenLetters(told.from)[at] ?? "");
  const add = at === lengthOf(told.from) ? say.addAtEnd(from) : say.addBefore(letter);
  const which: Record<Move, string> = {
    change: say.change(letter),
    swap: say.swap(letter),
    "add-remove": adding ? add : say.remove(letter),
    anagram: say.rearrange(from),
  };
  return [
    say.toGo(stepsLeft),
    which[move],
    clue === undefined ? say.noClue : say.clue(clue),
    say.nextWord(spell(word)),
  ].slice(0, level);
}

export function describeGameHint(
  given: PlayersHint,
  say: GameSentences = english,
  spell: Spell = String,
): string[] {
  if ("undo" in given) return [say.undoHint(spell(given.word))];
  if ("hidden" in given) return [say.toGoHidden(given.stepsLeft)];
  const lines = describeTold(given, say, spell);
  if (given.abovePar) lines[0] += ` ${say.abovePar}`;
  return lines;
}

export function describeTooClose({ same }: TooClose): string {
  return english.tooClose(same);
}

export function describeRules(
  { moves, avoid }: Pick<Game, "moves" | "avoid">,
  say: GameSentences = english,
): string {
  const barred = avoid.length > 0 && say.notAllowed(avoid.join(", "));
  return [say.rules(joinOrders(moves, say)), say.accents, barred].filter(Boolean).join(" ");
}

/** Nothing if everyday words reach par. */
export function describeEveryday({ everyday }: Game, say: GameSentences = english): string | undefined {
  if (!everyday) return undefined;
  return everyday.length > 0 ? say.everyday(everyday.length - 1) : say.noEveryday;
}

export function describeOutcome(game: Game, say: GameSentences = english): string {
  const { status, steps } = viewGame(game);
  return status === "gave-up"
    ? say.gaveUp(game.earlier === "gave-up")
    : say.solved(steps, game.hints, game.earlier);
}

export function describePar(game: Game, say: GameSentences = english): string {
  const { status, steps, par } = viewGame(game);
  return say.par(par, status === "won" && steps <= par);
}

export function describeResult(game: Game, say: GameSentences = english): string {
  return [describeOutcome(game, say), describePar(game, say), describeEveryday(game, say)]
    .filter(Boolean)
    .join(" ");
}

/** The ladders to show at the end, each under its heading. */
export function answersOf(
  { answer, everyday = [], par }: Game,
  say: GameSentences = english,
): [heading: string, ladder: readonly string[]][] {
  const heading = answer.length - 1 === par ? say.parLadder : say.ladderOf(answer.length - 1);
  const answers: [string, readonly string[]][] = answer.length > 0 ? [[heading, answer]] : [];
  return everyday.length > answer.length ? [...answers, [say.inEverydayWords, everyday]] : answers;
}
