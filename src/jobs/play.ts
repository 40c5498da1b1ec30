// The parts of a game that need words: setting it up, judging a move, and finding a hint.

import { WordLadderError } from "../core/errors.js";
import { fold, lengthOf } from "../core/words/word.js";
import { type Game, newGame, playWord, takeHint, tips } from "../game/game.js";
import { loadClues } from "../languages/english/clues.js";
import { describeHint, whyRefused } from "../messages/game.js";
import { type Hint, hintAlong, plainestLadder } from "../puzzle/hint.js";
import { answer, type LadderRequest, parOf, whyNot } from "./solve.js";
import { lengthsFor, type WordSource } from "./word-source.js";

/** A new game, or the sentences that say why these ends make none. */
export async function startGame(source: WordSource, request: LadderRequest): Promise<Game | string[]> {
  const { from, to, moves, avoid } = request;
  const par = await parOf(source, request);
  if (par === undefined) return whyNot(source, request, await answer(source, request));
  if (par < 2) {
    const nearness = par === 0 ? "the same word" : "only one move apart";
    throw new WordLadderError(
      "invalid-option",
      `The two ends are ${nearness}. Choose words that are farther apart.`,
    );
  }
  const lexicons = await source.hinting(lengthsFor([from], moves));
  return newGame({ from, to, moves, avoid, par, answer: plainestLadder(lexicons, from, to, request) ?? [] });
}

export interface Turn {
  game: Game;
  /** Why the word was refused, if it was. */
  refused?: string;
}

export async function tryWord(source: WordSource, game: Game, text: string): Promise<Turn> {
  const word = fold(text);
  if (/\s/.test(word)) return { game, refused: "Type one word at a time." };
  // Most refusals need no word list, and so no download of one.
  let outcome = playWord(game, word, true);
  if (typeof outcome !== "string") {
    outcome = playWord(game, word, (await source.accepted([lengthOf(word)])).has(word));
  }
  return typeof outcome === "string" ? { game, refused: whyRefused(game, word, outcome) } : { game: outcome };
}

/** The way across the gap, from the top. */
export async function hintFor(source: WordSource, game: Game): Promise<Hint> {
  const lexicons = await source.hinting(lengthsFor([game.from], game.moves));
  const avoid = game.avoid.filter((word) => word !== game.from && word !== game.to);
  return hintAlong(plainestLadder(lexicons, ...tips(game), { moves: game.moves, avoid }), game.moves);
}

/** The clue that a hint of this level gives, if any. Clues load only at that level. */
export async function clueFor(hint: Hint, level: number): Promise<string | undefined> {
  const word = level >= 3 && hint.found ? hint.next?.word : undefined;
  return word === undefined ? undefined : (await loadClues({ lengths: [lengthOf(word)] })).get(word);
}

async function describeTaken(game: Game, hint: Hint): Promise<string[]> {
  const lines = describeHint(hint, tips(game)[0], game.hintLevel, await clueFor(hint, game.hintLevel));
  if (game.answer.length - 1 > game.par) lines[0] += " (Par needs a word that hints never use.)";
  return lines;
}

/** The hints that the player has already taken for this position. */
export async function hintsTaken(source: WordSource, game: Game): Promise<string[]> {
  return describeTaken(game, await hintFor(source, game));
}

/** The next hint, with all those before it for this position. Being told to undo is free. */
export async function askHint(source: WordSource, before: Game): Promise<{ game: Game; lines: string[] }> {
  const hint = await hintFor(source, before);
  if (!hint.found) {
    const stuck = before.rungs.length > 0;
    return {
      game: before,
      lines: [
        stuck ? "This is a dead end. Undo, and try another word." : "There is no hint for this puzzle.",
      ],
    };
  }
  const game = takeHint(before);
  return { game, lines: await describeTaken(game, hint) };
}
