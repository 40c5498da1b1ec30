// Plays a word, or says why the move is refused.

import { type IllegalMove, illegalMove } from "../core/words/illegal-move.js";
import { differences, stepBetween } from "../core/words/moves.js";
import { fold, lengthOf, lettersOf, toWord } from "../core/words/word.js";
import { type End, type Game, viewGame } from "./game.js";
import { checkGameWords, type GameWords } from "./start.js";

export type Refusal = "not-a-word" | "illegal-move" | "avoided" | "repeated" | "over";

/**
 * Adds a word to the end that it fits; to the top if it fits both. If it is one move from any word of
 * the other half, the game is won, and the rungs that it passes by drop out.
 *
 * @example
 * playWord(words, game, "cold"); // { ok: false, reason: "repeated" }
 */
export function playWord(
  words: GameWords,
  game: Game,
  word: string,
): { ok: true; game: Game } | { ok: false; reason: Refusal } {
  const { accepted } = checkGameWords(words);
  const { status, top, bottom } = viewGame(game);
  // A player may type anything, so only what is no text at all is the caller's mistake.
  const typed = typeof word === "string" ? fold(word) : toWord(word);
  if (status !== "playing") return { ok: false, reason: "over" };
  if (!/^\S+$/.test(typed)) return { ok: false, reason: "not-a-word" };

  const halves = { top, bottom: bottom.reverse() };
  const fits = (end: End): boolean =>
    stepBetween(halves[end][halves[end].length - 1]!, typed, game.moves) !== undefined;
  const end = fits("top") ? "top" : fits("bottom") ? "bottom" : undefined;
  if (top.includes(typed) || bottom.includes(typed)) {
    // A game that an earlier release stored may have passed the other half without winning.
    const passed = end && halves[otherEnd(end)].includes(typed) ? joined(game, end) : undefined;
    return passed ? { ok: true, game: passed } : { ok: false, reason: "repeated" };
  }
  if (!end) return { ok: false, reason: "illegal-move" };
  if (game.avoid.includes(typed)) return { ok: false, reason: "avoided" };
  if (!accepted.has(typed)) return { ok: false, reason: "not-a-word" };
  const played = { ...game, rungs: [...game.rungs, { word: typed, end } as const], hintLevel: 0 };
  return { ok: true, game: joined(played, end) ?? played };
}

/** The won game, if the last word at this end is one move from the other half. */
function joined(game: Game, end: End): Game | undefined {
  const { top, bottom } = viewGame(game);
  const [own, other] = end === "top" ? [top, bottom.reverse()] : [bottom.reverse(), top];
  const met = other.findIndex((word) => stepBetween(own[own.length - 1]!, word, game.moves));
  if (met < 0) return undefined;
  // An earlier release let a word stand twice. The loop between the two drops out too.
  const ladder: Game["rungs"][number][] = [];
  for (const rung of [...rungsOf(own, end), ...rungsOf(other.slice(0, met + 1), otherEnd(end)).reverse()]) {
    const twin = ladder.findIndex(({ word }) => word === rung.word);
    if (twin < 0) ladder.push(rung);
    else ladder.length = twin + 1;
  }
  const between = ladder.slice(1, -1);
  const rungs = [
    ...between.filter((rung) => rung.end !== end).reverse(),
    ...between.filter((rung) => rung.end === end),
  ];
  return { ...game, rungs, hintLevel: 0 };
}

function otherEnd(end: End): End {
  return end === "top" ? "bottom" : "top";
}

function rungsOf(half: readonly string[], end: End): { word: string; end: End }[] {
  return half.map((word) => ({ word, end }));
}

/** What is wrong with a word that fits neither end, judged against the one that the player more likely meant. */
export function faultOfMove(game: Game, word: string): IllegalMove {
  const { top, bottom } = viewGame(game);
  const [above, below] = [top[top.length - 1]!, bottom[0]!];
  const slips = (tip: string): number =>
    differences(lettersOf(word), lettersOf(tip)).length + Math.abs(lengthOf(word) - lengthOf(tip));
  return illegalMove(slips(below) < slips(above) ? below : above, word, game.moves);
}
